import { X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading } from 'react-aria-components';
import { common } from '../i18n/common';
import { Button, IconButton } from './button';
import { Form, SubmitButton, type Submittable } from './form';
import { Actions } from './layout';
import { useCloseModal } from './modal-host';
import styles from './dialog.module.css';

interface Props {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** The frame of what `modal.open` shows. */
export const Dialog = observer(function Dialog({ title, description, wide, children }: Props): ReactNode {
  const close = useCloseModal();
  return (
    <AriaDialog className={styles.dialog} data-wide={wide || undefined}>
      <div className={styles.head}>
        <Heading slot="title">{title}</Heading>
        {description && <p>{description}</p>}
      </div>
      {children}
      <div className={styles.close}>
        <IconButton icon={X} label={common.close} size="small" onPress={close} />
      </div>
    </AriaDialog>
  );
});

interface FormDialogProps extends Props {
  form: Submittable;
  /** Says what will happen: "Pay out", not "OK". */
  submitLabel: string;
  /** In place of "Cancel", where that could be taken for the action itself. */
  dismissLabel?: string;
  danger?: boolean;
  /** There is nothing to fill in, so the focus starts on the button. */
  noFields?: boolean;
}

/** A dialog around one form. It closes once the form is accepted. Give its first field `autoFocus`. */
export const FormDialog = observer(function FormDialog({
  form,
  submitLabel,
  dismissLabel = common.cancel,
  danger,
  children,
  noFields = !children,
  ...dialog
}: FormDialogProps): ReactNode {
  const close = useCloseModal();
  return (
    <Dialog {...dialog}>
      <Form form={form} onDone={close}>
        {children}
        <Actions justify="end">
          <Button onPress={close}>{dismissLabel}</Button>
          <SubmitButton variant={danger ? 'danger' : 'primary'} autoFocus={noFields && !danger}>
            {submitLabel}
          </SubmitButton>
        </Actions>
      </Form>
    </Dialog>
  );
});
