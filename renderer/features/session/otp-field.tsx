import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Failure } from '../../data/client';
import { TextField, type TextFieldProps } from '../../ui/text-field';
import { t } from './texts';

/** For a code of the authenticator, or a recovery code. */
export const OtpField = observer(function OtpField(field: Omit<TextFieldProps, 'label'>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // A field that has just appeared to ask for a code has nothing wrong in it yet.
  const error = field.autoFocus && !field.value ? undefined : field.error;
  // A refused code is of no more use, so the next one is typed over it.
  useEffect(() => {
    if (error) input.current?.select();
  }, [error]);
  return (
    <TextField
      ref={input}
      label={t.otp}
      hint={t.otpHint}
      autoComplete="one-time-code"
      maxLength={64}
      {...field}
      error={error}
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
