import type { CourseId } from '../courses/types.ts';
import type { ServiceId } from '../services/index.ts';

/**
 * The words that call up each rule, in order of precedence. A word stands for all its endings, and
 * never matches part of another. The emergency rule comes before these, and the default after.
 */
export const ruleKeywords = {
  pricing:
    'price cost costly quote quotation budget expensive cheap cheaper cheapest afford affordable fee rate charge ballpark estimate discount spend dollars usd',
  compliance:
    'compliance compliant audit auditor regulation regulatory soc2 soc pci dss hipaa gdpr iso iso27001 27001 nis2 dora fedramp cmmc insurer',
  ai: 'ai llm chatbot gpt chatgpt openai genai copilot rag jailbreak claude gemini llama anthropic agentic',
  training:
    'training trainer course class learn teach academy study student workshop bootcamp curriculum syllabus enrol enroll upskill education',
  pentest: 'pentest penetration vapt vulnerability assessment test',
  team: 'team expert tester specialist consultant staff qualified qualification oscp ceh cissp crest experienced',
  service: 'service offer offering provide sell',
  thanks: 'thanks thankyou thx ty cheers appreciate bye goodbye',
};

/** Turns of phrase, and the keyword that each stands for. They see lower case and no punctuation. */
export const phrases: [pattern: RegExp, keyword: string][] = [
  [/\bpen test\w*/g, 'pentest'],
  [/\b(a i|artificial intelligence|machine learning|(large )?language models?)\b/g, 'ai'],
  [/\bred team\w*/g, 'redteam'],
  [/\b(ethical )?hacking\b|\bethical hackers?\b/g, 'pentest'],
  [
    /(?<=\b(testers?|team|staff|consultants?|experts?|are you)\b.{0,30})\bcertifi(ed|cations?)\b/g,
    'qualified',
  ],
  [/\b(certs|certifications?|credentials)(?= do(es)? (you|your))/g, 'qualifications'],
  [/\bprompt injections?\b/g, 'llm'],
  [/\b(rough|approximate) (figure|number)s?\b|\b\d+ ?(k|grand)\b|\bset (me|us) back\b/g, 'price'],
  [/\b(check|test|scan|look|verify)\w*( \w+){0,3} again\b/g, 'retest'],
  [
    /\b(years|how long)( \w+){0,2} (you|your)\b.*\b(been|have)\b.*|\byour (people|guys|hackers|engineers)\b/g,
    'team',
  ],
  [/\bour (data|information|findings|results|secrets)\b/g, 'confidential'],
  [/\b(ring|call|phone) (me|us)( back)?\b/g, 'schedule call'],
  [
    /\b(set ?up|arrange|organi[sz]e|book|line up|(hop|jump|get) on)( \w+){0,2} (call|meeting|chat|zoom|time)\b/g,
    'schedule call',
  ],
  [
    /\b(examples?|samples?|specimens?)( \w+){0,3} (deliverables?|output|findings|results|your work|write ?ups?)\b/g,
    'sample report',
  ],
  [/\bthank(s| you) for (your|the) \w+/g, 'thanks'],
  [/\b(hw|hwo|ho|hoe)(?= (much|many|long)\b)/g, 'how'],
  [/\bre test/g, 'retest'],
  [/\be mail/g, 'email'],
  [/\bwi fi\b/g, 'wifi'],
  [/\b(log|sign)(ging|ing)? in\b/g, 'login'],
  [/\bsign(ing)? up\b/g, 'signup'],
  [/\bset(ting)? up\b/g, 'setup'],
  [/\bwhat (do|does|can) (you|u|your \w+|this \w+)( \w+)? do( for \w+)?$/g, 'services'],
  [/\bwhat (can|do) (you|u) help( \w+)? with\b/g, 'services'],
  [/\bwho (are you( \w+)?|is behind \w+( \w+)?)$/g, 'team'],
  [/\bwho (will |would )?(actually )?(do|does|runs?|performs?|be doing) the \w+/g, 'team'],
  [/\bwhy (should|would) (i|we) (use|hire|trust|go with)\b/g, 'choose'],
  [/\bwhere are (you|u)$/g, 'your office'],
  [/\bget back to (me|us)\b/g, 'reply'],
  [/\b(take|bring|knock)\w*( \w+){0,3} (down|offline)\b/g, 'downtime'],
  [/\b(no|without|zero) (\w+ )?(experience|background)\b/g, 'beginner'],
  [/\bwhat (do|will|would) (you|u) need from (me|us)\b/g, 'prepare'],
  [/\bwhat (do|will|would) (i|we) (actually )?get (at the end|after\w*|back)\b/g, 'deliverables'],
];

