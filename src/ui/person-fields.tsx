import type { ComponentProps, ReactNode } from 'react';
import { TextField } from './field';

type PersonFieldProps = Partial<ComponentProps<typeof TextField>>;

export function NameField(props: PersonFieldProps): ReactNode {
  return <TextField label="Name" name="name" autoComplete="name" required {...props} />;
}

export function EmailField(props: PersonFieldProps): ReactNode {
  return (
    <TextField label="Email" name="email" type="email" autoComplete="email" required {...props} />
  );
}
