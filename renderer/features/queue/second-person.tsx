import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Sending } from '#shared/desk/approval-calls';
import { Failure } from '../../data/client';
import { useForm } from '../../data/form-state';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/dialog';
import { Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { modal } from '../../ui/modal-store';
import { ApprovalFields, useApproval } from '../approvals/approval';
import { RequestFacts, titleOf } from '../approvals/request-facts';
import { t } from './send-texts';

interface Ways {
  /** Takes the job again, now that it is approved. */
  goOn: () => Promise<unknown>;
  /** Opens the form for a transfer that has left all the same. */
  recordSent?: (sending: Sending) => void;
}

const SecondPersonDialog = observer(function SecondPersonDialog({
  sending,
  why,
  goOn,
  recordSent,
}: Ways & { sending: Sending; why: string }): ReactNode {
  const close = useCloseModal();
  const approval = useApproval({ secondPerson: true });
  const form = useForm({
    initial: approval.initial,
    validate: approval.problemsOf,
    async submit(values) {
      await approval.obtain(values, sending);
      await goOn();
    },
  });
  return (
    <FormDialog
      title={titleOf(sending)}
      description={why}
      submitLabel={t.next}
      dismissLabel={t.leaveToColleague}
      form={form}
    >
      <RequestFacts action={sending} />
      <ApprovalFields approval={approval} form={form} autoFocus />
      {recordSent && sending.account && (
        <Row>
          <Button
            variant="quiet"
            size="small"
            onPress={() => {
              close();
              recordSent(sending);
            }}
          >
            {t.alreadySent}
          </Button>
        </Row>
      )}
    </FormDialog>
  );
});

/** Resolves with what was taken, or with nothing if the take needs a second person: a dialog then offers the `ways` on. */
export async function unlessSecondPerson<T>(take: Promise<T>, ways: Ways): Promise<T | undefined> {
  try {
    return await take;
  } catch (thrown) {
    if (!(thrown instanceof Failure) || thrown.code !== 'second_person_required') throw thrown;
    const { action } = thrown.reply as { action?: Sending };
    if (!action) throw thrown;
    modal.closeAll();
    modal.open(<SecondPersonDialog sending={action} why={thrown.message} {...ways} />);
    return undefined;
  }
}
