import { app, db, fetch } from 'lab';

const clean = (text) => text.replace(/<\/?script[^>]*>/gi, '');

function renderReview({ name, website, text }) {
  const author = website ? `<a href="${website}">${clean(name)}</a>` : clean(name);
  return `<li title="Review by ${clean(name)}"><b>${author}</b>: ${clean(text)}</li>`;
}

app.get('/reviews', (req, res) => {
  const reviews = db.prepare('SELECT name, website, text FROM reviews').all();
  res.send(`
    <h1>Reviews of The Salt Road</h1>
    <ul>${reviews.map(renderReview).join('\n')}</ul>
    <form method="post" action="/reviews">
      <p><label>Name <input name="name"></label></p>
      <p><label>Website <input name="website"></label></p>
      <p><label>Review <textarea name="text"></textarea></label></p>
      <button>Post review</button>
    </form>
    <form method="post" action="/report"><p><button>Ask a moderator to look</button></p></form>`);
});

app.post('/reviews', (req, res) => {
  const { name = '', website = '', text = '' } = req.body;
  if (!name || !text) return res.status(400).text('A review needs a name and some text.');
  const values = [name, website, text].map(String);
  db.prepare('INSERT INTO reviews (name, website, text) VALUES (?, ?, ?)').run(...values);
  res.redirect('/reviews');
});

app.post('/report', (req, res) => {
  fetch('https://staff.fernhill.example/queue', { method: 'POST' });
  res.send('<p>A moderator has read the reviews.</p><a href="/reviews">Back to the reviews</a>');
});
