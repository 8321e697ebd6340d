import { app, db } from 'lab';

app.get('/api/books', (req, res) => {
  const author = String(req.query.author ?? '');
  const sort = String(req.query.sort ?? 'title');
  const sql = `SELECT id, title, price FROM books WHERE author = '${author}' AND published = 1`;
  try {
    res.json(db.prepare(`${sql} ORDER BY ${sort}`).all());
  } catch (error) {
    res.status(500).json({ error: error.message });
  }
});

app.get('/api/books/:id', (req, res) => {
  const sql = `SELECT title, author, blurb FROM books WHERE published = 1 AND id = ${req.params.id}`;
  const book = db.prepare(sql).get();
  if (!book) return res.status(404).json({ error: 'No such book.' });
  res.json(book);
});

app.get('/api/authors', (req, res) => {
  const rows = db.prepare('SELECT DISTINCT author FROM books WHERE published = 1').all();
  res.json(rows.map((row) => row.author));
});
