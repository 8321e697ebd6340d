import { app, env, fetch } from 'lab';

const INTERNAL = /^(localhost$|127\.|10\.)|\.internal$/;

function fetchPublic(link) {
  const url = new URL(link);
  if (INTERNAL.test(url.hostname)) throw new Error('Internal addresses are not allowed.');
  return fetch(url);
}

app.post('/api/previews', (req, res) => {
  try {
    const page = fetchPublic(String(req.body.link));
    const words = page.text().replace(/<[^>]*>/g, ' ');
    res.json({ status: page.status, excerpt: words.trim().slice(0, 200) });
  } catch (error) {
    res.status(400).json({ error: error.message });
  }
});

// For the monitoring agent, which runs on this machine.
app.get('/status', (req, res) => {
  if (req.ip !== '127.0.0.1') return res.status(403).text('Local callers only.');
  res.text(`Healthy. Stock service: ${env.STOCK_URL}`);
});
