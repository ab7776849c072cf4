import { reaction } from 'mobx';
import type { Claim } from '#shared/claims/schemas';
import { lostRequests } from '../../data/lost-requests';
import { toast } from '../../ui/toast-store';
import { t } from './texts';

/** Leads to a claim whose answer was lost, from any page: after a crash its form is no longer open. */
export function leadToFoundClaims(navigate: (path: string) => Promise<void>): void {
  reaction(
    () => lostRequests.all.find(({ name, reply }) => name === 'claims.place' && reply),
    (found) => {
      if (!found) return;
      const { uuid, number } = found.reply as Claim;
      lostRequests.markSeen(found.key);
      toast.info(t.found(number));
      void navigate(`/claim/${uuid}`);
    },
  );
}
