import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Undoing } from '#shared/claims/staff-calls';
import { useForm } from '../../data/form-state';
import type { Send } from '../../data/intention';
import { common } from '../../i18n/common';
import { Checkbox } from '../../ui/checkbox';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { TextField } from '../../ui/text-field';
import { t } from './texts';

interface Props {
  action: 'void-receipt' | 'reverse';
  /** What is undone, where the page has more than one. */
  sum?: string;
  run: (undoing: Undoing, send: Send) => unknown;
}

const UndoDialog = observer(function UndoDialog({ action, sum, run }: Props): ReactNode {
  const form = useForm({ initial: { reason: '', overdraw: false }, required: ['reason'], submit: run });
  return (
    <FormDialog
      title={sum ? `${t.action[action]} ${sum}` : t.action[action]}
      description={t.effect[action]}
      submitLabel={t.action[action]}
      danger
      form={form}
    >
      <TextField label={common.reason} maxLength={500} autoFocus {...form.field('reason')} />
      {(form.values.overdraw || form.failure?.code === 'till_overdrawn') && (
        <Checkbox label={t.overdraw} hint={t.overdrawHint} {...form.field('overdraw')} />
      )}
    </FormDialog>
  );
});

export function askToUndo(question: Props): void {
  modal.open(<UndoDialog {...question} />);
}
