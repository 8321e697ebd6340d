import { app, db, fs, path } from 'lab';

// The second folder was added on the day that a build left out the programme.
const FOLDERS = ['/srv/festival/dist', '/srv/festival'];
const PRIVATE_NAMES = ['.env', 'settings.json'];

app.get('/api/v1/events', (req, res) => {
  res.json(db.prepare('SELECT * FROM events').all());
});

app.get('/api/v2/events', (req, res) => {
  res.json(db.prepare('SELECT title, starts FROM events').all());
});

const isFile = (name) => fs.existsSync(name) && fs.statSync(name).isFile();

app.get('/*', (req, res) => {
  if (PRIVATE_NAMES.includes(path.basename(req.path))) return res.status(403).text('Forbidden');
  const found = FOLDERS.map((folder) => path.join(folder, req.path)).find(isFile);
  const file = found ?? '/srv/festival/dist/index.html';
  res.type(file.endsWith('.html') ? 'text/html' : 'text/plain').send(fs.readFileSync(file));
});
