import type { ReactNode } from 'react';

/** Plain text in which backticks mark code. */
export function InlineCode({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="rounded-sm bg-sunken px-1 text-[0.875em] wrap-anywhere">
        {part}
      </code>
    ),
  );
}
