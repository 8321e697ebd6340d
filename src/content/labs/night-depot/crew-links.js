import { app, env, fetch } from 'lab';

let server = 'https://crew.larkspur.example';

// Trainers send new drivers a link that selects https://training.larkspur.example.
function chooseServer({ url }) {
  if (!/^https:\/\/\w+.larkspur.example/.test(url)) return { screen: 'Home' };
  server = url;
  return { screen: 'Home', toast: 'Server changed.' };
}

function showRoster() {
  const headers = { Authorization: `Bearer ${env.TOKEN}`, 'X-Device-Id': env.DEVICE_ID };
  return { screen: 'Roster', text: fetch(`${server}/v2/roster`, { headers }).text() };
}

app.link((req, res) => {
  if (req.hostname === 'server') return res.json(chooseServer(req.query));
  if (req.hostname === 'roster') return res.json(showRoster());
  res.json({ screen: 'Home' });
});
