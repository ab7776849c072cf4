import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import type { FormState } from '../data/form-state';
import { common } from '../i18n/common';
import { Badge } from './badge';
import { Form, SubmitButton } from './form';
import { Grow, Row } from './layout';
import { Notice } from './notice';
import { t } from './texts';
import { toast } from './toast-store';
import styles from './saved-form.module.css';

interface Props<V extends object> {
  form: FormState<V>;
  /** Whether there are unsaved changes. By default, the values are compared with those last saved. */
  unsaved?: boolean;
  /** Beside the button, such as a box that overrules a guard. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A page of settings. Its button stays in sight however long the page is, and so does a failure. */
export const SavedForm = observer(function SavedForm<V extends object>({
  form,
  unsaved,
  aside,
  children,
}: Props<V>): ReactNode {
  const typed = JSON.stringify(form.values);
  const [saved, setSaved] = useState(typed);
  const done = (): void => {
    setSaved(typed);
    toast.success(common.saved);
  };
  return (
    <Form
      form={{
        pending: form.pending,
        error: undefined,
        intention: form.intention,
        submit: () => form.submit(),
      }}
      onDone={done}
    >
      {children}
      <div className={styles.bar}>
        {form.error && <Notice tone="danger">{form.error}</Notice>}
        <Row>
          <Grow>{aside}</Grow>
          {(unsaved ?? typed !== saved) && <Badge tone="warning">{t.unsaved}</Badge>}
          <SubmitButton>{common.save}</SubmitButton>
        </Row>
      </div>
    </Form>
  );
});
