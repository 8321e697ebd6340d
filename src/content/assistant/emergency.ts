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
  beach beaches bleach bleached breath breathed breathes broach hacker hawked breech random
  injected inflected defamed comprised compromise compromises emergence
  exported exhorted pawned pined slammed spammed
`;

/** Each is an emergency unless the message only asks about testing or study. */
export const alarmPhrases = [
  /\bunder (a |an )?(\w+ )?attack\b/,
  /\b(being|been|getting|got|was|were|are) (\w+ )?(attacked|ddos\w*|dosed|targeted|spoofed|impersonated|owned)\b/,
  /\b(broke|broken|breaking|gotten|hacking) (in|into) (to )?(our|my)\b/,
  /\b(some ?one|somebody|hackers?|attackers?|criminals?|strangers?|thie\w+|employee|contractor)s? (else )?((is|are|has|have|had|was|were|may|might|be|been|just|still|now|keeps?) )*(in(?! (my|our) (team|company))|inside|into|got|gained|broke\w*|logg\w+|accessed|accessing|access to|stole\w*|stealing|took|taken|changed|deleted|wiped|using|reading|sending|posted|selling|controll?\w*|demand\w*|threaten\w*|copied|downloaded|emailed|pretending)\b(?! (your|the team|sales|touch|my team))/,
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

const anyOf = (words: string): RegExp =>
  new RegExp(`\\b(${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})\\b`);

/** An attack named as a thing to test for or study, which is set aside before anything is read. */
export const attackAsSubject =
  /\b((test\w* (for|against)|teach|simulate|prevent\w*|avoid|(protect|defend)\w*( \w+){0,2} (against|from)|(courses?|lessons?|labs?|training|learn) (on|about|covers?)) (an? )?(data |being |getting )?(ransomware|breach\w*|incidents?|hacked)|(ransomware|breach|incident)( response)? (readiness|simulations?|analysis|courses?|training)|(need|want) (our|my)( \w+){1,2} hacked|is (our|my) \w+ (safe|encrypted)|(not|no|isnt) (an )?(urgent|emergency))\b/g;

// A report is told by its parts, not its wording. In these lists, _ stands for a space.

/** Harm, loss, lock-out, strangeness or an unknown actor. */
export const trouble = anyOf(String.raw`
  stol\w+ steal\w* theft leak\w* dump\w* exposed encrypted decrypt\w* wiped erased deleted destroyed
  corrupt\w* tamper\w* scrambled gibberish garbage unreadable renamed replaced altered modified
  malware virus\w* trojan worm spyware keylogger backdoor \w*shell rootkit botnet \w*miner mining
  ddos\w* flood\w* hammer\w+ attack\w* hack hacks intrusion compromise exploit\w+ phish\w* fraud\w*
  spam\w* scam\w* redirect\w* dark_?web darknet pastebin telegram bitcoins? btc crypto threat\w*
  gone missing lost vanish\w+ disappear\w+ drained emptied empty wired for_sale public(ly)? offline
  (is|are|went|gone|still|all)_down locked lockout kicked_(\w+_)?(out|off) (taken|took)_over takeover
  disabled (turned|switched)_off stopped_working no_longer (cant|cannot|can_not|unable_to|wont|not)_(open|access|enter|get_in\w*|boot)
  strange\w* weird odd unknown unusual unexpected\w* unexplained unfamiliar unrecogni\w+ rogue random
  suspicious dodgy fake bogus malicious unauthori[sz]ed sudden\w* spik\w+ pop_?ups? porn\w* casino
  (by|on)_(it|them|its_|their_)(self|selves|own) without_(\w+_)?(permission|approval|knowing|consent)
  (didnt|did_not|never|dont|do_not)_(\w+_)?(know$|do|did|ask\w*|request\w*|order\w*|sen[dt]|ma[kd]e|change\w*|recogni\w+|wr[io]te)
  (wasnt|was_not|not)_(me|us|ours|mine) some_?one somebody nobody no_one hackers? criminals? thie\w+
  an_ex my_ex stalk\w+ bec[ao]me_\d+ (has|have)_changed wrong_(person|people|address) deepfak\w+ impersonat\w+ pretend\w+ clon(ed|ing) russia\w* china north_korea nigeria another_country abroad
  (other|each_other)s?_(peoples?|customers?|users?) beacon\w* lsass psexec mimikatz c2 brute\w*
