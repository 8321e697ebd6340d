import { app, env } from 'lab';

app.get('/v2/roster', (req, res) => {
  if (!req.headers.authorization) return res.status(401).text('Sign in first.');
  res.text(env.ROSTER);
});
