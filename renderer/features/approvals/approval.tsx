import { BellRing } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useRef, type ReactNode } from 'react';
import type { Approvable } from '#shared/desk/approval-calls';
import { call } from '../../data/client';
import type { FormState } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Grid, Row } from '../../ui/layout';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { OtpField, useOtpQuestion } from '../session/otp-field';
import { askManagers } from './ask-managers';
import { t } from './texts';

interface Credentials {
  email: string;
  password: string;
  otp: string;
  /** The form was sent by the button that asks at the managers' own computers. */
  fromAfar: boolean;
}

/** A manager's approval as part of a form: by their password at the desk, or by a request to their computer. */
interface Approval {
  needed: boolean;
  asksOtp: boolean;
  initial: Credentials;
  problemsOf: (values: Credentials) => Partial<Record<keyof Credentials, string | false>>;
  /** Resolves with the id to send along, if one is needed. `note` is for a manager who cannot see the desk. */
  obtain: (values: Credentials, action: Approvable, note?: string) => Promise<number | undefined>;
}

/** A manager approves their own actions, unless it takes a `secondPerson`. */
export function useApproval({ secondPerson = false } = {}): Approval {
  const root = useRoot();
  const needed = !root.session.may('approve') || secondPerson;
  const question = useOtpQuestion();
  return {
    needed,
    asksOtp: question.asked,
    initial: { email: '', password: '', otp: '', fromAfar: false },
    problemsOf: ({ email, password, fromAfar }) =>
      needed && !fromAfar
        ? { email: !email.trim() && common.required, password: !password && common.required }
        : {},
    async obtain({ email, password, otp, fromAfar }, action, note = '') {
      if (!needed) return undefined;
      if (fromAfar) return askManagers(root, action, note);
      return (await question.tries(call('desk.approve', { body: { email, password, otp, action } }))).id;
    },
  };
}

/** The password has no "show" button: it is typed in front of the cashier. */
export const ApprovalFields = observer(function ApprovalFields({
  approval,
  form,
  autoFocus,
}: {
  approval: Approval;
  form: Pick<FormState<Credentials>, 'field'>;
  autoFocus?: boolean;
}): ReactNode {
  const askButton = useRef<HTMLButtonElement>(null);
  if (!approval.needed) return null;
  const otp = form.field('otp');
  // A form takes its values at the moment that it is sent.
  function askFromAfar(): void {
    const { onChange } = form.field('fromAfar');
    onChange(true);
    askButton.current?.form?.requestSubmit();
    onChange(false);
  }
  return (
    <>
      <Grid columns={2} align="start">
        <TextField label={t.managerEmail} type="email" autoFocus={autoFocus} {...form.field('email')} />
        <TextField label={t.managerPassword} type="password" {...form.field('password')} />
      </Grid>
      {approval.asksOtp && <OtpField autoFocus {...otp} />}
      <Row>
        <Text tone="neutral">{t.notHere}</Text>
        <Button ref={askButton} size="small" icon={BellRing} onPress={askFromAfar}>
          {t.ask}
        </Button>
      </Row>
    </>
  );
});
