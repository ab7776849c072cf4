import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { toast } from '../../ui/toast-store';
import OfficeTime from '../catalogue/office-time';
import { useScans } from '../claims/scans';
import { AttractScreen } from './attract-screen';
import { AwayScreen, useIsAway } from './away-screen';
import { ExitScreen } from './exit-screen';
import { BookingScreen, TicketScreen } from './hall-forms';
import { HallStore } from './hall-store';
import { PageKeyboard } from './keyboard';
import { LockScreen } from './lock-screen';
import { QuickBooking } from './quick-booking';
import { t } from './texts';
import { TicketSearch } from './ticket-search';
import { WarningScreen } from './warning-screen';
import './kiosk.css';

/** By a key's place, so that the layout does not matter. Main refuses the lock to anyone but staff. */
function hearShortcut({ ctrlKey, code }: KeyboardEvent): void {
  if (ctrlKey && code === 'KeyQ') void call('/front-api/kiosk/leaving', true);
  if (ctrlKey && code === 'KeyL') call('/front-api/kiosk/lock').catch(() => {});
}

/** A kiosk opens no file dialog, so a click on a file field gets an explanation. */
function explainFiles(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement) || event.target.type !== 'file') return;
  event.preventDefault();
  toast.error(t.noFiles);
}

// Before any cover's own listener, which lets no key past.
window.addEventListener('keydown', hearShortcut, true);
window.addEventListener('click', explainFiles, true);

const VisitorScreen = observer(function VisitorScreen({ inUse }: { inUse: boolean }): ReactNode {
  const hall = useRoot().store(HallStore);
  const { step } = hall;
  useScans((ticket) => void hall.findTicket(ticket));
  if (step instanceof QuickBooking) return <BookingScreen quick={step} />;
  if (step instanceof TicketSearch) return <TicketScreen search={step} />;
  return step || !inUse ? <AttractScreen inUse={inUse} /> : <PageKeyboard />;
});

const Covers = observer(function Covers(): ReactNode {
  const { state, session } = useRoot();
  const isStaff = session.isStaff;
  const isAway = useIsAway();
  const screen = state.kioskScreen;
  if (!screen) return null;
  if (screen.leaving) return <ExitScreen hasPin={screen.hasPin} isLocked={screen.stage === 'locked'} />;
  if (screen.stage === 'locked') return <LockScreen />;
  if (state.lock) return <PageKeyboard />;
  if (isStaff) return null;
  if (screen.stage === 'warning') return <WarningScreen secondsLeft={screen.secondsLeft} />;
  if (isAway) return <AwayScreen inUse={screen.stage === 'in_use'} />;
  return <VisitorScreen inUse={screen.stage === 'in_use'} />;
});

/** All that a kiosk draws over the pages. It stands outside the router, so a page that fails cannot take the lock with it. */
export default observer(function KioskLayer(): ReactNode {
  const root = useRoot();
  return (
    <>
      {/* A visitor reads deadlines against the hall's clock, whatever zone the machine was left in. */}
      {!root.session.isStaff && <OfficeTime timeZone={root.store(HallStore).branch?.timeZone} />}
      <Covers key={root.logouts} />
    </>
  );
});
