import { app, fs, path } from 'lab';

const GUIDES = '/srv/clubs/guides';
const NOTES = '/srv/clubs/notes';

function locate(folder, name) {
  if (name.startsWith('/') || name.split('/').includes('..')) {
    throw new Error('That name leaves the folder.');
  }
  // Links in old newsletters were encoded twice, and members still use them.
  return path.resolve(folder, decodeURIComponent(name));
}

function read(folder) {
  return (req, res) => {
    try {
      res.text(fs.readFileSync(locate(folder, String(req.query.file))));
    } catch (error) {
      res.status(404).text(error.message);
    }
  };
}

app.get('/guides', read(GUIDES));
app.get('/notes', read(NOTES));

app.put('/notes', (req, res) => {
  const name = String(req.query.file);
  if (name.includes('../')) return res.status(400).text('That name leaves the folder.');
  fs.writeFileSync(path.resolve(NOTES, name), req.text);
  res.status(201).text('Saved.');
});
