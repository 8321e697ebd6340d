// Words that play the same part in a message, so that what the examples teach about one carries
// over to the rest. A word stands for all its endings. No group decides anything by itself.

/** Signs that something is wrong. */
export const troubleWords = {
  attack: `
    attack hack intrusion infiltrate exploit compromise breach ransom ransomware hijack deface
    takeover cybercrime victim hit popped rooted phish smishing bruteforce exfil siege foul
    cyberattack intruder infect extort blackmail incident`,
  outsider: `
    someone somebody stranger outsider hacker criminal crook thief thieves gang scammer fraudster
    impostor caller anonymous ex former fired sacked dismissed disgruntled resigned quit else guy
    man unauthorised rogue burglar`,
  theft: `
    steal stole stolen theft nicked snatched robbed mugged burgled pickpocketed taken took leak dump
    expose spill drain empty emptied siphon seized copied scraped harvested sold sale withdrawn withdrawal
    dark darkweb darknet telegram pastebin torrent`,
  damage: `
    encrypt crypted scramble wipe erase delete destroy corrupt tamper sabotage vandalise overwritten
    rewritten rename replace alter modify doctored swap disable purge garbled unreadable unusable
    inaccessible locked hostage poisoned flood hammer overwhelm redirect divert reroute intercept`,
  deceit: `
    fraud fraudulent defraud scam swindle conned trick duped fooled deception forge spoof impersonate
    pretend posing claiming clone lookalike fake bogus deepfake chargeback`,
  stalking:
    'spy stalk harass watched tapped bugged tracker airtag sextortion nudes intimate abuse misuse',
  loss: `
    gone missing lost vanish disappear misplaced mislaid down offline dead frozen halted stopped
    standstill outage unreachable blocked suspended blacklisted kicked shut knocked`,
  oddness: `
    strange weird odd oddly unknown unusual unexpected unexplained unfamiliar unrecognised random
    suspicious suspect dodgy sketchy shady fishy malicious hostile nasty mysterious gibberish nonsense
    garbage itself themselves recognise abnormal spike exploded hidden obfuscated suddenly wrong`,
  malware: `
    malware virus trojan worm spyware stalkerware keylogger backdoor webshell rootkit botnet miner mining
    cryptominer xmrig skimmer beacon implant infostealer wiper mimikatz meterpreter cobalt psexec
    lsass c2 ddos powershell exe macro anydesk teamviewer outbound emotet qakbot persistence`,
  demand:
    'demand threat threaten bitcoin btc monero crypto coins onion tor decrypt decryptor countdown skull padlock unless readme negotiate',
  spam: 'spam junk casino gambling poker betting lottery porn adult viagra pills adverts popup giveaway obscene offensive propaganda',
  faraway:
    'russia russian moscow china chinese korea iran nigeria vietnam romania belarus abroad overseas foreign',
  distress: `
    panic freaking scared frightened afraid terrified desperate crisis disaster catastrophe terrible
    serious trouble alarming mayday 911 omg hurry immediately asap police responder dfir forensics
    containment escalate`,
};

export const otherWords = {
  owner: 'our ours my mine',
  speaker: 'we weve us i ive im me',
  firm: 'you your youre yours u ur',
  they: 'he she they hes shes theyre theyve him them his her their',
  asking: 'what whats how which where when who explain define describe meaning difference',
  auxiliary: 'do does can could will would should',
  negation:
    'not no never cant cannot wont didnt dont doesnt isnt arent wasnt havent unable none nobody without',
  past: 'was were been got had went came became began left gave sent made paid ran fell told said wrote rang broke put',
  supposing: 'if whether hypothetically theory case ever example usually typically generally',
  change: `
    change add create appear turn switch install upload download move transfer wired send post publish
    logged click enter typed approve forward reset remove connect plugged`,
  recency: `
    now today tonight yesterday overnight morning night midnight ago since just currently ongoing
    still keeps already again happening 1am 2am 3am 4am`,
  discovery:
    'found noticed discovered spotted saw seeing seems realised detected flagged alert warning says shows displaying telling complaining think believe',
  extent:
    'all every everything everyone everybody whole entire hundreds thousands millions lots huge',
  machine: `
    server computer pc laptop macbook mac machine workstation desktop host vm phone iphone tablet
    device screen router firewall nas drive disk till terminal camera webcam printer plc scada hmi
    controller system network cluster instance`,
  data: 'file folder document spreadsheet photo picture record data database db backup details contract',
  account: `
    account login password credentials key token mfa 2fa otp admin administrator root mailbox inbox
    email mail outlook gmail o365 m365 icloud instagram facebook whatsapp linkedin twitter tiktok
    snapchat discord`,
  website: 'site website homepage page blog shop store checkout portal domain',
  money: 'money funds cash bank invoice payment payroll salary wages wallet iban deposit savings',
  people:
    'customer client user patient guest parent staff employee colleague supplier vendor friend visitor people ceo cfo boss director',
  stack: `
    aws azure gcp cloud kubernetes docker linux windows java python php node react django rails laravel
    postgres mysql graphql rest saas api app application frontend backend staging wordpress shopify`,
  describing:
    'use run have built based hosted written about around roughly approximately mostly small startup company business firm',
  buying: `
    price cost quote budget estimate rate fee discount proposal scope engagement pentest penetration
    test assess audit review check retest simulate consultation service offer provide hire book
    scanner nessus qualys automated tender`,
  compliance:
    'compliance soc soc2 iso pci hipaa gdpr nis2 dora nist standard attestation questionnaire nda',
  wishing:
    'want like looking interested prefer consider require recommend prevent protect secure harden avoid prepare next annual',
  studying: `
    course lesson lab module exam quiz certificate training learn teach study beginner challenge hint
    exercise practice tutorial academy homework essay class syllabus career`,
  membership:
    'plan subscription subscribe trial premium refund cancel upgrade downgrade renew receipt signup dashboard',
  courtesy: 'hi hello hey thanks thank cheers bye ok okay great good nice',
};
