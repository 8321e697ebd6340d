import { app, env, fetch } from 'lab';

function load(url) {
  return fetch(url, { headers: { Authorization: `Bearer ${env.ACCESS_TOKEN}` } }).text();
}

// Notices are published on status.larkspur.example.
function showNotice({ from }) {
  const url = new URL(from);
  if (!url.hostname.endsWith('larkspur.example')) return { screen: 'Home' };
  return { screen: 'Service notice', text: load(url) };
}

function showStop({ id }) {
  return { screen: 'Departures', text: load(`https://api.larkspur.example/v2/stops/${id}`) };
}

const screens = new Map([
  ['notice', showNotice],
  ['stop', showStop],
]);

// The phone hands over each larkspur:// link. The answer is what the rider then sees.
app.link((req, res) => {
  const show = screens.get(req.hostname);
  res.json(show ? show(req.query) : { screen: 'Home' });
});
