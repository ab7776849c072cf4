import { Keyboard as KeyboardIcon, Lock } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { call, Failure } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button, IconButton } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { Form, SubmitButton } from '../../ui/form';
import { PasswordField } from '../../ui/password-field';
import { OtpField } from '../session/otp-field';
import { Corner, Cover, CoverMessage } from './cover';
import { Keyboard } from './keyboard';
import { ExitButton } from './kiosk-buttons';
import { t } from './texts';

/** Without an `owner` it asks for the e-mail too. */
const UnlockForm = observer(function UnlockForm({ owner }: { owner?: string }): ReactNode {
  // A right password leaves the screen while the code is awaited, so that the next person cannot reveal it.
  const [awaitsCode, setAwaitsCode] = useState(false);
  const form = useForm({
    initial: { email: owner ?? '', password: '', otp: '' },
    required: ['email', 'password'],
    submit: (credentials) =>
      call('/front-api/kiosk/unlock', credentials).catch((thrown: unknown) => {
        const lacksCode = 'otp' in Failure.from(thrown).fields;
        setAwaitsCode(lacksCode);
        // A nearly right one must not be revealed either.
        if (!lacksCode) for (const name of ['password', 'otp'] as const) form.set(name, '');
        throw thrown;
      }),
  });
  const otp = form.field('otp');
  return (
    <Form form={form}>
      {!owner && <EmailField autoFocus {...form.field('email')} />}
      {awaitsCode ? (
        <OtpField autoFocus {...otp} />
      ) : (
        <PasswordField label={common.password} autoFocus={Boolean(owner)} {...form.field('password')} />
      )}
      <SubmitButton wide>{t.unlock}</SubmitButton>
    </Form>
  );
});

export const LockScreen = observer(function LockScreen(): ReactNode {
  const owner = useRoot().session.user?.email;
  const [takingOver, setTakingOver] = useState(false);
  const [hasKeyboard, setHasKeyboard] = useState(false);
  return (
    <Cover label={t.locked}>
      <CoverMessage sign={<Lock />} title={t.locked}>
        <p>
          <strong>{owner}</strong>
          <br />
          {takingOver ? t.takeOverHint : t.lockedHint}
        </p>
        <UnlockForm key={String(takingOver)} owner={takingOver ? undefined : owner} />
        <Button variant="quiet" wide onPress={() => setTakingOver(!takingOver)}>
          {takingOver ? common.back : t.takeOver}
        </Button>
      </CoverMessage>
      <Corner>
        {/* For a kiosk that has no other keyboard. */}
        <IconButton
          icon={KeyboardIcon}
          label={t.keyboard}
          aria-pressed={hasKeyboard}
          preventFocusOnPress
          onPress={() => setHasKeyboard(!hasKeyboard)}
        />
        <ExitButton />
      </Corner>
      {hasKeyboard && <Keyboard />}
    </Cover>
  );
});
