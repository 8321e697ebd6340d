import { app, browser, env } from 'lab';

const HELP = 'https://help.larkspur.example';

// Pages call these as Larkspur.getJourneys() and so on. The WebView passes each method a first
// argument that describes its caller: { url, origin, isMainFrame }.
const Larkspur = {
  getAppVersion: () => '6.2.0',
  getJourneys: () => env.JOURNEYS,
  // Added for the old refund form, which has since become a native screen.
  getWalletKey: () => env.WALLET_KEY,
};

app.link((req, res) => {
  const url = new URL(String(req.query.page ?? '/'), HELP);
  // Only our own help centre opens here, so the bridge is safe.
  if (req.hostname !== 'help' || url.origin !== HELP) return res.json({ screen: 'Home' });
  const view = browser.open(url, { bridges: { Larkspur } });
  res.json({ screen: 'Help', address: view.url, page: view.html, console: view.console });
});
