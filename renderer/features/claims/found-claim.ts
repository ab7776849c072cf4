import type { Push } from '#shared/bridge/bridge';
import type { Claim } from '#shared/claims/schemas';
import { toast } from '../../ui/toast-store';
import { t } from './texts';

/** Leads to a claim whose answer was lost, from any page: after a crash its form is no longer open. */
export function leadToFoundClaim(push: Push, navigate: (path: string) => Promise<void>): void {
  if (push.type !== 'outcome' || push.name !== 'claims.place' || push.outcome !== 'done') return;
  const { uuid, number } = push.reply as Claim;
  toast.info(t.found(number));
  void navigate(`/claim/${uuid}`);
}
