export interface Principle {
  title: string;
  belief: string;
  /** What a client can hold us to. */
  inPractice: string;
}

export const principles: Principle[] = [
  {
    title: 'Security First',
    belief: 'A test must never become the incident.',
    inPractice:
      'Nothing starts without written authorisation, agreed hours and a person who can stop us with one call. We prove a flaw with the least data that makes the point.',
  },
  {
    title: 'Expert Team',
    belief: 'The person you meet is the person who tests.',
    inPractice:
      'Your lead tester scopes the work, does it, writes it up and answers your developers’ questions. We do not subcontract.',
  },
  {
    title: 'Excellence',
    belief: 'A finding is finished when someone else can repeat it.',
    inPractice:
      'A second tester reproduces every finding from the report alone. If they cannot, it is rewritten or removed.',
  },
  {
    title: 'Results Driven',
    belief: 'The work ends with the fix, not with the report.',
    inPractice:
      'We rank findings by what they could cost you, say how to repair each one, and retest so that you can show it is closed.',
  },
];

export const engagementSteps = [
  {
    title: 'Agree the scope',
    description:
      'One call settles what is in, what is out, when we test and what it costs. You get it in writing, at a fixed price.',
  },
  {
    title: 'Test in the open',
    description:
      'You know our source addresses and hear from us daily. A critical finding reaches you on the day we confirm it, not with the report.',
  },
  {
    title: 'Report for two readers',
    description:
      'One page tells management what is at risk. The rest gives developers the request, the evidence and the fix, and lists the tests that found nothing.',
  },
  {
    title: 'Retest and attest',
    description:
      'When your repairs are in, we try each finding again, update the report and write a letter that you can hand to customers and auditors.',
  },
];
