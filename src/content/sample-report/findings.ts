import { featuredFinding } from './featured-finding.ts';
import type { Finding } from './types.ts';

export const findings: Finding[] = [
  {
    id: 'QF-01',
    title: 'SQL injection in the public tracking search',
    vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:N',
    cwe: { id: 89, name: 'SQL Injection' },
    affected: 'portal.quillon.example/track',
    description:
      'The tracking page joins the reference that a visitor types into a database query. Adding a true condition returned the parcel and adding a false one did not, which shows that the text runs as SQL. We read the database account’s name and rights, and went no further.',
    request: `GET /track?ref=Q7731'+AND+'1'='1 HTTP/1.1
GET /track?ref=Q7731'+AND+'1'='2 HTTP/1.1`,
    evidence: `true condition    200 OK, 1 parcel
false condition   200 OK, 0 parcels
database account  portal_rw
its rights        read, write: all tables`,
    impact:
      'Anyone on the internet, without an account, could read or change every customer’s addresses, invoices and password hashes.',
    fix: 'Pass the reference to the database as a bound parameter.',
    hardening:
      'Give the tracking page an account that can read only the tracking view, and search past logs for quotation marks in this parameter.',
    retest: 'Fixed',
    retestNote:
      'Both requests now find no parcel, as do encoded variants. The page uses a read-only account.',
  },
  {
    ...featuredFinding,
    affected: 'portal.quillon.example/api/shipments/{id}',
    description:
      'The shipment endpoints check that the caller is signed in, but not that the shipment is theirs. As test customer 1042 we read a shipment of test customer 2977 and changed its delivery address. Shipment ids are consecutive.',
    impact:
      'Anyone who registers could list other customers’ consignments and have them delivered elsewhere. The owner is not told of the change.',
    hardening:
      'Put the check in the shared data layer, test each route with a second customer, and email the owner when an address changes.',
    retestNote: 'All five shipment routes answer 404 to another customer.',
  },
  {
    id: 'QF-03',
    title: 'The webhook tester reaches internal services',
    vector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:N/A:N',
    cwe: { id: 918, name: 'Server-Side Request Forgery' },
    affected: 'portal.quillon.example/api/webhooks/test',
    description:
      'Customers can ask the portal to call their webhook and show the reply. The portal accepts any address, private ones included. With Quillon’s agreement we pointed it at the internal pricing service, which returned its settings.',
    request: `POST /api/webhooks/test HTTP/1.1
Authorization: Bearer <customer 1042>
{"url": "http://10.20.0.14/settings"}`,
    evidence: `HTTP/1.1 200 OK
{
  "service": "pricing",
  "carrierApiKey": "<redacted>"
}`,
    impact:
      'A customer could read from services that rely on the firewall for protection, and take the key with which Quillon books carriers.',
    fix: 'Send webhooks through an outbound proxy that refuses private addresses after resolving the name.',
    hardening: 'Follow no redirects, show only the reply’s status, and replace the exposed key.',
    retest: 'Fixed',
    retestNote:
      'Private addresses are refused whether given directly, by name or by redirect. The old key no longer works.',
  },
  {
    id: 'QF-04',
    title: 'One-time codes can be guessed without limit',
    vector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:L/A:N',
    cwe: { id: 307, name: 'Improper Restriction of Excessive Authentication Attempts' },
    affected: 'portal.quillon.example/login/code',
    description:
      'After the password, the portal asks for a six-digit code that lasts ten minutes. We sent 500 wrong codes for a test account, the ceiling agreed for this test, and the right code still worked.',
    request: `POST /login/code HTTP/1.1
Cookie: pending=<customer 1042>
code=000499`,
    evidence: `attempts 1-500  401 Unauthorized
attempt 501     302 Found, signed in
time taken      41 seconds
alerts raised   none`,
    impact:
      'Someone who already has a customer’s password could, with repeated tries, pass the second factor and use the account.',
    fix: 'Cancel a code after five wrong attempts, and count failures for each account across codes.',
    hardening: 'Tell the customer when the password was right but the code was repeatedly wrong.',
    retest: 'Partly fixed',
    retestNote:
      'A code now ends after five attempts, but new codes can be requested without limit. Guessing is slower and still possible.',
  },
  {
    id: 'QF-05',
    title: 'Delivery notes run as script in the staff console',
    vector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:L/I:L/A:N',
    cwe: { id: 79, name: 'Cross-site Scripting' },
    affected: 'staff.quillon.example/dispatch',
    description:
      'The portal escapes a customer’s delivery note, but the staff console inserts the same note as HTML. Our harmless marker ran when the test dispatcher opened the shipment.',
    request: `PATCH /api/shipments/48190 HTTP/1.1
Authorization: Bearer <customer 1042>
{"note": "<img src=x onerror=alert(1)>"}`,
    evidence: `<td class="note">
  <img src=x onerror=alert(1)>
</td>
dialog shown by staff.quillon.example`,
    impact:
      'A customer could read and edit one depot’s dispatch list through the browser of a dispatcher who views the note.',
    fix: 'Render the note as text in the staff console.',
    hardening: 'Add a Content Security Policy that forbids inline script, as the portal has.',
    retest: 'Fixed',
    retestNote: 'New and existing notes appear as text, and the policy is enforced.',
  },
  {
    id: 'QF-06',
    title: 'Sessions outlive a password change',
    vector: 'CVSS:3.1/AV:N/AC:H/PR:L/UI:N/S:U/C:L/I:L/A:N',
    cwe: { id: 613, name: 'Insufficient Session Expiration' },
    affected: 'portal.quillon.example/account/password',
    description:
      'We signed in from two browsers and changed the password in the first. The second stayed signed in, and could still renew its token the next day.',
    request: `POST /api/token/refresh HTTP/1.1
Cookie: refresh=<issued 4 March, 09:12>`,
    evidence: `4 March 09:20  password changed
5 March 10:05  200 OK, new token issued`,
    impact:
      'A customer who suspects an intruder cannot remove them by changing the password. The intruder keeps access for up to 30 days.',
    fix: 'Revoke all of an account’s other sessions when its password changes or is reset.',
    hardening: 'Let customers see their sessions and end any of them.',
    retest: 'Open',
    retestNote: 'Unchanged. Quillon plans the fix for its May release.',
  },
  {
    id: 'QF-07',
    title: 'Reset timing hints at who has an account',
    vector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
    cwe: { id: 208, name: 'Observable Timing Discrepancy' },
    affected: 'portal.quillon.example/reset',
    description:
      'The reset form gives everyone the same message, but answers slightly later for a registered address because it queues the email first. The difference shows only over many requests.',
    request: `POST /reset HTTP/1.1
email=buyer@customer.example`,
    evidence: `median of 50 requests each
registered address  212 ms
unknown address     187 ms`,
    impact:
      'A patient outsider could learn that a given person is a customer, which makes phishing more convincing.',
    fix: 'Answer first, and look up the address in a background job.',
    hardening: 'Limit reset requests for each address and each source.',
    retest: 'Risk accepted',
    retestNote:
      'Quillon’s head of engineering accepted the risk in writing, to be reviewed in a year.',
  },
];
