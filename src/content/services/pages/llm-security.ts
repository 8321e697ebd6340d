import { standards } from '../standards.ts';
import type { ServicePage } from './types.ts';

export const llmSecurity: ServicePage = {
  tagline: 'Your model reads everything as an instruction',
  lead: 'We test the whole AI feature: its prompts, the documents it retrieves, the tools it calls and the page that shows its answer. Then we show which limits belong in code.',
  features: [
    'Direct and indirect prompt injection',
    'Data leaks through retrieval',
    'Tool and agent permissions',
    'Output handling and cost limits',
  ],
  diagram: {
    drawing: 'context',
    title: 'From a document to an action',
    description:
      'A system prompt, a user’s question and a retrieved document enter one context window. An instruction hidden in the document passes through the model to a tool that sends mail.',
    notes: [
      'An outsider’s text arrives in a retrieved document.',
      'The model cannot reliably tell it from your own instructions.',
      'A tool acts on it. The fix is a permission check here, not a sterner prompt.',
    ],
  },
  sections: [
    {
      kind: 'risks',
      title: 'Six threats we test for',
      lead: 'Each has its usual severity and its place in OWASP’s list. Your own risk depends on what the model can read and do.',
      risks: [
        {
          title: 'Prompt injection',
          severity: 'critical',
          reference: 'LLM01:2026',
          description:
            'Text in a message, web page or file takes over the task that you gave the model.',
        },
        {
          title: 'Sensitive information disclosure',
          severity: 'critical',
          reference: 'LLM02:2026',
          description: 'Answers draw on records that the person asking has no right to open.',
        },
        {
          title: 'Excessive agency',
          severity: 'high',
          reference: 'LLM03:2026',
          description:
            'A tool can send, delete or pay with more authority than the user, and without asking.',
        },
        {
          title: 'Data and model poisoning',
          severity: 'high',
          reference: 'LLM05:2026',
          description:
            'Content that outsiders can edit shapes what the model later tells everyone.',
        },
        {
          title: 'Improper output handling',
          severity: 'high',
          reference: 'LLM10:2026',
          description: 'An answer is trusted as HTML, SQL or a command by whatever receives it.',
        },
        {
          title: 'Unbounded consumption',
          severity: 'medium',
          reference: 'LLM06:2026',
          description:
            'One user can start loops or long jobs that use up your quota and your budget.',
        },
      ],
    },
    {
      kind: 'process',
      title: 'How the test runs',
      steps: [
        {
          title: 'Map the feature',
          description:
            'We list every source of text that reaches the model, who can write to it, and every action that can follow.',
        },
        {
          title: 'Probe the model',
          description:
            'We write attacks for your own use case, over several turns, languages and file types.',
        },
        {
          title: 'Follow the effects',
          description:
            'A rude answer is not a finding. We look for data that leaves, actions that run and money that is spent.',
        },
        {
          title: 'Measure and report',
          description:
            'Models vary, so we repeat each attack and report how often it worked, beside the control that stops it.',
        },
      ],
    },
  ],
  method:
    'We assume that the model can be persuaded, and test what stands between it and your data. Marked records planted in a test tenant prove a leak without exposing a real customer.',
  standards: [standards.llmTopTen, standards.atlas, standards.cvss],
  deliverables: [
    'Full transcripts, with the success rate of each attack',
    'Our test cases as a file that you can run after each model change',
  ],
  clientProvides: [
    'A test tenant with the same model and settings as production',
    'System prompts, tool definitions and a list of retrieval sources',
    'A usage allowance for the test accounts',
  ],
  retest: 'We run each attack as many times as before, with fresh wordings, and compare the rates.',
  preview: 'demo',
};
