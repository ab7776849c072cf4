import type { StaffClaim } from '#shared/claims/schemas';
import { withinReach } from '../accounts/within-reach';
import { findBlock } from '../blocks/blocks';
import { presentMatches } from '../blocks/decisions';
import { screen } from '../blocks/screen';
import { readPage } from '../db/paging';
import type { User } from '../http/caller';
import type { Handlers } from '../http/handler';
import type { Tx } from '../office/transact';
import { notFound, Refusal } from '../refusal';
import { asStaff, type StaffActor } from './actor';
import { bounce, correctPayout, reverseClaim, voidPayment } from './corrections';
import { acceptOffer, requestRefund } from './decide';
import { NO_SUCH_CLAIM } from './find';
import { payersOfPayment } from './parties';
import { receive } from './payments';
import { presentPayment, presentToStaff } from './present';
import { readQueue } from './queue';
import { readClaim } from './read';
import { jobOn, requireSecondPerson, returnJob } from './second-person';
import { payOut, refund } from './settle';
import { takeStep } from './steps';
import type { ClaimRow } from './tables';
import { presentTaker } from './take';
import { releaseClaim, takeClaim } from './taking';
import {
  attachUnmatched,
  recordUnmatched,
  refundUnmatched,
  releaseUnmatched,
  takeUnmatched,
  voidUnmatched,
} from './unmatched';
import { reverseVisit } from './visit-reversal';
import { onOneReceipt, previewVisit, serveVisit } from './visits';

/** Runs a cashier's or manager's action and answers with the claim. */
async function byStaff(
  { tx, user, params }: { tx: Tx; user: User; params: { uuid: string } },
  act: (tx: Tx, uuid: string, actor: StaffActor) => Promise<ClaimRow | Refusal>,
): Promise<StaffClaim | Refusal> {
  const actor = asStaff(user);
  const claim = await act(tx, params.uuid, actor);
  return claim instanceof Refusal ? claim : presentToStaff(tx, claim, actor);
}

export const staffClaimHandlers = {
  'desk.claims': ({ view, query, user }) => readQueue(view, { ...query, reader: user }),
  'desk.claim': async ({ service, view, user, params }) =>
    presentToStaff(view, await readClaim(service, view, params.uuid), asStaff(user)),
  'desk.visit': async ({ view: { db }, params }) =>
    (await db.selectFrom('claims').select('uuid').where('number', '=', params.number).executeTakeFirst()) ??
    notFound(NO_SUCH_CLAIM),

  'desk.previewVisit': ({ service, user, params, body }) =>
    service.transact((tx) => previewVisit(tx, params.uuid, asStaff(user), body.give)),
  'desk.reverseVisit': ({ tx, user, params, body }) => reverseVisit(tx, params.number, body, user),
  'desk.serveVisit': async ({ tx, user, params, body }) => {
    const actor = asStaff(user);
    const served = await serveVisit(tx, params.uuid, actor, body);
    return served instanceof Refusal
      ? served
      : { ...served, claim: await presentToStaff(tx, served.claim, actor) };
  },

  'desk.take': (request) =>
    byStaff(request, async (tx, uuid, actor) => {
      // Judged after the take, which a refusal undoes, since the take may name a refund's account.
      const claim = await takeClaim(tx, uuid, actor, request.body);
      if (claim.takenBy === actor.id) await requireSecondPerson(tx, jobOn(claim), actor.id);
      return claim;
    }),
  'desk.release': (request) => byStaff(request, releaseClaim),
  'desk.cancel': (request) => byStaff(request, (...on) => takeStep(...on, 'cancel')),
  'desk.receive': (request) => byStaff(request, (...on) => receive(...on, request.body)),
  'desk.payOut': (request) =>
    byStaff(request, (...on) => onOneReceipt(request.tx, () => payOut(...on, request.body))),
  'desk.refund': (request) => byStaff(request, (...on) => refund(...on, request.body)),
  'desk.accept': (request) => byStaff(request, (...on) => acceptOffer(...on, request.body.get)),
  'desk.requestRefund': (request) => byStaff(request, (...on) => requestRefund(...on, request.body)),
  'desk.correctPayout': (request) =>
    byStaff(request, (...on) => correctPayout(...on, request.body.payout, request.body.reason)),

  'office.freeze': (request) => byStaff(request, (...on) => takeStep(...on, 'freeze', request.body.reason)),
  'office.unfreeze': (request) =>
    byStaff(request, (...on) => takeStep(...on, 'unfreeze', request.body.reason)),
  'office.voidReceipt': (request) => byStaff(request, (...on) => voidPayment(...on, request.body)),
  'office.bounce': (request) => byStaff(request, (...on) => bounce(...on, request.body.reason)),
  'office.reverse': (request) =>
    byStaff(request, (...on) => onOneReceipt(request.tx, () => reverseClaim(...on, request.body))),

  'desk.unmatched': async ({ view, query, user }) => {
    const { db, office } = view;
    const page = await readPage(
      db
        .selectFrom('receipts')
        .leftJoin('users', 'users.id', 'receipts.takenBy')
        .selectAll('receipts')
        .select('users.email as takerEmail')
        .where('state', '=', 'unmatched')
        .where(withinReach(user))
        .orderBy('receipts.id', 'desc'),
      query,
    );
    const results = page.results.map(async (row) => {
      const matches = await screen(view, await payersOfPayment(view, row.id));
      return {
        ...presentPayment(office, row),
        takenBy: presentTaker(row),
        foundPaid: row.foundPaid,
        stopped: matches.length > 0 || (await findBlock(view, [row.refundAccount])) !== undefined,
        matches: await presentMatches(view, matches),
      };
    });
    return { ...page, results: await Promise.all(results) };
  },
  'desk.recordUnmatched': async ({ tx, user, body }) =>
    presentPayment(tx.office, await recordUnmatched(tx, asStaff(user), body)),
  'desk.takeUnmatched': async ({ tx, user, params, body }) => {
    const payment = await takeUnmatched(tx, params.id, asStaff(user), body);
    await requireSecondPerson(tx, returnJob(payment), user.id);
    return presentPayment(tx.office, payment);
  },
  'desk.releaseUnmatched': async ({ tx, user, params }) =>
    presentPayment(tx.office, await releaseUnmatched(tx, params.id, asStaff(user))),
  'desk.attachUnmatched': async ({ tx, user, params, body }) =>
    presentPayment(tx.office, await attachUnmatched(tx, params.id, asStaff(user), body.claimNumber)),
  'desk.refundUnmatched': async ({ tx, user, params, body }) =>
    presentPayment(tx.office, await refundUnmatched(tx, params.id, asStaff(user), body)),
  'office.voidUnmatched': async ({ tx, user, params, body }) =>
    presentPayment(tx.office, await voidUnmatched(tx, params.id, asStaff(user), body)),
} satisfies Handlers;
