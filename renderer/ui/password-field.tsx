import { Eye, EyeOff } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { IconButton } from './button';
import { TextField, type TextFieldProps } from './text-field';
import { t } from './texts';

export const PasswordField = observer(function PasswordField(props: TextFieldProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <TextField
      autoCapitalize="none"
      {...props}
      type={shown ? 'text' : 'password'}
      after={
        <IconButton
          icon={shown ? EyeOff : Eye}
          label={shown ? t.hidePassword : t.showPassword}
          size="small"
          onPress={() => setShown(!shown)}
        />
      }
    />
  );
});
