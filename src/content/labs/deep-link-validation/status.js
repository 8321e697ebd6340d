import { app } from 'lab';

app.use((req, res, next) => {
  const isExposed = req.url.startsWith('http:') && req.headers.authorization;
  return isExposed ? res.status(400).text('Your token arrived unencrypted.') : next();
});

app.get('/notices/42', (req, res) => {
  const forYou = req.headers.authorization ? ' This affects your usual journey.' : '';
  res.text(`Line 3 is diverted until Friday.${forYou}`);
});

// Counts clicks on links to other operators.
app.get('/out', (req, res) => res.redirect(req.query.to));
