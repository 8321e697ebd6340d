/** The accounts on the jump host, each with the server that its tunnels reached that night. */
export const people = [
  { account: 'c.whitlock', server: 'FILES03' },
  { account: 'n.baptiste', server: 'EDI02' },
  { account: 'v.harlow', server: 'SCAN04' },
  { account: 'o.ferreira', server: 'WIKI01' },
  { account: 'g.tanaka', server: 'FAX01' },
  { account: 'h.mbeki', server: 'BADGE02' },
];
