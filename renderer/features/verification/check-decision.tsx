import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { StaffCheck } from '#shared/verification/calls';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { Button } from '../../ui/button';
import { askToConfirm } from '../../ui/confirm';
import { DateField } from '../../ui/date-field';
import { FormDialog } from '../../ui/dialog';
import { Grid, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { t as gate } from './gate-texts';
import { t } from './texts';

interface Props {
  check: StaffCheck;
  onChange: (check: StaffCheck) => void;
}

const ApproveDialog = observer(function ApproveDialog({
  check: { claim, payout },
  onChange,
}: Props): ReactNode {
  const { uuid, get } = claim;
  const seen = { amount: get, ...payout };
  const form = useForm({
    initial: { name: '', document: '', expiresOn: '', note: '' },
    required: ['name'],
    async submit({ name, document, expiresOn, note }) {
      const identity = { name, document: document.trim() || undefined, expiresOn: expiresOn || undefined };
      onChange(await call('desk.approveCheck', { params: { uuid }, body: { note, identity, seen } }));
    },
  });
  return (
    <FormDialog title={t.title} description={t.desk.approveHint} submitLabel={t.desk.approve} form={form}>
      {payout?.holder && <Notice tone="neutral">{gate.holderIs(payout.holder)}</Notice>}
      <TextField
        label={gate.name}
        hint={gate.nameHint}
        maxLength={200}
        autoFocus
        {...form.field('name', 'identity.name')}
      />
      <Grid columns={2} align="start">
        <TextField label={gate.document} maxLength={100} {...form.field('document', 'identity.document')} />
        <DateField label={gate.expiresOn} {...form.field('expiresOn', 'identity.expiresOn')} />
      </Grid>
      <TextField label={t.desk.seen} hint={t.desk.seenHint} maxLength={500} {...form.field('note')} />
    </FormDialog>
  );
});

export const CheckDecision = observer(function CheckDecision({ check, onChange }: Props): ReactNode {
  const { uuid } = check.claim;
  const askWhy = (name: 'desk.askAgain' | 'desk.rejectCheck', label: string, description: string): void =>
    askToConfirm({
      title: label,
      description,
      submitLabel: label,
      danger: name === 'desk.rejectCheck',
      withReason: true,
      run: async (reason) => onChange(await call(name, { params: { uuid }, body: { reason } })),
    });
  return (
    <Row>
      <Button
        variant="primary"
        onPress={() => modal.open(<ApproveDialog check={check} onChange={onChange} />)}
      >
        {t.desk.approve}
      </Button>
      <Button onPress={() => askWhy('desk.askAgain', t.desk.askAgain, t.desk.askAgainHint)}>
        {t.desk.askAgain}
      </Button>
      <Button variant="quiet" onPress={() => askWhy('desk.rejectCheck', t.desk.reject, t.desk.rejectHint)}>
        {t.desk.reject}
      </Button>
    </Row>
  );
});
