import type { Claim } from '#shared/claims/schemas';
import { withSavedCard } from '../cards/cards';
import { DAY_SECONDS } from '../clock';
import type { Tx } from '../db/transact';
import type { Caller } from '../http/caller';
import type { Handlers } from '../http/handler';
import { spendLimit } from '../http/limits';
import { countWrongGuess } from '../loyalty/promocodes';
import { Refusal } from '../refusal';
import { asOwner, type Actor } from './actor';
import { newCaptcha } from './captcha';
import { correctPayout } from './corrections';
import { acceptOffer, requestRefund, setRefundAccount } from './decide';
import { owns, secretOf } from './ownership';
import { placeClaim } from './place';
import { presentClaim, presentPlaced } from './present';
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
  'claims.captcha': async ({ service }) => {
    const { parameters, signature } = await newCaptcha(service.installation);
    return { parameters: { ...parameters }, signature };
  },

  'claims.place': async ({ tx, service: { installation }, caller, body }) => {
    const wrongCode = await countWrongGuess(tx, (work) => work(tx), caller, body.promocode);
    if (wrongCode) return wrongCode;
    const claim = await placeClaim(tx, installation, caller, await withSavedCard(tx, caller.user, body));
    return {
      secret: secretOf(installation, claim.uuid),
      ...(await presentPlaced(tx, claim, asOwner(caller.user))),
    };
  },

  'claims.get': async ({ service, view, caller, params }) => {
    const claim = await readClaim(service, view, params.uuid);
    return presentClaim(view, claim, owns(service.installation, caller, claim) ? asOwner(caller.user) : null);
  },

  'claims.reportPaid': (request) => byOwner(request, (...on) => takeStep(...on, 'report-paid')),
  'claims.cancel': (request) => byOwner(request, (...on) => takeStep(...on, 'cancel')),
  'claims.accept': (request) => byOwner(request, (...on) => acceptOffer(...on, request.body.get)),
  'claims.requestRefund': (request) =>
    byOwner(request, (...on) => requestRefund(...on, request.body.account)),
  'claims.setRefundAccount': (request) =>
    byOwner(request, (...on) => setRefundAccount(...on, request.body.account)),
  'claims.correctPayout': (request) => byOwner(request, (...on) => correctPayout(...on, request.body.payout)),
} satisfies Handlers;
