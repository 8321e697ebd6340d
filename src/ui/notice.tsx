import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  neutral: 'border-line-strong bg-sunken',
  success: 'border-accent bg-accent-soft',
  danger: 'border-danger bg-danger/8',
};

interface NoticeProps extends Omit<ComponentProps<'div'>, 'title'> {
  tone?: keyof typeof TONES;
  title?: ReactNode;
}

/** Pass `role="alert"` or `role="status"` when it appears in answer to an action. */
export function Notice({
  tone = 'neutral',
  title,
  className,
  children,
  ...props
}: NoticeProps): ReactNode {
  return (
    <div className={clsx('border-l-2 px-4 py-3 text-sm/6', TONES[tone], className)} {...props}>
      {title && <p className="font-semibold">{title}</p>}
      {children}
    </div>
  );
}