/** Questions that are told by their shape. */
export const shapes = {
  howMuch: /\bhow much\b(?! (time|experience|notice|access|knowledge|of))/,
  howLong:
    /\bhow (long|fast|quick\w*|soon|much time|many (days|weeks|hours|months))\b|\b(duration|timeline|timescale|timeframe|turnaround)\b/,
  deadline:
    /\b(deadline|(finish\w*|done|ready|complete\w*) (by|before|in time)|(in|within) \w+ (days|weeks))\b/,
  wantsPerson:
    /\b(human|(real|actual|live) (person|people|agent)|operator|representative)\b|\b(talk|speak|chat) (to|with) (a |an |one of your )?(person|some\w+|experts?|agent|sales|testers?)\b/,
  asksIfAutomated:
    /\b(are (you|u)|is this|am i \w+ (to|with)) (a |an )?(real|bot|robot|ai|human|person|chatgpt|automated)\b(?! (company|firm))/,
  greeting:
    /^(hi+|hello|hey|hiya|howdy|greetings|good (morning|afternoon|evening)|help( me)?)( there)?$/,
  /** Spoken to the firm or about the visitor's own, so it is unlikely to be off the subject. */
  concernsUs: /\b(your|we|our|us|(do|are|will|would) (you|u))\b/,
  concernsVisitor: /\b(i|id|im|ive|my)\b/,
  wantsExplanation: /\b(what (is|are)|whats|explain|how (to|does)|lessons?|labs?|mean|define)\b/,
  aboutPlans: /\b(plans?|subscri\w+|membership|monthly|month|premium|basic|standard)\b/,
  aboutLevel: /\b(beginners?|newbie|novice|new to|prerequisites?|difficult\w*|hard|level)\b/,
  refersBack: /\b(it|that|this)\b/,
  aboutCall: /\b(consult(ation)?s?|call)\b/,
};

export const serviceNames: Record<ServiceId, RegExp> = {
  'web-app-pentesting':
    /\b(web( ?(app\w*|sites?))?|sites?|saas|portal|ecommerce|wordpress|shop|store)\b/,
  'network-pentesting':
    /\b(networks?|infra\w*|firewalls?|wifi|wireless|vpn|servers?|ips|perimeter|internal|external|cloud|aws|azure|gcp)\b/,
  'llm-security': /\b(ai|llms?|chatbots?|gpt|chatgpt|genai)\b/,
  'code-review': /\b((source )?code(base)?( reviews?)?|sast|repo|repository)\b/,
  'api-security':
    /\b(apis?|graphql|grpc|restful|(over|via|using|through) rest|endpoints?|microservices?|backend)\b/,
  'ad-pentesting': /\b(active directory|ad|entra|domain controllers?|windows domain)\b/,
};

/** These name a service too, but only from a buyer: a learner who uses one wants the lesson. */
export const serviceJargon: Partial<Record<ServiceId, RegExp>> = {
  'ad-pentesting':
    /\b(kerber\w+|as ?rep\w*|dcsync|adcs|ntlm|ldap|bloodhound|gpos?|group policy|(golden|silver) tickets?|pass the hash|domain admins?)\b/,
  'api-security': /\b(bola|openapi|swagger|webhooks?)\b/,
  'network-pentesting': /\b(vlans?|subnets?|segmentation|dmz|routers?)\b/,
};

export const courseNames: Record<CourseId, RegExp> = {
  'web-pentesting': /\b(web( ?(app\w*|sites?))?)\b/,
  'mobile-pentesting': /\b(mobile|android|ios|iphone)\b/,
  'network-pentesting': /\b(network(s|ing)?|infra\w*|active directory)\b/,
};

/** Words that fit any question here, and so do not tell one answer from another. */
export const fillerWords = `
  able actually app application available best business check company cover currently cyber
  cybersecurity detail done exactly explain find firm folks good great guy hello help helpful hey hi
  info information interested kind know list long look lot make many mean need new now one people
  possible question quick roughly run security see sort start stuff sure take thing think today
  type typically use usually way wonder work
`;
