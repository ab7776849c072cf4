import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Approvable } from '#shared/desk/calls';
import { call } from '../../data/client';
import type { Binding } from '../../data/form-state';
import { useRoot } from '../../stores/root';
import { Grid } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { t } from './texts';

interface Credentials {
  email: string;
  password: string;
}

interface Approval {
  initial: Credentials;
  required: (keyof Credentials)[];
  /** Resolves with the id to send along. A manager approves their own, and needs none. */
  obtain: (credentials: Credentials, action: Approvable) => Promise<number | undefined>;
}

export function useApproval(): Approval {
  const needed = !useRoot().session.may('approve');
  return {
    initial: { email: '', password: '' },
    required: needed ? ['email', 'password'] : [],
    obtain: async ({ email, password }, action) =>
      needed ? (await call('desk.approve', { body: { email, password, action } })).id : undefined,
  };
}

/** The password has no "show" button: it is typed in front of the cashier. */
export const ApprovalFields = observer(function ApprovalFields({
  email,
  password,
}: Record<keyof Credentials, Binding<string>>): ReactNode {
  if (useRoot().session.may('approve')) return null;
  return (
    <Grid columns={2} align="start">
      <TextField label={t.managerEmail} type="email" {...email} />
      <TextField label={t.managerPassword} type="password" {...password} />
    </Grid>
  );
});
