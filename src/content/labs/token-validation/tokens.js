import { app, crypto, env } from 'lab';

const HASHES = { HS256: 'sha256', HS512: 'sha512' };
const decode = (part) => JSON.parse(Buffer.from(part, 'base64url').toString());

function verify(token) {
  const [header, payload, signature = ''] = token.split('.');
  const { alg } = decode(header);
  if (alg === 'none') throw new Error('Unsigned tokens are not accepted.');
  if (alg in HASHES) {
    const hmac = crypto.createHmac(HASHES[alg], env.SIGNING_KEY).update(`${header}.${payload}`);
    if (!crypto.timingSafeEqual(hmac.digest('base64url'), signature)) {
      throw new Error('The signature is wrong.');
    }
  }
  const claims = decode(payload);
  if (claims.exp < Date.now() / 1000) throw new Error('The token has expired.');
  return claims;
}

app.use((req, res, next) => {
  try {
    req.claims = verify(req.headers.authorization?.replace('Bearer ', '') ?? '');
  } catch (error) {
    return res.status(401).json({ error: `Token refused. ${error.message}` });
  }
  next();
});

app.get('/api/profile', (req, res) => {
  res.json({ signedInAs: req.claims.sub, role: req.claims.role });
});

app.get('/api/till', (req, res) => {
  if (req.claims.role !== 'manager') return res.status(403).json({ error: 'Managers only.' });
  res.json({ overrideCode: env.OVERRIDE_CODE });
});
