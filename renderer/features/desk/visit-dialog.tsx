import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useRoot, type Root } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { useCloseModal } from '../../ui/modal-host';
import { modal } from '../../ui/modal-store';
import { TextField } from '../../ui/text-field';
import { readClaimReference, type ClaimReference } from '../claims/claim-reference';
import { useScans } from '../claims/scans';
import { DeskStore } from './desk-store';
import { ScannedCode } from './scanned-code';
import { canServe, ServeDialog } from './serve-dialog';
import { t } from './texts';

/** A booking that waits for cash is served over whatever page is open. Any other claim opens its own. */
export async function openVisit(
  root: Root,
  { number, pickupCode }: ClaimReference,
  onFound?: () => void,
): Promise<void> {
  const { uuid } = await call('desk.visit', { params: { number } });
  root.store(ScannedCode).keep(uuid, pickupCode);
  const claim = await call('desk.claim', { params: { uuid } });
  onFound?.();
  if (canServe(claim) && root.store(DeskStore).shift) modal.open(<ServeDialog claim={claim} />);
  else await root.navigate(`/desk/claims/${uuid}`);
}

export const VisitDialog = observer(function VisitDialog(): ReactNode {
  const root = useRoot();
  const close = useCloseModal();
  const form = useForm({
    initial: { number: '' },
    validate: ({ number }) => ({ number: !readClaimReference(number) && t.notANumber }),
    submit({ number }) {
      const reference = readClaimReference(number);
      // It closes before the booking's dialog opens, or it would take the focus from that one.
      return reference && openVisit(root, reference, close);
    },
  });
  useScans(({ number, pickupCode }) => {
    form.set('number', `${number}-${pickupCode}`);
    void form.submit();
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
