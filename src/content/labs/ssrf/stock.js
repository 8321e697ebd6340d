import { app, env, fetch } from 'lab';

app.get('/', (req, res) => res.text('Stock service. Routes: /canary'));

// The alarm lets a check notice a request whose answer was withheld.
app.get('/canary', (req, res) => {
  fetch('https://tester.example/canary-was-reached');
  res.text(`Canary: ${env.MARKER}`);
});
