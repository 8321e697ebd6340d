import { app } from 'lab';

app.get('/status', (req, res) => {
  res.text(`${req.hostname} is running. Manuscripts come from vault.fernhill.internal.`);
});
