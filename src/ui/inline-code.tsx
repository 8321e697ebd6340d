import clsx from 'clsx';
import type { ReactNode } from 'react';

/** Code this short fits any column, and is misread when a line ends inside it. */
const UNBROKEN_LENGTH = 16;

/** Plain text in which backticks mark code. */
export function InlineCode({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code
        key={index}
        className={clsx(
          'rounded-sm bg-sunken px-1 text-[0.875em]',
          part.length <= UNBROKEN_LENGTH ? 'whitespace-nowrap' : 'wrap-anywhere',
        )}
      >
        {part}
      </code>
    ),
  );
}
