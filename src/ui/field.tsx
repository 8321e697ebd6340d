import { ChevronDown } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface FieldText {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** Says so beside the label. Fields without it are taken as needed. */
  optional?: boolean;
  className?: string;
}

export interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

interface FieldProps extends FieldText {
  children: (control: ControlProps) => ReactNode;
}

/** Ties a label, a hint and an error to any control. */
export function Field({
  label,
  hint,
  error,
  optional,
  className,
  children,
}: FieldProps): ReactNode {
  const id = useId();
  const descriptions = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean);
  return (
    <div className={className}>
      <div className="mb-1.5 flex items-baseline justify-between gap-3 text-sm">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {optional && <span className="text-muted">Optional</span>}
      </div>
      {children({
        id,
        className: 'control',
        'aria-invalid': error ? true : undefined,
        'aria-describedby': descriptions.join(' ') || undefined,
      })}
      {error && (
        <p id={`${id}-error`} className="mt-1.5 text-sm font-medium text-danger">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

function splitProps<Props extends FieldText>({
  label,
  hint,
  error,
  optional,
  className,
  ...rest
}: Props): [FieldText, Omit<Props, keyof FieldText>] {
  return [{ label, hint, error, optional, className }, rest];
}

export function TextField(props: FieldText & ComponentProps<'input'>): ReactNode {
  const [text, rest] = splitProps(props);
  return <Field {...text}>{(control) => <input dir="auto" {...control} {...rest} />}</Field>;
}

export function TextAreaField(props: FieldText & ComponentProps<'textarea'>): ReactNode {
  const [text, rest] = splitProps(props);
  return (
    <Field {...text}>{(control) => <textarea dir="auto" rows={4} {...control} {...rest} />}</Field>
  );
}

export function SelectField(props: FieldText & ComponentProps<'select'>): ReactNode {
  const [text, rest] = splitProps(props);
  return (
    <Field {...text}>
      {(control) => (
        <div className="relative">
          <select {...control} className="control appearance-none truncate pr-9" {...rest} />
          <ChevronDown className="pointer-events-none absolute inset-y-0 right-3 my-auto text-muted" />
        </div>
      )}
    </Field>
  );
}
