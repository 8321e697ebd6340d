import { useState } from 'react';
import { flushSync } from 'react-dom';

export type FieldErrors<Name extends string> = Partial<Record<Name, string>>;

interface FieldErrorState<Name extends string> {
  errors: FieldErrors<Name>;
  /** Shows the errors and focuses the first field that has one. Returns whether there was any. */
  showErrors: (form: HTMLFormElement, errors: FieldErrors<Name>) => boolean;
}

export function useFieldErrors<Name extends string>(): FieldErrorState<Name> {
  const [errors, setErrors] = useState<FieldErrors<Name>>({});

  function showErrors(form: HTMLFormElement, found: FieldErrors<Name>): boolean {
    // The message must be in the page before focus lands, or a screen reader misses it.
    flushSync(() => setErrors(found));
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    return Object.values(found).some(Boolean);
  }

  return { errors, showErrors };
}
