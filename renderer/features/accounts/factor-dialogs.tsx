import { Download } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { Dialog, FormDialog } from '../../ui/dialog';
import { Grow, Row, Stack } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { modal } from '../../ui/modal-store';
import { PasswordField } from '../../ui/password-field';
import { saveFile } from '../../ui/save-file';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { OtpField } from '../session/otp-field';
import { t } from './factor-texts';
import styles from './factor.module.css';

/** In place of the dialog that led to it, which would take the focus away if it closed afterwards. */
function goOnTo(dialog: ReactNode): void {
  modal.closeAll();
  modal.open(dialog);
}

const RecoveryCodesDialog = observer(function RecoveryCodesDialog({ codes }: { codes: string[] }): ReactNode {
  const { can } = useRoot().state;
  const close = useCloseModal();
  const text = `${codes.join('\n')}\n`;
  const file = { name: 'recovery-codes.txt', type: 'text/plain', bytes: new TextEncoder().encode(text) };
  return (
    <Dialog title={t.recovery.title} description={t.recovery.hint}>
      <ul className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>
            <Text mono nowrap>
              {code}
            </Text>
          </li>
        ))}
      </ul>
      <Row>
        {can.saveFiles && (
          <>
            <Button icon={Download} onPress={() => saveFile(file)}>
              {t.recovery.saveFile}
            </Button>
            <CopyButton text={text} label={t.recovery.title} />
          </>
        )}
        <Grow />
        <Button variant="primary" onPress={close}>
          {t.recovery.kept}
        </Button>
      </Row>
    </Dialog>
  );
});

const PairingDialog = observer(function PairingDialog({ uri }: { uri: string }): ReactNode {
  const secret = new URLSearchParams(uri.slice(uri.indexOf('?'))).get('secret') ?? '';
  const form = useForm({
    initial: { code: '' },
    required: ['code'],
    async submit(body) {
      const { recoveryCodes } = await call('users.confirmTotp', { body });
      goOnTo(<RecoveryCodesDialog codes={recoveryCodes} />);
    },
  });
  return (
    <FormDialog title={t.title} description={t.scan} submitLabel={t.turnOn} form={form}>
      <div className={styles.pairing}>
        <QRCodeSVG className={styles.qr} value={uri} title={t.qr} marginSize={3} />
        <Stack gap={0.5}>
          <Text tone="neutral">{t.orType}</Text>
          <Row nowrap>
            <Text mono>{secret.replace(/.{4}(?!$)/g, '$& ')}</Text>
            <CopyButton text={secret} label={t.secret} />
          </Row>
        </Stack>
      </div>
      <TextField
        label={t.code}
        hint={t.othersEnd}
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={7}
        autoFocus
        {...form.field('code')}
      />
    </FormDialog>
  );
});

/** The first of three steps: the password, the phone, the recovery codes. */
export const EnrolDialog = observer(function EnrolDialog(): ReactNode {
  const form = useForm({
    initial: { password: '' },
    required: ['password'],
    submit: async (body) => goOnTo(<PairingDialog {...await call('users.enrolTotp', { body })} />),
  });
  return (
    <FormDialog title={t.title} description={t.passwordFirst} submitLabel={t.next} form={form}>
      <PasswordField
        label={common.password}
        autoComplete="current-password"
        autoFocus
        {...form.field('password')}
      />
    </FormDialog>
  );
});

interface ProofProps {
  title: string;
  description: string;
  submitLabel: string;
  danger?: boolean;
  submit: (proof: { password: string; otp: string }) => Promise<unknown>;
}

const ProofDialog = observer(function ProofDialog({ submit, ...dialog }: ProofProps): ReactNode {
  const form = useForm({ initial: { password: '', otp: '' }, required: ['password', 'otp'], submit });
  return (
    <FormDialog {...dialog} form={form}>
      <PasswordField
        label={common.password}
        autoComplete="current-password"
        autoFocus
        {...form.field('password')}
      />
      <OtpField {...form.field('otp')} />
    </FormDialog>
  );
});

export function askToRenewCodes(): void {
  modal.open(
    <ProofDialog
      title={t.recovery.renew}
      description={t.recovery.renewHint}
      submitLabel={t.next}
      submit={async (body) => {
        const { recoveryCodes } = await call('users.renewRecoveryCodes', { body });
        goOnTo(<RecoveryCodesDialog codes={recoveryCodes} />);
      }}
    />,
  );
}

export function askToTurnOff(required: boolean): void {
  modal.open(
    <ProofDialog
      title={t.turnOffTitle}
      description={required ? t.turnOffRequired : t.turnOffHint}
      submitLabel={t.turnOff}
      danger
      submit={(body) => call('users.turnOffTotp', { body })}
    />,
  );
}
