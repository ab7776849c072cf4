import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { Failure } from '../../data/client';
import { TextField, type TextFieldProps } from '../../ui/text-field';
import { t } from './texts';

/** For a code of the authenticator, or a recovery code. */
export const OtpField = observer(function OtpField(field: Omit<TextFieldProps, 'label'>): ReactNode {
  return (
    <TextField
      label={t.otp}
      hint={t.otpHint}
      autoComplete="one-time-code"
      maxLength={64}
      // A refused code is of no more use, so the next one is typed over it.
      onFocus={(event) => event.target.select()}
      {...field}
    />
  );
});

/** Only the service knows who has a second factor. A form shows its field once a sign-in that it `tries` has asked for it. */
export function useOtpQuestion(): { asked: boolean; tries: <T>(signIn: Promise<T>) => Promise<T> } {
  const [asked, setAsked] = useState(false);
  return {
    asked,
    tries: (signIn) =>
      signIn.catch((thrown: unknown) => {
        if (thrown instanceof Failure && thrown.code === 'otp_required') setAsked(true);
        throw thrown;
      }),
  };
}
