import {
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { takeOverPrerendered } from './prerendered-form';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: (form: HTMLFormElement) => void;
}

/**
 * Safe to use before the scripts arrive. `method="dialog"` makes an early submit go nowhere, so
 * no text is lost or put in the address. The script in index.html marks it, and it is replayed
 * here. Keep the fields uncontrolled, so that hydration leaves their text alone.
 */
export function Form({ onSubmit, ref, ...props }: FormProps): ReactNode {
  const formRef = useRef<HTMLFormElement>(null);
  useImperativeHandle(ref, () => formRef.current as HTMLFormElement);

  useLayoutEffect(() => takeOverPrerendered(formRef.current as HTMLFormElement), []);

  useEffect(() => {
    const form = formRef.current;
    if (form && 'submittedEarly' in form) queueMicrotask(() => form.requestSubmit());
  }, []);

  return (
    <form
      ref={formRef}
      method="dialog"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
      {...props}
    />
  );
}
