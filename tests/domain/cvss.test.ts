import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { featuredFinding } from '@/content/sample-report/featured-finding';
import { baseScore, cvssMetrics, formatVector, parseVector, severityOf } from '@/domain/cvss';

const scoreOf = (text) => baseScore(parseVector(text).vector);
const vectors = fc.record(
  Object.fromEntries(
    cvssMetrics.map(({ key, options }) => [key, fc.constantFrom(...options.map((o) => o.value))]),
  ),
  { noNullPrototype: true },
);

describe('scoring a vector', () => {
  it.each([
    ['AV:N/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H', 10],
    ['AV:N/AC:L/PR:L/UI:N/S:C/C:H/I:H/A:H', 9.9],
    ['AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', 9.8],
    ['AV:N/AC:L/PR:H/UI:N/S:C/C:H/I:H/A:H', 9.1],
    ['AV:A/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', 8.8],
    ['AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:H', 8.1],
    ['AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H', 7.8],
    ['AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N', 7.5],
    ['AV:N/AC:L/PR:H/UI:N/S:U/C:H/I:H/A:H', 7.2],
    ['AV:P/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H', 6.8],
    ['AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N', 6.1],
    ['AV:N/AC:L/PR:L/UI:R/S:C/C:L/I:L/A:N', 5.4],
    ['AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N', 3.1],
    ['AV:N/AC:L/PR:N/UI:N/S:C/C:N/I:N/A:N', 0],
  ])('gives %s the score %d', (metrics, score) => {
    expect(scoreOf(`CVSS:3.1/${metrics}`)).toBe(score);
  });

  it('stays from 0 to 10 in tenths, and is 0 only without impact', () => {
    fc.assert(
      fc.property(vectors, (vector) => {
        const score = baseScore(vector);
        expect(String(score)).toMatch(/^(10|\d(\.\d)?)$/);
        expect(score === 0).toBe(vector.C + vector.I + vector.A === 'NNN');
      }),
    );
  });

  it('names the severity on each side of each boundary', () => {
    expect([0, 0.1, 3.9, 4, 6.9, 7, 8.9, 9].map(severityOf).join(' ')).toBe(
      'none low low medium medium high high critical',
    );
  });

  it('agrees with the figures of the finding on the home page', () => {
    expect(featuredFinding.score).toBe(scoreOf(featuredFinding.vector));
    expect(featuredFinding.severity).toBe(severityOf(featuredFinding.score));
  });
});

describe('reading a vector', () => {
  it('reads back what it wrote, in any order and letter case', () => {
    fc.assert(
      fc.property(vectors, (vector) => {
        const [prefix, ...parts] = formatVector(vector).split('/');
        const reordered = [prefix, ...parts.reverse()].join('/').toLowerCase();
        expect(parseVector(` ${reordered} `)).toEqual({ ok: true, vector });
      }),
    );
  });

  it.each([
    ['CVSS:4.0/AV:N', 'A vector starts with CVSS:3.1/.'],
    ['CVSS:3.1/AV:N', 'Attack Complexity (AC) is missing.'],
    ['CVSS:3.1/AV:N/AV:L', 'Attack Vector (AV) is given twice.'],
    ['CVSS:3.1/AV:X', 'Attack Vector (AV) must be one of N, A, L, P.'],
    ['CVSS:3.1/E:F', '"E:F" is not a base metric.'],
  ])('says what is wrong with %s', (text, error) => {
    expect(parseVector(text)).toEqual({ ok: false, error });
  });

  it('gives a vector or an error for any damaged text', () => {
    fc.assert(
      fc.property(vectors, fc.nat(44), fc.string(), (vector, at, junk) => {
        const text = formatVector(vector);
        const result = parseVector(text.slice(0, at) + junk + text.slice(at + 1));
        if (result.ok) expect(baseScore(result.vector)).toBeGreaterThanOrEqual(0);
        else expect(result.error).toMatch(/\.$/);
      }),
    );
  });
});
