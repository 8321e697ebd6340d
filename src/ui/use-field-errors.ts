import { useState } from 'react';
import { flushSync } from 'react-dom';

export type FieldErrors<Name extends string> = Partial<Record<Name, string>>;

interface FieldErrorState<Name extends string> {
  errors: FieldErrors<Name>;
  /** Shows the errors and focuses the first field that has one. Returns whether there was any. */
  showErrors: (form: HTMLFormElement, errors: FieldErrors<Name>) => boolean;
  /** Drops one field's message, for when that field is edited. */
  clearError: (name: Name) => void;
}

export function useFieldErrors<Name extends string = string>(): FieldErrorState<Name> {
  const [errors, setErrors] = useState<FieldErrors<Name>>({});

  function showErrors(form: HTMLFormElement, found: FieldErrors<Name>): boolean {
    // The message must be in the page before focus lands, or a screen reader misses it.
    flushSync(() => setErrors(found));
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    return Object.values(found).some(Boolean);
  }

  function clearError(name: Name): void {
    setErrors((shown) => (shown[name] ? { ...shown, [name]: undefined } : shown));
  }

  return { errors, showErrors, clearError };
}
