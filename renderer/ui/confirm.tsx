import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useForm } from '../data/form-state';
import type { Send } from '../data/intention';
import { common } from '../i18n/common';
import { FormDialog } from './dialog';
import { modal } from './modal-store';
import { TextField } from './text-field';

interface Question {
  title: string;
  /** What will follow, and whether it can be undone. */
  description?: ReactNode;
  submitLabel: string;
  dismissLabel?: string;
  danger?: boolean;
  /** Asks for a reason, which `run` is given. */
  withReason?: boolean;
  /** A failure is shown in the dialog, which stays open. */
  run: (reason: string, send: Send) => unknown;
}

const ConfirmDialog = observer(function ConfirmDialog({ withReason, run, ...dialog }: Question): ReactNode {
  const form = useForm({
    initial: { reason: '' },
    required: withReason ? ['reason'] : [],
    submit: ({ reason }, send) => run(reason, send),
  });
  return (
    <FormDialog {...dialog} form={form}>
      {withReason && <TextField label={common.reason} maxLength={500} autoFocus {...form.field('reason')} />}
    </FormDialog>
  );
});

export function askToConfirm(question: Question): void {
  modal.open(<ConfirmDialog {...question} />);
}
