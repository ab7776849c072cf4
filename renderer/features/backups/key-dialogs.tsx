import { FileDown, Printer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { useQuery } from '../../data/query';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { formatDate } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Form, SubmitButton } from '../../ui/form';
import { Row } from '../../ui/layout';
import { useCloseModal } from '../../ui/modal-host';
import { Notice } from '../../ui/notice';
import { PasswordField } from '../../ui/password-field';
import { toast } from '../../ui/toast-store';
import { printSlip, saveSlip } from '../printing/print';
import { KeyPaper, type NewKey } from './key-paper';
import { t } from './key-texts';
import { RecoveryKeyField, recoveryKeyProblem } from './recovery-key-field';
import { useRestoreCommand } from './restore-command';
import styles from './key-dialogs.module.css';

const PasswordStep = observer(function PasswordStep({
  replaces,
  onMade,
}: {
  replaces: string | undefined;
  onMade: (made: NewKey) => void;
}): ReactNode {
  const close = useCloseModal();
  const form = useForm({
    initial: { password: '' },
    required: ['password'],
    submit: async (body) => onMade(await call('office.makeRecoveryKey', { body })),
  });
  return (
    <Dialog title={t.newKey} description={t.steps}>
      <Form form={form}>
        {replaces && <Notice tone="warning">{t.replaces(replaces)}</Notice>}
        <PasswordField label={t.password} autoFocus {...form.field('password')} />
        <Row justify="end">
          <Button onPress={close}>{common.cancel}</Button>
          <SubmitButton>{t.make}</SubmitButton>
        </Row>
      </Form>
    </Dialog>
  );
});

const PaperStep = observer(function PaperStep({
  made,
  onNext,
}: {
  made: NewKey;
  onNext: () => void;
}): ReactNode {
  const { catalogue, clock } = useRoot();
  // Printouts that go to a folder would leave the key beside the database.
  const hasPrinter = useQuery('/front-api/printing/settings', undefined).data?.output === 'printer';
  const name = `recovery-key-${made.id}`;
  const paper = (
    <KeyPaper
      {...made}
      officeName={catalogue.settings?.office.name}
      date={formatDate(clock.now)}
      command={useRestoreCommand()}
    />
  );
  async function save(): Promise<void> {
    const file = await saveSlip(name, paper);
    if (file) toast.success(t.saved(file));
  }
  return (
    <Dialog title={t.printIt} description={t.printHint} wide>
      <div className={styles.paper}>{paper}</div>
      <Row justify="end">
        {hasPrinter && (
          <Button icon={Printer} onPress={() => printSlip(name, paper)}>
            {t.print}
          </Button>
        )}
        <Button icon={FileDown} onPress={save} autoFocus>
          {t.savePdf}
        </Button>
        <Button variant="primary" onPress={onNext}>
          {t.havePaper}
        </Button>
      </Row>
    </Dialog>
  );
});

interface TypeBackProps {
  id: string;
  submitLabel: string;
  /** Called after a refusal too: a colleague may have confirmed another key. */
  onChange: () => void;
  onBack?: () => void;
}

/** Confirms a new key, or tries the paper of the one in force. */
export const TypeBackDialog = observer(function TypeBackDialog({
  id,
  submitLabel,
  onChange,
  onBack,
}: TypeBackProps): ReactNode {
  const close = useCloseModal();
  const form = useForm({
    initial: { recoveryKey: '' },
    required: ['recoveryKey'],
    validate: ({ recoveryKey }) => ({ recoveryKey: recoveryKeyProblem(recoveryKey) }),
    async submit(body) {
      const key = await callTask(t.encrypting, 'office.confirmRecoveryKey', { body }).finally(onChange);
      toast.success(t.inForce(key.id));
    },
  });
  return (
    <Dialog title={t.typeIt(id)}>
      <Form form={form} onDone={close}>
        <RecoveryKeyField {...form.field('recoveryKey')} />
        <Row justify="end">
          <Button onPress={onBack ?? close}>{onBack ? t.showAgain : common.cancel}</Button>
          <SubmitButton>{submitLabel}</SubmitButton>
        </Row>
      </Form>
    </Dialog>
  );
});

/** The key is out of sight while it is typed back, so what is confirmed is the paper. */
export const NewKeyDialog = observer(function NewKeyDialog({
  replaces,
  onChange,
}: {
  replaces: string | undefined;
  onChange: () => void;
}): ReactNode {
  const [made, setMade] = useState<NewKey>();
  const [isPrinted, setPrinted] = useState(false);
  function show(key: NewKey): void {
    setMade(key);
    onChange();
  }
  if (!made) return <PasswordStep replaces={replaces} onMade={show} />;
  if (!isPrinted) return <PaperStep made={made} onNext={() => setPrinted(true)} />;
  return (
    <TypeBackDialog
      id={made.id}
      submitLabel={t.confirm}
      onChange={onChange}
      onBack={() => setPrinted(false)}
    />
  );
});
