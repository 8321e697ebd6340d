import { app } from 'lab';

app.get('/', (req, res) => res.send("<script>console.log('The map is ready.');</script>"));

app.get('/nearby', (req, res) => {
  res.send("<script>console.log('The partner read:', Larkspur.getJourneys());</script>");
});
