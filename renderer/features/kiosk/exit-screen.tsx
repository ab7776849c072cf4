import { KeyRound, Power } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { MAX_PIN_DIGITS, PIN } from '#shared/kiosk/pin';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Form, SubmitButton } from '../../ui/form';
import { Grid } from '../../ui/layout';
import { TextField } from '../../ui/text-field';
import { Cover, CoverMessage } from './cover';
import { Keyboard } from './keyboard';
import { t } from './texts';

const pinInput = { type: 'password', inputMode: 'numeric', maxLength: MAX_PIN_DIGITS } as const;

const stay = (): Promise<void> => call('/front-api/kiosk/leaving', false);

function stayOnEscape({ key }: KeyboardEvent): void {
  if (key === 'Escape') void stay();
}

const Choice = observer(function Choice({ action }: { action: string }): ReactNode {
  return (
    <Grid columns={[2, 3]}>
      <Button wide onPress={stay}>
        {common.cancel}
      </Button>
      <SubmitButton wide>{action}</SubmitButton>
    </Grid>
  );
});

const AskPin = observer(function AskPin({ onChange }: { onChange?: () => void }): ReactNode {
  const form = useForm({
    initial: { pin: '' },
    required: ['pin'],
    submit: (typed) => {
      form.set('pin', '');
      return call('/front-api/kiosk/exit', typed);
    },
  });
  return (
    <CoverMessage sign={<Power />} title={t.exit}>
      <p>{t.exitHint}</p>
      <Form form={form}>
        <TextField label={t.pin} autoFocus {...pinInput} {...form.field('pin')} />
        <Choice action={t.exit} />
      </Form>
      {onChange && (
        <Button variant="quiet" wide onPress={onChange}>
          {t.changePin}
        </Button>
      )}
    </CoverMessage>
  );
});

const SetPin = observer(function SetPin({ onDone }: { onDone: () => void }): ReactNode {
  const form = useForm({
    initial: { pin: '', again: '' },
    validate: ({ pin, again }) => ({
      pin: !PIN.test(pin) && t.pinRule,
      again: again !== pin && t.pinsDiffer,
    }),
    submit: ({ pin }) => call('/front-api/kiosk/set-pin', { pin }),
  });
  return (
    <CoverMessage sign={<KeyRound />} title={t.pin}>
      <p>{t.newPinHint}</p>
      <Form form={form} onDone={onDone}>
        <Grid columns={2} align="start">
          <TextField label={t.newPin} hint={t.pinRule} autoFocus {...pinInput} {...form.field('pin')} />
          <TextField label={t.repeatPin} {...pinInput} {...form.field('again')} />
        </Grid>
        <Choice action={common.save} />
      </Form>
    </CoverMessage>
  );
});

const NoPin = observer(function NoPin(): ReactNode {
  return (
    <CoverMessage sign={<Power />} title={t.exit}>
      <p>{t.noPin}</p>
      <Button wide onPress={stay}>
        {common.back}
      </Button>
    </CoverMessage>
  );
});

/** Asks for the exit PIN. A manager also sets it here. */
export const ExitScreen = observer(function ExitScreen({
  hasPin,
  isLocked,
}: {
  hasPin: boolean;
  isLocked: boolean;
}): ReactNode {
  const maySet = useRoot().session.may('supervise') && !isLocked;
  const [changing, setChanging] = useState(false);
  let plate = hasPin ? <AskPin onChange={maySet ? () => setChanging(true) : undefined} /> : <NoPin />;
  if (maySet && (changing || !hasPin)) plate = <SetPin onDone={() => setChanging(false)} />;
  return (
    <Cover label={t.exit} onKey={stayOnEscape}>
      {plate}
      <Keyboard />
    </Cover>
  );
});
