import { defineTexts } from '../../i18n/define-texts';
import { useRoot } from '../../stores/root';
import { toast } from '../../ui/toast-store';
import { useScans } from '../claims/scans';
import { deskTakesKeys } from './hotkeys';
import { openVisit } from './visit-dialog';

const t = defineTexts({
  notNow: (number: number) => ({
    ru: `Талон № ${number} не открыт. Закройте окно и отсканируйте его ещё раз.`,
    en: `Ticket ${number} was not opened. Close the dialog and scan it again.`,
  }),
  notHere: (number: number) => ({
    ru: `Талон № ${number} не открыт. Перейдите в кассу и отсканируйте его ещё раз.`,
    en: `Ticket ${number} was not opened. Go to the desk and scan it again.`,
  }),
});

/** At the desk a scanned ticket opens its claim. In a dialog or elsewhere it does not, since a form may be half filled. */
export default function StaffScans(): null {
  const root = useRoot();
  useScans((ticket) => {
    if (!deskTakesKeys()) toast.error(t.notNow(ticket.number));
    else if (!window.location.pathname.startsWith('/desk')) toast.error(t.notHere(ticket.number));
    else openVisit(root, ticket).catch(toast.failure);
  });
  return null;
}
