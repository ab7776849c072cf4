import { observer } from 'mobx-react-lite';
import { createContext, useContext, type ReactNode } from 'react';
import { Button, type ButtonProps } from './button';
import { Stack } from './layout';
import { Notice } from './notice';
import { t } from './texts';
import { toast } from './toast-store';

/** As much of a `FormState` as drawing it takes. */
export interface Submittable {
  pending: boolean;
  error: string | undefined;
  submit(): Promise<boolean>;
}

const Pending = createContext(false);

interface Props {
  form: Submittable;
  /** After the form was accepted. */
  onDone?: () => void;
  children: ReactNode;
}

/** Stacks its fields, submits on Enter, shows a failure, and moves to the first field that is wrong. */
export const Form = observer(function Form({ form, onDone, children }: Props): ReactNode {
  const submit = async (element: HTMLFormElement): Promise<void> => {
    // A field with unreadable text has an empty value. Stop here, or an optional one would be sent as blank.
    const unreadable = element.querySelector<HTMLElement>('[data-unreadable]');
    if (unreadable) unreadable.focus();
    else if (await form.submit()) onDone?.();
    // A dialog may be closed while its request is on the way, and the failure must still be seen.
    else if (!element.isConnected) toast.error(form.error ?? t.notDone);
    else requestAnimationFrame(() => element.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
  };
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <Stack>
        {form.error && <Notice tone="danger">{form.error}</Notice>}
        <Pending value={form.pending}>{children}</Pending>
      </Stack>
    </form>
  );
});

export function SubmitButton(props: ButtonProps): ReactNode {
  return <Button type="submit" variant="primary" isPending={useContext(Pending)} {...props} />;
}
