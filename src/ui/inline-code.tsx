import type { ReactNode } from 'react';

/** Plain text in which backticks mark code. Code breaks only if it is longer than a line. */
export function InlineCode({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code
        key={index}
        className="inline-block max-w-full rounded-sm bg-sunken px-1 text-[0.875em]/snug wrap-anywhere"
      >
        {part}
      </code>
    ),
  );
}
