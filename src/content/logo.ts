/** The firm's mark, a corner turret with an arrow slit: one even-odd path in a square box. */
export const logo = {
  size: 24,
  path: 'M3 1h4v3h3V1h4v3h3V1h4v13l-9 9-9-9zm8 7v8h2V8z',
};
