// These see lower case and no punctuation. They lean towards alarm: showing the hotline to someone
// who does not need it costs far less than the reverse.

/** Each is an emergency by itself, even with one slip in it. */
export const alarmWords = `
  emergency emergencies urgent urgently urgency breach breached breaches hacked ransom ransomware
  compromised incident incidents hijacked defaced pwned extorted extortion blackmail blackmailed
  blackmailing intruder intruders infected exfiltrated phished scammed cyberattack lockbit sos hotline
`;

/** Real words that are one slip from an alarm word. */
export const lookalikes = `
  beach beaches bleach bleached breath breathed breathes broach hacker hawked random
  injected inflected defamed comprised compromise compromises emergence
  exported exhorted pawned pined slammed spammed
`;

/** Each is an emergency however the rest of the message reads. */
export const alarmPhrases = [
  /\bunder (a |an )?(\w+ )?attack\b/,
  /\b(being|been|getting|got|was|were|are) (\w+ )?(attacked|ddos\w*|dosed|targeted|spoofed|impersonated|owned)\b/,
  /\b(broke|broken|breaking|gotten|hacking) (in|into) (to )?(our|my)\b/,
  /\b(some ?one|somebody|hackers?|attackers?|criminals?|strangers?|thie\w+|employee|contractor)s? (else )?((is|are|has|have|had|was|were|may|might|be|been|just|still|now|keeps?) )*(in|inside|into|got|gained|broke\w*|logg\w+|accessed|accessing|access to|stole\w*|stealing|took|taken|changed|deleted|wiped|using|reading|sending|posted|selling|controll?\w*|demand\w*|threaten\w*|copied|downloaded|emailed|pretending)\b(?! (your|the team|sales|touch|my team))/,
  /\b(clicked|opened|fell for|ran|installed)( \w+){0,4} (phish\w*|suspicious|malicious|dodgy|fake|scam|bad|weird|strange)\b/,
  /\b(files?|servers?|data|drives?|everything|systems?|computers?|documents?|backups?|database)( \w+){0,2} (got|been|suddenly|all|now) (\w+ )?(encrypted|locked|wiped|gone)\b/,
  /\b(demand\w*|asking|wants?|pay\w*)( \w+){0,4} (bitcoins?|btc|monero|decrypt\w*)\b.*\b(files?|data|back|unlock|or)\b/,
  /\b(not|wasnt|werent|isnt) (me|us|ours|mine)\b.*\b(log\w*|account|admin)|\b(we|i|nobody|no one|none of us) (\w+ )?(didnt|did not|never|dont|do not) (create|make|authori[sz]e|send|recogni[sz]e)\b/,
  /\b(nobody|no one|none of us) (\w+ )?(created|made|sent|recogni[sz]es|authori[sz]ed)\b/,
  /\b(nobody|no one|none of (us|our \w+)|(we|i) (didnt|did not|never))( \w+){0,2} (put|add(ed)?|install(ed)?|upload(ed)?|wrote|approved?)\b.{0,12}$/,
  /\b(nobody|no one|we|staff|users|employees) (can|cant|cannot|are unable to) (open|access) (any\w*|our|their|the)\b/,
  /\b(every|all( of)?( our| the| my)?) (pc|computer|screen|machine|laptop|server|file)s?\b.*\b(skull|countdown|frozen|renamed|extension|note|locked|unreadable)\b/,
  /\b(getting|receiving|received|got|sent|sending)\b.*\b(from|as) (us|our (address|domain|email|accounts?|ceo))\b/,
  /\b(changed|different|fake|wrong) bank (details|account)\b|\b(money|funds|data|records)( \w+){0,2} (missing|disappeared|vanished|drained|for sale)\b/,
  /\b(our|my) (web)?site\b.*\b(dangerous|deceptive|blacklisted|blocklisted)\b|\b(warning|flagg\w+)\b.*\b(our|my) (web)?site\b/,
  /\b(he|she|they|someone)( \w+){0,2} (has|have|got) (our|my)\b.*\b(publish|leak|sell|release|post|expose)\b/,
  /\b(edr|antivirus|defender|siem|crowdstrike|alerts?)\b.*\b(flagg\w+|detected|firing|going off|mimikatz|cobalt strike)\b/,
];

/** These are an emergency when they have happened to the visitor. */
export const harm =
  /\b(stol\w+|steal\w*|theft|leak\w*|dump\w*|exposed|encrypted|decrypt|locked|wiped|malware|virus\w*|trojan|worm|spyware|keylogger|backdoor|web ?shell|rootkit|botnet|\w*miner|mining|ddos\w*|flood\w*|attack(s|ed|ing)?|hack|intrusion|compromise|exploited|phishing|suspicious|unauthori[sz]ed|fraud\w*|spam\w*|redirect\w*|dark ?web|darknet|pastebin|bitcoin|taken over|took over|takeover|tamper\w*|wired|threat(en\w+)|(strange|weird|odd|unknown|unusual|unexpected|unfamiliar|rogue)( \w+)? (log\w+|sign\w*|traffic|activity|process\w*|accounts?|admin\w*|users?|files?|transactions?|connections?|emails?|messages?|pop ?ups?|ips?|devices?)|(sites?|websites?|servers?|systems?|network|everything) (is|are|went|has gone) down)\b/;

export const victim =
  /\b(our|my|we|weve|us|ive|i (have|had|got|found|think)|help|customers?|staff|company)\b/;

/** Buying or studying, which uses the same words as harm. */
export const hypothetical =
  /\b(test\w*|pentest\w*|assess\w*|simulat\w+|courses?|learn\w*|teach\w*|train\w*|lessons?|labs?|exam|prevent\w*|protect\w*|avoid|whether|(could|would|can|will|might) (\w+ ){0,3}(be|leak|steal|hack)|do you (keep|store)|is (our|my) \w+ encrypted)\b/;

/** Outweighs a hypothetical reading. */
export const happening =
  /\b(right now|just (got|found|noticed|had)|today|tonight|yesterday|last night|this morning|overnight|ongoing|asap|stolen|leaked|(has|have) been|was|were|got)\b/;
