import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useRoot, type Root } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { useCloseModal } from '../../ui/modal-host';
import { TextField } from '../../ui/text-field';
import { readClaimReference, type ClaimReference } from '../claims/claim-reference';
import { useScans } from '../claims/scans';
import { ScannedCode } from './scanned-code';
import { t } from './texts';

export async function openVisit(root: Root, { number, pickupCode }: ClaimReference): Promise<void> {
  const { uuid } = await call('desk.visit', { params: { number } });
  root.store(ScannedCode).keep(uuid, pickupCode);
  await root.navigate(`/desk/claims/${uuid}`);
}

export const VisitDialog = observer(function VisitDialog(): ReactNode {
  const root = useRoot();
  const form = useForm({
    initial: { number: '' },
    validate: ({ number }) => ({ number: !readClaimReference(number) && t.notANumber }),
    submit({ number }) {
      const reference = readClaimReference(number);
      return reference && openVisit(root, reference);
    },
  });
  const close = useCloseModal();
  useScans(async ({ number, pickupCode }) => {
    form.set('number', `${number}-${pickupCode}`);
    if (await form.submit()) close();
  });
  return (
    <FormDialog title={t.visit} submitLabel={t.find} form={form}>
      <TextField
        label={t.visitNumber}
        hint={t.visitHint}
        maxLength={40}
        autoFocus
        {...form.field('number')}
      />
    </FormDialog>
  );
});