`);

/** What a visitor can have attacked. */
export const asset = anyOf(String.raw`
  (?<!cross_)\w*sites? \w*pages? servers? systems? networks? computers? pcs? laptops? machines? \w*phones? screens?
  mouse cursor \w*cams? cameras? routers? firewalls? vpn nas drives? disks? files? folders? documents?
  backups? logs? data databases? db tables? records accounts? \w*mails?(?!_(me|us)\b) inbox \w*mailbox\w* outlook
  passwords? credentials creds keys? tokens? logins? mfa 2fa codes \w*admins? root sudo domain dns dc\d* hosts?
  \w*365 aws azure cloud s3 buckets? vms? esxi cluster prod production repos? github wordpress shop store
  checkout apps? api portal traffic cpu process\w* bank cards? money funds wallet payments? payroll
  invoices? customers clients users? orders instagram facebook whatsapp linkedin twitter sim endpoints?
  workstations? tills? browser desktops? wallpaper stripe paypal charges antivirus everything photos? usb salar\w+ ceo cfo our_(source_)?code
`);

/** Long words of trouble and assets that are read through one slip. */
export const oftenMistyped = `
  database website account computer password network encrypted suspicious malware phishing
  unauthorised redirecting disappeared virus stolen
`;

/** A buyer saying what they have, want or plan. */
export const inventory =
  /\b((we|i) (have|run|use|are|am|build|built|host) (an?|building|about|around|\d+|two|three)|(built|written|hosted|based|runs?) (on|in|with)|information|interested|would like|security(?! (alert|warning|problem|issue))|next (year|quarter|month)|do (you|u))\b/;

/** A question that names the visitor's own, and not us, may be a plea. */
export const plea = /^(?!.*\b(you|u|your|could|would|if|can some\w+)\b).*\b(my|our)\b/;

/** Speaks of the visitor's firm, or of what they or others did. */
export const ownAffairs = anyOf(String.raw`our we weve us (i|he|she|they|was|were)_\w{3,}ed`);
export const owner = anyOf(String.raw`our my we weve us i ive im me help company office staff`);

/** Buying or studying, which uses the same words as trouble. */
export const shopping = anyOf(String.raw`
  \w*test\w*(?!_(server|box|site|env|account)) assess\w* audit\w* review\w* simulat\w+ quot\w+ pric\w+ costs? budget how_much scope you_charge ballpark estimate discounts?
  complian\w+ soc_?2 iso pci hipaa courses? learn\w* teach\w* (?<!the_|a_)train training study\w* lessons? labs? exams?
  certificates? progress subscri\w+ plans? trial refund forgot\w* sign_?up nda consultation book
  prevent\w* protect\w* avoid whether make_sure worried_about launch\w* looking_for sample checked looked_at secured?
  (want|like|need|looking)_(to_know|a|an|you|some\w+_to) (delete|close|create|export|reset)_(my|an)_account
`);

/** Opens a question about the firm or the subject, rather than a plea such as "what do we do". */
export const enquiry =
  /^((hi|hello|hey|and|so|ok|please) )*((do|does|can|could|will|would|are|have you)\b(?! (you|u|some\w+) (please )?help(?! (us |me )?(fix|with)))|(what|whats|how|where|who|which|when)\b(?! (do|should|can) (i|we) (do|stop|get rid|recover))|(can|could|do|will|should) (i|we)\b|is (there|it|this)\b|explain|tell me|define)/;

/** Says that it is real and recent, which outweighs buying and asking. */
export const happening = anyOf(String.raw`
  right_now just_(got|found|noticed|saw) tonight yesterday last_night this_morning overnight ongoing
  bec[ao]me_\d+ (minutes|hours?)_ago since_\w+day (has|have)_been (was|were|got)_(\w+ed|stolen|taken) suddenly
  (?<!if_)(we|i|ive|weve)_(have_)?(found|noticed|discovered|spotted)
`);
