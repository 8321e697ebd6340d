import type { CSSProperties, ReactNode } from 'react';

const MS_PER_CHARACTER = 80;

/** CSS inks the characters in one by one, so typing waits for no script and moves nothing. */
export function TypedHeadline({ text }: { text: string }): ReactNode {
  return (
    <h1 aria-label={text} className="text-display whitespace-pre-line">
      <span
        aria-hidden
        translate="no"
        className="typed"
        style={{ '--per-character': `${MS_PER_CHARACTER}ms` } as CSSProperties}
      >
        {[...text].map((character, index) => (
          <span key={index} style={{ '--at': `${index * MS_PER_CHARACTER}ms` } as CSSProperties}>
            {character}
          </span>
        ))}
      </span>
    </h1>
  );
}
