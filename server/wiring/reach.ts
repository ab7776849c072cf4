import { isTied, reaches } from '#shared/accounts/branch-ties';
import { isPermission } from '#shared/accounts/permissions';
import type { Call } from '#shared/api/call';
import { otherBranch } from '../accounts/within-reach';
import type { Db } from '../db/database';
import type { Caller } from '../http/caller';
import { branchOf, type Account } from '../ledger/accounts';

// Which branches a request touches is read from its path and from its fields' names, so a new call is covered
// as it is written. Lists narrow themselves with `withinReach`.

/** A request's params, query and body together, as its schemas left them. */
interface Fields {
  id: number;
  uuid: string;
  number: number;
  branchId?: number | null;
  tillId?: number;
  claimNumber?: number;
  claims?: { uuid: string }[];
  rows?: unknown[];
  figure?: string;
  account?: Account;
}

/** Whatever is not found touches no branch, and is left for the handler to refuse. */
type Finder = (db: Db, fields: Fields) => Promise<{ branchId: number | null }[]>;

/** No branch has this id, so it is beyond anyone who is tied. */
const WHOLE_OFFICE = -1;

function byId(table: 'tills' | 'deals' | 'receipts' | 'flags'): Finder {
  return (db, { id }) => db.selectFrom(table).select('branchId').where('id', '=', id).execute();
}

function byTill(table: 'shifts' | 'tillDocuments'): Finder {
  return (db, { id }) =>
    db
      .selectFrom('tills')
      .select('branchId')
      .where('id', 'in', db.selectFrom(table).select('tillId').where('id', '=', id))
      .execute();
}

function transitEnd(end: 'fromBranchId' | 'toBranchId'): Finder {
  return (db, { id }) =>
    db.selectFrom('transits').select(`${end} as branchId`).where('id', '=', id).execute();
}

const claimByUuid: Finder = (db, { uuid }) =>
  db.selectFrom('claims').select('branchId').where('uuid', '=', uuid).execute();

const claimByNumber: Finder = (db, { number }) =>
  db.selectFrom('claims').select('branchId').where('number', '=', number).execute();

function byClaim(table: 'documents' | 'paymentLines'): Finder {
  return (db, { id }) =>
    db
      .selectFrom('claims')
      .select('branchId')
      .where('number', 'in', db.selectFrom(table).select('claimNumber').where('id', '=', id))
      .execute();
}

const figure: Finder = async (_, fields) => {
  const ofMargin = fields.figure === 'margin' && fields.branchId;
  const ofAccount = fields.figure === 'account' && fields.account && branchOf(fields.account);
  return [{ branchId: ofMargin || ofAccount || WHOLE_OFFICE }];
};

/** A branch's list rests on the main one, so that is open to read. */
const priceList: Finder = async (_, { branchId, rows }) =>
  rows && !branchId ? [{ branchId: WHOLE_OFFICE }] : [];

/** The first that is a part of the call's path counts. */
const byPath: [string, Finder][] = [
  ['/branches/{id}/', async (_, { id }) => [{ branchId: id }]],
  ['/tills/{id}/', byId('tills')],
  ['/shifts/{id}/', byTill('shifts')],
  ['/deals/{id}/', byId('deals')],
  ['/flags/{id}/', byId('flags')],
  ['/unmatched/{id}/', byId('receipts')],
  ['/desk/documents/{id}/print/', byTill('tillDocuments')],
  ['/desk/documents/{id}/', byClaim('documents')],
  ['/payments/{id}/', byClaim('paymentLines')],
  ['/transits/{id}/recall/', transitEnd('fromBranchId')],
  ['/transits/{id}/', transitEnd('toBranchId')],
  ['/claims/{uuid}/', claimByUuid],
  ['/verifications/{uuid}/', claimByUuid],
  ['/visits/{number}/', claimByNumber],
  ['/price-list/', priceList],
  ['/entries/', figure],
];

/** `toBranchId` and `toTillId` are not among them: cash may be sent to any branch. */
async function namedIn(db: Db, fields: Fields): ReturnType<Finder> {
  const { branchId = null, tillId, claimNumber, claims = [] } = fields;
  const found = await Promise.all([
    tillId ? byId('tills')(db, { ...fields, id: tillId }) : [],
    claimNumber ? claimByNumber(db, { ...fields, number: claimNumber }) : [],
    ...claims.map(({ uuid }) => claimByUuid(db, { ...fields, uuid })),
  ]);
  return [{ branchId }, ...found.flat()];
}

/** Refuses a call for staff that touches a branch to which its caller is not tied. */
export async function requireReach(
  db: Db,
  { access, path }: Call,
  { user }: Caller,
  { params, query, body }: Partial<Record<'params' | 'query' | 'body', unknown>>,
): Promise<void> {
  if (!user || !isTied(user) || !isPermission(access)) return;
  const fields = Object.assign({}, query, body, params) as Fields;
  const [, finder] = byPath.find(([part]) => path.includes(part)) ?? [];
  const touched = [...((await finder?.(db, fields)) ?? []), ...(await namedIn(db, fields))];
  if (!touched.every(({ branchId }) => reaches(user, branchId))) throw otherBranch();
}
