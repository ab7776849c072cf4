import { withinReach } from '../accounts/within-reach';
import { asStaff } from '../claims/actor';
import { findClaim } from '../claims/find';
import { summarize } from '../claims/present';
import { readClaim } from '../claims/read';
import { readPage } from '../db/paging';
import { leastCheckedAmounts } from '../gate/thresholds';
import type { Handlers } from '../http/handler';
import { approve, askAgain, reject, startCheck } from './decisions';
import { addDocument, openDocument, readUpload } from './documents';
import { presentOwnCheck, presentStaffCheck } from './present';

export const verificationHandlers = {
  'verification.thresholds': ({ view, caller }) => leastCheckedAmounts(view, caller.user),

  'verification.get': async ({ service, view, params }) =>
    presentOwnCheck(view, await readClaim(service, view, params.uuid)),

  'verification.upload': async ({ service, caller, params, query, file }) => {
    const upload = await readUpload(query.name, file);
    return service.transact(async (tx) => {
      const claim = await findClaim(tx.db, params.uuid);
      await addDocument(tx, claim, upload, caller.user?.id ?? null);
      return presentOwnCheck(tx, claim);
    });
  },

  'desk.checks': async ({ view: { db, office }, query, user }) => {
    const checks = db
      .selectFrom('verifications')
      .innerJoin('claims', 'claims.number', 'verifications.claimNumber')
      .where(withinReach(user))
      .selectAll('claims')
      .select(['verifications.cause', 'verifications.state', 'verifications.updatedAt']);
    const page = await readPage(
      query.state === 'open'
        ? checks.where('claims.status', '=', 'verification').orderBy('claims.number', 'desc')
        : checks.where('verifications.state', '=', query.state).orderBy('verifications.claimNumber', 'desc'),
      query,
    );
    const results = page.results.map(({ cause, state, updatedAt, ...claim }) => ({
      claim: summarize(office, claim),
      email: claim.email,
      cause,
      state,
      updatedAt,
    }));
    return { ...page, results };
  },

  'desk.check': async ({ view, params }) => presentStaffCheck(view, await findClaim(view.db, params.uuid)),
  'desk.openDocument': ({ service, user, params }) =>
    service.transact((tx) => openDocument(tx, params.id, user.id)),
  'desk.startCheck': async ({ tx, user, params }) =>
    presentStaffCheck(tx, await startCheck(tx, params.uuid, asStaff(user))),
  'desk.approveCheck': async ({ tx, user, params, body }) =>
    presentStaffCheck(tx, await approve(tx, params.uuid, asStaff(user), body)),
  'desk.askAgain': async ({ tx, user, params, body }) =>
    presentStaffCheck(tx, await askAgain(tx, params.uuid, asStaff(user), body.reason)),
  'desk.rejectCheck': async ({ tx, user, params, body }) =>
    presentStaffCheck(tx, await reject(tx, params.uuid, asStaff(user), body.reason)),
} satisfies Handlers;
