import { DoorOpen, Lock, MapPin, Power } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { Button, type ButtonProps, IconButton } from '../../ui/button';
import { modal } from '../../ui/modal-store';
import { BranchDialog } from './branch-dialog';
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
  const { session, catalogue } = useRoot();
  if (!session.isStaff) return <FinishButton variant="primary" />;
  return (
    <>
      {session.may('supervise') && catalogue.branches.length > 1 && (
        <IconButton icon={MapPin} label={t.ownBranch} onPress={() => modal.open(<BranchDialog />)} />
      )}
      <IconButton icon={Lock} label={t.lock} onPress={() => call('/front-api/kiosk/lock')} />
      <ExitButton />
    </>
  );
});
