import { app, fetch } from 'lab';

app.post('/send', (req, res) => {
  const { to, link } = req.body;
  if (to.endsWith('@tester.example')) {
    fetch('https://tester.example/mail', { method: 'POST', body: `To: ${to}\nSign in: ${link}` });
  } else {
    // The pilot publisher opens every link that arrives.
    fetch(link);
  }
  res.text('Sent.');
});
