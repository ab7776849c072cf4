import type { ComponentProps, ReactNode } from 'react';
import type { Binding } from '../data/form-state';
import { Field, type FieldProps } from './field';

type Native<E extends 'input' | 'textarea'> = Omit<
  ComponentProps<E>,
  'value' | 'onChange' | 'className' | 'id'
>;

export interface TextFieldProps extends FieldProps, Binding<string>, Native<'input'> {
  before?: ReactNode;
  after?: ReactNode;
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  before,
  after,
  onChange,
  ...input
}: TextFieldProps): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, before, after }}>
      {(control) => (
        <input
          autoComplete="off"
          spellCheck={false}
          autoCorrect="off"
          {...input}
          {...control}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  onChange,
  ...area
}: FieldProps & Binding<string> & Native<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <textarea rows={3} {...area} {...control} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}
