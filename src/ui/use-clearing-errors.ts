import { useState } from 'react';
import { useFieldErrors, type FieldErrors } from './use-field-errors';

interface ClearingErrors {
  errors: FieldErrors<string>;
  showErrors: (form: HTMLFormElement, errors: FieldErrors<string>) => boolean;
  clearError: (name: string) => void;
}

/** `useFieldErrors`, for a form that drops a field's message as soon as the field is edited. */
export function useClearingErrors(): ClearingErrors {
  const { errors, showErrors } = useFieldErrors<string>();
  const [edited, setEdited] = useState<string[]>([]);
  return {
    errors: Object.fromEntries(Object.entries(errors).filter(([name]) => !edited.includes(name))),
    showErrors(form, found) {
      setEdited([]);
      return showErrors(form, found);
    },
    clearError: (name) => setEdited((names) => (names.includes(name) ? names : [...names, name])),
  };
}
