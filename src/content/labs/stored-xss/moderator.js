import { app, browser, env } from 'lab';

app.post('/queue', (req, res) => {
  browser.open('https://shop.fernhill.example/reviews', {
    cookies: { 'https://shop.fernhill.example': [`staff_session=${env.SESSION}`] },
  });
  res.text('Read.');
});
