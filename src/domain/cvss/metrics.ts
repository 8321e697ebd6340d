type Impact = 'N' | 'L' | 'H';

/** One value for each base metric of CVSS 3.1. */
export interface CvssVector {
  AV: 'N' | 'A' | 'L' | 'P';
  AC: 'L' | 'H';
  PR: 'N' | 'L' | 'H';
  UI: 'N' | 'R';
  S: 'U' | 'C';
  C: Impact;
  I: Impact;
  A: Impact;
}

export type MetricKey = keyof CvssVector;

export interface MetricOption {
  value: CvssVector[MetricKey];
  label: string;
  hint: string;
}

export interface Metric {
  key: MetricKey;
  name: string;
  options: MetricOption[];
}

/** The base metrics in vector order, with a line of guidance for each choice. */
export const cvssMetrics: Metric[] = [
  {
    key: 'AV',
    name: 'Attack Vector',
    options: [
      { value: 'N', label: 'Network', hint: 'Works across routed networks, such as the internet.' },
      { value: 'A', label: 'Adjacent', hint: 'Needs the same local network or radio range.' },
      {
        value: 'L',
        label: 'Local',
        hint: 'Needs a session on the system, or a file opened there.',
      },
      { value: 'P', label: 'Physical', hint: 'Needs hands on the device.' },
    ],
  },
  {
    key: 'AC',
    name: 'Attack Complexity',
    options: [
      { value: 'L', label: 'Low', hint: 'Works whenever it is tried.' },
      { value: 'H', label: 'High', hint: 'Depends on conditions that the attacker cannot set.' },
    ],
  },
  {
    key: 'PR',
    name: 'Privileges Required',
    options: [
      { value: 'N', label: 'None', hint: 'Needs no account.' },
      { value: 'L', label: 'Low', hint: 'Needs an ordinary account.' },
      { value: 'H', label: 'High', hint: 'Needs an administrative account.' },
    ],
  },
  {
    key: 'UI',
    name: 'User Interaction',
    options: [
      { value: 'N', label: 'None', hint: 'The attacker acts alone.' },
      { value: 'R', label: 'Required', hint: 'Someone else must click, open or view something.' },
    ],
  },
  {
    key: 'S',
    name: 'Scope',
    options: [
      { value: 'U', label: 'Unchanged', hint: 'The harm stays within the vulnerable system.' },
      { value: 'C', label: 'Changed', hint: 'The harm reaches a system with its own controls.' },
    ],
  },
  {
    key: 'C',
    name: 'Confidentiality',
    options: [
      { value: 'N', label: 'None', hint: 'Nothing is disclosed.' },
      { value: 'L', label: 'Low', hint: 'Some data of limited value is disclosed.' },
      { value: 'H', label: 'High', hint: 'All data, or data that matters greatly, is disclosed.' },
    ],
  },
  {
    key: 'I',
    name: 'Integrity',
    options: [
      { value: 'N', label: 'None', hint: 'Nothing can be changed.' },
      { value: 'L', label: 'Low', hint: 'Some data can be changed, to limited effect.' },
      {
        value: 'H',
        label: 'High',
        hint: 'All data, or data that matters greatly, can be changed.',
      },
    ],
  },
  {
    key: 'A',
    name: 'Availability',
    options: [
      { value: 'N', label: 'None', hint: 'The service is unaffected.' },
      { value: 'L', label: 'Low', hint: 'The service slows down or falters.' },
      { value: 'H', label: 'High', hint: 'The service can be denied altogether.' },
    ],
  },
];
