import { DoorOpen, Lock, Power } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { Button, type ButtonProps, IconButton } from '../../ui/button';
import { t } from './texts';

export const FinishButton = observer(function FinishButton(props: ButtonProps): ReactNode {
  return (
    <Button icon={DoorOpen} onPress={() => call('/front-api/kiosk/finish')} {...props}>
      {t.finish}
    </Button>
  );
});

export const ExitButton = observer(function ExitButton(): ReactNode {
  return <IconButton icon={Power} label={t.exit} onPress={() => call('/front-api/kiosk/leaving', true)} />;
});

/** The kiosk's buttons in the header. */
export default observer(function KioskButtons(): ReactNode {
  if (!useRoot().session.is('cashier')) return <FinishButton variant="primary" />;
  return (
    <>
      <IconButton icon={Lock} label={t.lock} onPress={() => call('/front-api/kiosk/lock')} />
      <ExitButton />
    </>
  );
});
