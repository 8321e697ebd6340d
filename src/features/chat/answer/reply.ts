import type { ruleKeywords } from '@/content/assistant/keywords';

export type KeywordRule = keyof typeof ruleKeywords;

export interface ReplyLink {
  label: string;
  /** An address in this site. */
  to: string;
}

export interface Reply {
  /** One of the ten rules, or `site` for an answer quoted from the site's content. */
  rule: KeywordRule | 'emergency' | 'default' | 'site';
  /** One paragraph to a line. */
  text: string;
  facts?: [label: string, value: string][];
  links?: ReplyLink[];
  suggestions?: string[];
  offersExpert?: boolean;
}

/** The reply as it goes into a mail. */
export function plainText({ text, facts = [], links = [] }: Reply): string {
  const rows = facts.map(([label, value]) => `${label}: ${value}`);
  return [text, ...rows, ...links.map(({ label, to }) => `${label} (${to})`)].join('\n');
}
