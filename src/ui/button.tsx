import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent hover:bg-ink hover:text-page',
  secondary: 'border-line-strong text-ink hover:bg-sunken',
  ghost: 'border-transparent text-ink hover:bg-sunken',
  danger: 'border-danger text-danger hover:bg-danger hover:text-page',
};

const SIZES = {
  sm: 'min-h-9 px-3 py-1 text-sm',
  md: 'min-h-11 px-4.5 py-2',
  lg: 'min-h-13 px-6 py-2.5',
  icon: 'size-10 shrink-0',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ variant = 'secondary', size = 'md', className }: Look = {}): string {
  return clsx('button', VARIANTS[variant], SIZES[size], className);
}

export type ButtonProps = Look & ComponentProps<'button'>;

export function Button({ variant, size, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

/** Leads to a page of this app. */
export function ButtonLink({ variant, size, className, ...props }: Look & LinkProps): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}

/** Leads out of the app: mail, phone, a file or another site. */
export function ButtonAnchor({
  variant,
  size,
  className,
  children,
  ...props
}: Look & ComponentProps<'a'>): ReactNode {
  return (
    <a className={buttonClass({ variant, size, className })} {...props}>
      {children}
    </a>
  );
}
