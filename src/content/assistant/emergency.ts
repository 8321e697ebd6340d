// Both lists are read through one slip. Everything else is learned from the folder `examples`.

/** Each gets the emergency reply whatever else is said, unless it is denied ("not urgent"). */
export const alarmWords = 'emergency emergencies urgent urgently sos mayday hotline breached pwned';

/**
 * Each does too, unless the message plainly asks about the subject ("do you teach ransomware
 * analysis?"). The answer to that still leads with the hotline.
 */
export const alarmSubjects = `
  breach breaches hacked ransom ransomware compromised incident incidents hijacked defaced extorted
  extortion blackmail blackmailed blackmailing intruder intruders infected exfiltrated phished
  scammed cyberattack
`;

/** Real words that are one slip from one of those. */
export const lookalikes = `
  beach beaches beached bleach bleached breath breathed breathes broach broached breech hacker hawked
  random injected inflected defamed comprised compromise compromises emergence exhorted pawned pined
  slammed spammed
`;

/** A message made of these alone reports nothing, though reports often open with them. */
export const courtesyWords = `
  hi hello hey hiya there good morning afternoon evening day team everyone thanks thank you so very
  much a lot that thats was is helped helps helpful useful great perfect ok okay cool nice cheers bye
  goodbye
`;
