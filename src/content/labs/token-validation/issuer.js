import { app, crypto, env } from 'lab';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

const variants = new Map([
  ['staff', {}],
  ['forum', { aud: 'https://forum.fernhill.example' }],
  ['other-issuer', { iss: 'https://sandbox.fernhill.example' }],
  ['no-expiry', { exp: undefined }],
  ['expired', { exp: Date.parse('2025-06-01') / 1000 }],
]);

app.get('/test-tokens', (req, res) => {
  res.json([...variants.keys()].map((name) => `/test-tokens/${name}`));
});

app.get('/test-tokens/:variant', (req, res, next) => {
  if (!variants.has(req.params.variant)) return next();
  const claims = {
    iss: 'https://auth.fernhill.example',
    aud: 'https://staff.fernhill.example',
    sub: 'ada',
    role: 'bookseller',
    exp: Math.floor(Date.now() / 1000) + 3600,
    ...variants.get(req.params.variant),
  };
  const signed = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode(claims)}`;
  const signature = crypto.createHmac('sha256', env.SIGNING_KEY).update(signed).digest('base64url');
  res.json({ token: `${signed}.${signature}` });
});
