import { app, crypto, env } from 'lab';

const crew = JSON.parse(env.CREW);
const doors = JSON.parse(env.DOORS);
const withoutToken = ({ token, ...person }) => person;

app.use((req, res, next) => {
  req.me = crew.find((person) => req.headers.authorization === `Bearer ${person.token}`);
  return req.me ? next() : res.status(401).json({ error: 'Sign in first.' });
});

// The office arranges cover. Whoever covers for a colleague has that colleague's rights.
function supervisorsOnly(req, res, next) {
  const actingAs = crew.find((person) => person.badge === req.me.coveringFor) ?? req.me;
  if (actingAs.role !== 'supervisor') return res.status(403).json({ error: 'Supervisors only.' });
  next();
}

function update(person, body) {
  const { badge, role, token, ...changes } = body;
  return withoutToken(Object.assign(person, changes));
}

app.get('/v2/me', (req, res) => res.json(withoutToken(req.me)));
app.patch('/v2/me', (req, res) => res.json(update(req.me, req.body)));
app.post('/v2/shifts', (req, res) => res.json(update(req.me, { ...req.body, isOnShift: true })));
app.get('/v2/roster', (req, res) =>
  res.json(crew.map(({ badge, name, role }) => ({ badge, name, role }))),
);
app.get('/v2/handover', supervisorsOnly, (req, res) => res.text(env.HANDOVER));

function sign({ badge, door, until }) {
  return crypto.createHmac('sha256', env.DOOR_KEY).update(`${badge}${door}${until}`).digest('hex');
}

// The app issues passes for the mess room only. Other doors need a visit to the office.
app.post('/v2/passes', supervisorsOnly, (req, res) => {
  const pass = { badge: req.me.badge, door: 14, until: Math.floor(Date.now() / 1000) + 3600 };
  res.status(201).json({ ...pass, mac: sign(pass) });
});

app.post('/v2/doors', (req, res) => {
  const pass = req.body;
  const isGenuine = crypto.timingSafeEqual(sign(pass), String(pass.mac));
  const isCurrent = pass.until > Date.now() / 1000;
  if (!isGenuine || !isCurrent) return res.status(403).json({ error: 'The door stays shut.' });
  res.json({ opened: doors[pass.door] ?? 'No such door.' });
});
