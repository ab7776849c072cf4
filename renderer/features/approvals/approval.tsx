import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Approvable } from '#shared/desk/approval-calls';
import { call } from '../../data/client';
import type { Binding } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Grid, Stack } from '../../ui/layout';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { OtpField, useOtpQuestion } from '../session/otp-field';
import { askManagers } from './ask-managers';
import { t } from './texts';

interface Credentials {
  email: string;
  password: string;
  otp: string;
}

/** A manager's approval as part of a form: by their password at the desk or, if its fields are left empty, by a request. */
interface Approval {
  needed: boolean;
  asksOtp: boolean;
  initial: Credentials;
  problemsOf: (values: Credentials) => Partial<Record<keyof Credentials, string | false>>;
  /** The form's own label, unless submitting would send a request. */
  submitLabel: (values: Credentials, own: string) => string;
  /** Resolves with the id to send along, if one is needed. `note` is for a manager who cannot see the desk. */
  obtain: (values: Credentials, action: Approvable, note?: string) => Promise<number | undefined>;
}

const isBlank = ({ email, password }: Credentials): boolean => !email.trim() && !password;

/** A manager approves their own actions, unless it takes a `secondPerson`. */
export function useApproval({ secondPerson = false } = {}): Approval {
  const needed = !useRoot().session.may('approve') || secondPerson;
  const question = useOtpQuestion();
  return {
    needed,
    asksOtp: question.asked,
    initial: { email: '', password: '', otp: '' },
    problemsOf: (values) =>
      isBlank(values)
        ? {}
        : { email: !values.email.trim() && common.required, password: !values.password && common.required },
    submitLabel: (values, own) => (needed && isBlank(values) ? t.ask : own),
    async obtain(values, action, note = '') {
      if (!needed) return undefined;
      if (isBlank(values)) return askManagers(action, note);
      const { email, password, otp } = values;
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
  form: { field(name: keyof Credentials): Binding<string> };
  autoFocus?: boolean;
}): ReactNode {
  if (!approval.needed) return null;
  const otp = form.field('otp');
  return (
    <>
      <Stack gap={0.5}>
        <Grid columns={2} align="start">
          <TextField label={t.managerEmail} type="email" autoFocus={autoFocus} {...form.field('email')} />
          <TextField label={t.managerPassword} type="password" {...form.field('password')} />
        </Grid>
        <Text tone="neutral" size="small">
          {t.eitherWay}
        </Text>
      </Stack>
      {approval.asksOtp && <OtpField autoFocus {...otp} />}
    </>
  );
});
