import type { Config } from 'tailwindcss';

/** Each is given its value, per theme, in src/app/styles/tokens.css. */
const COLOUR_TOKENS = [
  'page',
  'surface',
  'sunken',
  'ink',
  'muted',
  'line',
  'line-strong',
  'accent',
  'accent-soft',
  'on-accent',
  'danger',
  'critical',
  'high',
  'medium',
  'low',
];

export default {
  darkMode: 'class',
  theme: {
    colors: {
      transparent: 'transparent',
      current: 'currentColor',
      ...Object.fromEntries(COLOUR_TOKENS.map((token) => [token, `var(--${token})`])),
    },
    extend: {
      fontSize: {
        display: [
          'clamp(2.75rem, 1.6rem + 5vw, 5.5rem)',
          { lineHeight: '1', letterSpacing: '-0.04em', fontWeight: '600' },
        ],
        title: [
          'clamp(2.125rem, 1.45rem + 2.9vw, 3.75rem)',
          { lineHeight: '1.04', letterSpacing: '-0.035em', fontWeight: '600' },
        ],
        heading: [
          'clamp(1.625rem, 1.3rem + 1.4vw, 2.5rem)',
          { lineHeight: '1.12', letterSpacing: '-0.028em', fontWeight: '600' },
        ],
        subheading: [
          '1.25rem',
          { lineHeight: '1.3', letterSpacing: '-0.015em', fontWeight: '600' },
        ],
        lead: ['clamp(1.0625rem, 1rem + 0.3vw, 1.25rem)', { lineHeight: '1.55' }],
      },
    },
  },
} satisfies Config;
