import { app, crypto, db, env, fetch } from 'lab';

app.get('/', (req, res) => {
  res.text('The Bindery prints books on demand. Our first publisher is pilot@fernhill.example.');
});

// Publishers have no password. A mailed link shows them their API key.
app.post('/sign-in', (req, res) => {
  const email = String(req.body.email);
  const token = crypto.randomBytes(16).toString('hex');
  const { changes } = db
    .prepare('UPDATE publishers SET token = ? WHERE email = ?')
    .run(token, email);
  const host = req.headers['x-forwarded-host'] ?? req.headers.host;
  const language = req.body.language ?? '/en';
  const link = `https://${host}${language}/welcome?token=${token}`;
  if (changes) fetch(env.MAIL_URL, { method: 'POST', body: JSON.stringify({ to: email, link }) });
  res.status(202).text('If we know that address, a link is on its way.');
});

app.get('/:language/welcome', (req, res) => {
  const token = String(req.query.token);
  const account = db.prepare('SELECT name, key, note FROM publishers WHERE token = ?').get(token);
  db.prepare('UPDATE publishers SET token = NULL WHERE token = ?').run(token);
  return account ? res.json(account) : res.status(401).text('That link is not valid.');
});

function requireKey(table) {
  return (req, res, next) => {
    const key = req.headers['x-api-key'] ?? '';
    req.account = db.prepare(`SELECT id FROM ${table} WHERE key = ?`).get(key);
    return req.account
      ? next()
      : res.status(401).text(`This needs the key of one of our ${table}.`);
  };
}

app.get('/api/jobs', requireKey('publishers'), (req, res) => {
  const after = String(req.query.after ?? 0).replaceAll("'", "''");
  const states = String(req.query.states ?? 'queued,printed').split(',');
  const sql = `SELECT id, title, state FROM jobs WHERE publisher = ?
    AND state IN ('${states.join("', '")}') AND id > ${after}`;
  res.json(db.prepare(sql).all(req.account.id));
});

// Each press has a status page, such as folio.presses.internal.
app.get('/api/presses', requireKey('operators'), (req, res) => {
  const press = String(req.query.name);
  if (press.includes('/')) return res.status(400).text('That is not the name of a press.');
  try {
    res.text(fetch(`http://${press}.presses.internal/status`).text());
  } catch {
    res.status(502).text('That press did not answer.');
  }
});
