import fc from 'fast-check';

/** A parser's own words in any order, with noise. It gets further in than plain random text does. */
export const soup = (words) =>
  fc
    .array(fc.oneof(fc.constantFrom(...words.split(' '), ' '), fc.string({ maxLength: 2 })))
    .map((parts) => parts.join(''));
