import type { Claim } from '#shared/claims/schemas';
import { DAY_SECONDS } from '../clock';
import type { Caller } from '../http/caller';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../limits/limits';
import type { Tx } from '../office/transact';
import { Refusal } from '../refusal';
import { asOwner, type Actor } from './actor';
import { correctPayout } from './corrections';
import { acceptOffer, requestRefund, setRefundAccount } from './decide';
import { owns } from './ownership';
import { presentClaim } from './present';
import { readClaim } from './read';
import { takeStep } from './steps';
import type { ClaimRow } from './tables';

/** Each one adds to the claim's history, which every answer about the claim carries. */
const OWNER_ACTIONS = { max: 30, seconds: DAY_SECONDS };

/** Runs the owner's action and answers with the claim. */
async function byOwner(
  { tx, caller, params }: { tx: Tx; caller: Caller; params: { uuid: string } },
  act: (tx: Tx, uuid: string, actor: Actor) => Promise<ClaimRow | Refusal>,
): Promise<Claim | Refusal> {
  const actor = asOwner(caller.user);
  await spendLimit(tx, { key: `owner:${params.uuid}`, ...OWNER_ACTIONS });
  const claim = await act(tx, params.uuid, actor);
  return claim instanceof Refusal ? claim : presentClaim(tx, claim, actor);
}

export const claimHandlers = {
  'claims.get': async ({ service, view, caller, params }) => {
    const claim = await readClaim(service, view, params.uuid);
    return presentClaim(view, claim, owns(service.installation, caller, claim) ? asOwner(caller.user) : null);
  },

  'claims.reportPaid': (request) => byOwner(request, (...on) => takeStep(...on, 'report-paid')),
  'claims.cancel': (request) => byOwner(request, (...on) => takeStep(...on, 'cancel')),
  'claims.accept': (request) => byOwner(request, (...on) => acceptOffer(...on, request.body.get)),
  'claims.requestRefund': (request) => byOwner(request, (...on) => requestRefund(...on, request.body)),
  'claims.setRefundAccount': (request) => byOwner(request, (...on) => setRefundAccount(...on, request.body)),
  'claims.correctPayout': (request) => byOwner(request, (...on) => correctPayout(...on, request.body.payout)),
} satisfies Handlers;
