import { app, env } from 'lab';

const PRICES = new Map(Object.entries({ paperback: 900, atlas: 4800, 'first-edition': 25000 }));
const account = { creditPence: 3000, usedVouchers: [] };
const orders = [];

// Every third copy is free.
const cost = (sku, copies) => PRICES.get(sku) * (copies - Math.floor(copies / 3));
const isCount = (value, most) => Number.isInteger(value) && value >= 1 && value <= most;
const refuse = (res, error) => res.status(400).json({ error });

app.get('/api/account', (req, res) => res.json({ ...account, prices: Object.fromEntries(PRICES) }));

app.post('/api/vouchers', (req, res) => {
  const code = String(req.body.code);
  if (code.toUpperCase() !== 'HELLO5') return refuse(res, 'No such voucher.');
  if (account.usedVouchers.includes(code)) return refuse(res, 'You have used that voucher.');
  account.usedVouchers.push(code);
  account.creditPence += 500;
  res.json(account);
});

app.post('/api/orders', (req, res) => {
  const { sku, copies } = req.body;
  if (!PRICES.has(sku) || !isCount(copies, 6)) return refuse(res, 'Choose 1 to 6 of a known book.');
  const paidPence = cost(sku, copies);
  if (paidPence > account.creditPence) return refuse(res, 'You do not have enough credit.');
  account.creditPence -= paidPence;
  const order = { id: orders.length + 1, sku, kept: copies, paidPence, isCancelled: false };
  if (sku === 'first-edition') order.collectionCode = env.COLLECTION_CODE;
  orders.push(order);
  res.status(201).json(order);
});

app.post('/api/orders/:id/return', (req, res) => {
  const order = orders[req.params.id - 1];
  const { copies } = req.body;
  if (!order || !isCount(copies, order.kept)) return refuse(res, 'You do not hold those copies.');
  account.creditPence += PRICES.get(order.sku) * copies;
  order.kept -= copies;
  res.json(account);
});

app.post('/api/orders/:id/cancel', (req, res) => {
  const order = orders[req.params.id - 1];
  if (!order || order.isCancelled) return refuse(res, 'There is no such open order.');
  account.creditPence += order.paidPence;
  order.isCancelled = true;
  res.json(account);
});
