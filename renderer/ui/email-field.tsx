import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { common } from '../i18n/common';
import { t } from './field-texts';
import { TextField, type TextFieldProps } from './text-field';

/** For a form's `validate`. It catches slips of the hand; the service has the last word. */
export function emailProblem(typed: string): string | undefined {
  return /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(typed.trim()) ? undefined : t.badEmail;
}

export const EmailField = observer(function EmailField({
  label = common.email,
  ...field
}: Omit<TextFieldProps, 'label'> & { label?: string }): ReactNode {
  return (
    <TextField
      label={label}
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      maxLength={254}
      {...field}
    />
  );
});
