import { app, env } from 'lab';

const blankCard = () => ({ nickname: '', colour: 'blue', kind: 'adult', balancePence: 0 });

// The signed-in rider's cards.
const cards = [{ id: 1, ...blankCard(), nickname: 'Commute', balancePence: 1900 }];

function withCard(req, res, next) {
  req.card = cards.find((card) => card.id === Number(req.params.id));
  return req.card ? next() : res.status(404).json({ error: 'No such card.' });
}

app.get('/v2/cards', (req, res) => res.json(cards));

app.post('/v2/cards', (req, res) => {
  const card = { ...blankCard(), ...req.body, id: cards.length + 1 };
  cards.push(card);
  res.status(201).json(card);
});

app.patch('/v2/cards/:id', withCard, (req, res) => {
  // After the last test: riders must not change the kind.
  const { id, kind, ...changes } = req.body;
  res.json(Object.assign(req.card, changes));
});

// Version 1 of the app sends the whole card back with every edit.
app.put('/v1/cards/:id', withCard, (req, res) => {
  res.json(Object.assign(req.card, req.body, { id: req.card.id, kind: req.card.kind }));
});

app.get('/v2/cards/:id/barcode', withCard, (req, res) => {
  const isStaff = req.card.kind === 'staff';
  res.json({ barcode: isStaff ? env.STAFF_BARCODE : `PAY-AS-YOU-GO-${req.card.id}` });
});
