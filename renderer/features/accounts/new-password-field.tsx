import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '#shared/accounts/password';
import { PasswordField } from '../../ui/password-field';
import type { TextFieldProps } from '../../ui/text-field';
import { t } from './texts';

export const NewPasswordField = observer(function NewPasswordField({
  label = t.newPassword,
  ...field
}: Omit<TextFieldProps, 'label'> & { label?: string }): ReactNode {
  return (
    <PasswordField
      label={label}
      hint={t.passwordRule(MIN_PASSWORD_LENGTH)}
      autoComplete="new-password"
      {...field}
    />
  );
});
