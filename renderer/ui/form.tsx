import { when } from 'mobx';
import { observer } from 'mobx-react-lite';
import { createContext, useContext, type ReactNode } from 'react';
import type { Intention } from '../data/intention';
import { Button, type ButtonProps } from './button';
import { Stack } from './layout';
import { Notice } from './notice';
import { t } from './texts';
import { toast } from './toast-store';
import styles from './form.module.css';

/** As much of a `FormState` as drawing it takes. */
export interface Submittable {
  pending: boolean;
  error: string | undefined;
  intention: Intention;
  submit(): Promise<boolean>;
}

const Pending = createContext(false);

interface Props {
  form: Submittable;
  /** After the form was accepted. */
  onDone?: () => void;
  children: ReactNode;
}

/**
 * Stacks its fields, submits on Enter, shows a failure, and moves to the first field that is wrong.
 * While an answer is lost the fields are locked, so that they show what was sent.
 */
export const Form = observer(function Form({ form, onDone, children }: Props): ReactNode {
  const { intention } = form;
  const submit = async (element: HTMLFormElement): Promise<void> => {
    // A field with unreadable text has an empty value. Stop here, or an optional one would be sent as blank.
    const unreadable = element.querySelector<HTMLElement>('[data-unreadable]');
    if (unreadable) return unreadable.focus();
    if (form.pending) return intention.askNow();
    let answerWasLost = false;
    const stopWatching = when(
      () => intention.unanswered,
      () => (answerWasLost = true),
    );
    const done = await form.submit();
    stopWatching();
    if (done && answerWasLost) toast.success(t.wentThrough);
    if (done) onDone?.();
    // A dialog may be closed while its request is on the way, and the failure must still be seen.
    else if (!element.isConnected) toast.error(form.error ?? t.notDone);
    else {
      const next = answerWasLost ? '[type="submit"]' : '[aria-invalid="true"]';
      requestAnimationFrame(() => element.querySelector<HTMLElement>(next)?.focus());
    }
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
        {intention.unanswered && (
          <Notice
            tone="warning"
            title={t.unanswered}
            action={
              <Button size="small" autoFocus isPending={intention.asking} onPress={() => intention.askNow()}>
                {t.askNow}
              </Button>
            }
          >
            {t.unansweredHint}
          </Notice>
        )}
        <fieldset role="presentation" className={styles.fields} disabled={intention.unanswered}>
          <Stack>
            <Pending value={form.pending}>{children}</Pending>
          </Stack>
        </fieldset>
      </Stack>
    </form>
  );
});

export function SubmitButton(props: ButtonProps): ReactNode {
  return <Button type="submit" variant="primary" isPending={useContext(Pending)} {...props} />;
}
