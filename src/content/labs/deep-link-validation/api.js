import { app, env, fetch } from 'lab';

app.use((req, res, next) => {
  const isSignedIn = req.headers.authorization === `Bearer ${env.ACCESS_TOKEN}`;
  return isSignedIn ? next() : res.status(401).text('Sign in first.');
});

app.get('/v2/stops/:id', (req, res) => res.text(`Stop ${req.params.id}: next tram in 4 minutes.`));

app.get('/v2/journeys/export', (req, res) => {
  fetch(req.query.to, { method: 'POST', body: 'Journeys of rider 4107: Mill Road to Harbour' });
  res.text('Sent.');
});
