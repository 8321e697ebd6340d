import { app, crypto, env } from 'lab';

const KEY = Buffer.from(env.TICKET_KEY, 'hex');
const NONCE = Buffer.alloc(16);

function seal(fields) {
  return crypto.encrypt('aes-128-ctr', KEY, NONCE, JSON.stringify(fields)).toString('hex');
}

function open(ticket) {
  const bytes = Buffer.from(ticket, 'hex');
  return JSON.parse(crypto.decrypt('aes-128-ctr', KEY, NONCE, bytes).toString());
}

app.post('/v2/tickets', (req, res) => {
  const holder = String(req.body.holder ?? '').slice(0, 40);
  res.status(201).json({ ticket: seal({ fare: 'single', rider: 4107, holder }) });
});

app.post('/v2/gate', (req, res) => {
  let fields;
  try {
    fields = open(String(req.body.ticket));
  } catch {
    return res.status(400).json({ gate: 'closed' });
  }
  const serviceCode = fields.fare === 'engineer' ? env.SERVICE_CODE : undefined;
  res.json({ gate: 'open', ...fields, serviceCode });
});
