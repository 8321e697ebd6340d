import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';
import { EnquiryForm } from './enquiry-form';
import { contactRules } from './form-rules';
import type { CarriedProps } from './use-carried';

export function ContactForm(props: CarriedProps): ReactNode {
  return (
    <EnquiryForm {...props} rules={contactRules} label="Contact" submitLabel="Send Message">
      {(errors) => (
        <>
          <TextField label="Name" name="name" autoComplete="name" required error={errors.name} />
          <TextField
            label="Email"
            name="email"
            type="email"
            autoComplete="email"
            required
            error={errors.email}
          />
          <TextField
            label="Subject"
            name="subject"
            required
            error={errors.subject}
            className="sm:col-span-2"
          />
        </>
      )}
    </EnquiryForm>
  );
}
