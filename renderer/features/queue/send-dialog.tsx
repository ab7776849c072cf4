import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { askToConfirm } from '../../ui/confirm';
import { FormDialog } from '../../ui/dialog';
import type { Submittable } from '../../ui/form';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import type { Job } from './job';
import { t } from './send-texts';
import { t as queue } from './texts';

interface Props {
  job: Pick<Job, 'standing'>;
  title: string;
  /** Says to send the money. */
  hint: string;
  /** How much, and where to. */
  order: ReactNode;
  submitLabel: string;
  form: Submittable;
  /** The fields of the record. */
  children?: ReactNode;
}

/** Says to send money only while the job is the reader's. Its form stays, for money that has already left. */
export const SendDialog = observer(function SendDialog({
  job,
  hint,
  order,
  children,
  ...dialog
}: Props): ReactNode {
  const now = job.standing();
  const standing = dialog.form.pending && now !== 'sent' ? 'mine' : now;
  return (
    <FormDialog {...dialog} description={standing === 'mine' && hint} noFields={!children}>
      {standing === 'mine' ? (
        order
      ) : (
        <Notice tone="danger" title={t.halt}>
          {t.why[standing]}
        </Notice>
      )}
      {children}
    </FormDialog>
  );
});

/** Opens a job's dialog. Only its cashier knows whether the money has left, so closing it with no record asks. */
export function openJob(job: Job, dialog: (onRecorded: () => void) => ReactNode): void {
  let recorded = false;
  // It replaces the dialog that led to it, which would take the focus away if it closed afterwards.
  modal.closeAll();
  modal.open(
    dialog(() => (recorded = true)),
    () => {
      if (recorded || ['lost', 'sent'].includes(job.standing())) return;
      askToConfirm({
        title: t.leaving.title,
        description: t.leaving.text,
        submitLabel: queue.action.release,
        dismissLabel: t.leaving.keep,
        run: job.release,
      });
    },
  );
}
