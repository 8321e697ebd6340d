import { app } from 'lab';

app.get('/salt-road', (req, res) => res.send('<p>Three sisters and one lorry cross a desert.</p>'));
app.get('/new', (req, res) => res.redirect('/salt-road'));
