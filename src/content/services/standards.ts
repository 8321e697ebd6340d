/** The published methods that our testing follows. Naming one claims no certification by it. */
export const standards = {
  wstg: {
    name: 'OWASP Web Security Testing Guide 4.2',
    url: 'https://wstg.owasp.org/v4.2/',
  },
  topTen: { name: 'OWASP Top 10:2025', url: 'https://top10.owasp.org/2025/' },
  asvs: {
    name: 'OWASP ASVS 5.0',
    url: 'https://owasp.org/projects/asvs',
  },
  apiTopTen: {
    name: 'OWASP API Security Top 10:2023',
    url: 'https://api-security.owasp.org/editions/2023/en/0x11-t10/',
  },
  llmTopTen: {
    name: 'OWASP Top 10 for LLM Applications:2026',
    url: 'https://genai.owasp.org/resource/owasp-genai-llm-top-10-2026/',
  },
  nist: { name: 'NIST SP 800-115', url: 'https://csrc.nist.gov/pubs/sp/800/115/final' },
  attack: {
    name: 'MITRE ATT&CK for Enterprise',
    url: 'https://attack.mitre.org/matrices/enterprise/',
  },
  atlas: { name: 'MITRE ATLAS', url: 'https://atlas.mitre.org/' },
  cwe: { name: 'Common Weakness Enumeration', url: 'https://cwe.mitre.org/' },
  cvss: { name: 'CVSS 3.1', url: 'https://www.first.org/cvss/v3.1/specification-document' },
};
