import { app, env } from 'lab';

app.get('/', (req, res) => res.text('Manuscript vault. Test marker: /canary'));
app.get('/canary', (req, res) => res.text(`Canary: ${env.MARKER}`));
