import { app, db } from 'lab';

const findCard = (id) => db.prepare('SELECT * FROM cards WHERE id = ?').get(Number(id));
const owns = (req, id) => findCard(id)?.owner === req.customer;
const notFound = (res) => res.status(404).json({ error: 'No such card.' });

app.use((req, res, next) => {
  const token = req.headers.authorization?.replace('Bearer ', '') ?? '';
  req.customer = db.prepare('SELECT customer FROM sessions WHERE token = ?').get(token)?.customer;
  return req.customer ? next() : res.status(401).json({ error: 'Sign in first.' });
});

app.get('/api/cards/:id', (req, res) => {
  if (!owns(req, req.params.id)) return notFound(res);
  res.json(findCard(req.params.id));
});

app.get('/api/cards/:id/messages/:messageId', (req, res) => {
  if (!owns(req, req.params.id)) return notFound(res);
  const message = db.prepare('SELECT * FROM messages WHERE id = ?').get(req.params.messageId);
  return message ? res.json(message) : notFound(res);
});

app.post('/api/cards/print', (req, res) => {
  const ids = [req.body.ids].flat();
  if (!owns(req, ids[0])) return notFound(res);
  const cards = ids.map(findCard).filter(Boolean);
  res.text(cards.map((card) => `Gift card ${card.id}: ${card.code}`).join('\n'));
});

app.post('/api/cards/:id/merge', (req, res) => {
  const [into, from] = [findCard(req.params.id), findCard(req.body.from)];
  if (!owns(req, req.params.id) || !from || from.id === into.id) return notFound(res);
  db.prepare('UPDATE cards SET pence = pence + ? WHERE id = ?').run(from.pence, into.id);
  db.prepare('UPDATE cards SET pence = 0 WHERE id = ?').run(from.id);
  res.json(findCard(into.id));
});
