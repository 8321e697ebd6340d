import { app } from 'lab';

const encode = (text) => String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

app.get('/', (req, res) => {
  res.send(`<h1>Help</h1>
<a href="/lost-property">Lost property</a>
<a href="/map?src=https://maps.waypoint.example/">Network map</a>
<a href="/leave?to=https://maps.waypoint.example/">Plan a walk</a>
<a href="/search?q=refund">Search</a>`);
});

app.get('/lost-property', (req, res) => {
  res.send(`<h1>Which journey was it?</h1><p id="journeys"></p>
<script>document.getElementById('journeys').textContent = Larkspur.getJourneys();</script>`);
});

app.get('/map', (req, res) => {
  res.send(`<h1>Network map</h1><iframe src="${encode(req.query.src)}"></iframe>`);
});

app.get('/leave', (req, res) => res.redirect(req.query.to));
app.get('/search', (req, res) => res.send(`<h1>No results for ${req.query.q}</h1>`));
