import type { Selectable } from 'kysely';
import { reaches } from '#shared/accounts/branch-ties';
import type { Approvable, ApprovalRequest, Particulars } from '#shared/desk/approval-calls';
import type { Localized } from '#shared/i18n/language';
import { audit } from '../../audit/audit';
import { nameInFull } from '../../bulletins/tell-managers';
import { DAY_SECONDS, isPending, later } from '../../clock';
import type { User } from '../../http/caller';
import { spendLimit } from '../../limits/limits';
import type { Service } from '../../office/service';
import type { Tx, View } from '../../office/transact';
import { conflict, notFound } from '../../refusal';
import type { DeskTables } from '../tables';
import { giveApproval, notOwnApprover, purposeOf } from './approvals';
import { branchOf, particularsOf } from './particulars';

/** A customer is waiting at the desk. */
const REQUEST_TTL_SECONDS = 10 * 60;
/** Each one rings at every manager's computer. */
const REQUESTS = { max: 60, seconds: 15 * 60 };

type Row = Selectable<DeskTables['approvalRequests']>;
type State = ApprovalRequest['state'];

const alreadyOver: Record<Exclude<State, 'waiting'>, Localized> = {
  approved: { ru: 'Этот запрос уже подтверждён', en: 'This request has already been approved' },
  declined: { ru: 'Этот запрос уже отклонён', en: 'This request has already been declined' },
  withdrawn: { ru: 'Кассир отозвал этот запрос', en: 'The cashier has withdrawn this request' },
  lapsed: { ru: 'Время этого запроса вышло', en: 'This request has lapsed' },
};

function stateOf({ now }: Pick<View, 'now'>, { state, expiresAt }: Row): State {
  return state === 'waiting' && !isPending(expiresAt, now, REQUEST_TTL_SECONDS) ? 'lapsed' : state;
}

export async function presentRequest(view: View, row: Row): Promise<ApprovalRequest> {
  const { id, branchId, note, expiresAt, answer, approvalId } = row;
  return {
    ...(JSON.parse(row.shown) as Particulars & { action: Approvable }),
    id,
    state: stateOf(view, row),
    cashier: await nameInFull(view.db, row.cashierId),
    branchId,
    note,
    expiresAt,
    manager: row.managerId === null ? null : await nameInFull(view.db, row.managerId),
    answer,
    approvalId,
  };
}

function notifyOf(tx: Tx, { cashierId }: Row): void {
  tx.notify({ topic: 'till', key: 'approvals', to: ['approve', `user:${cashierId}`] });
}

async function change(tx: Tx, row: Row, columns: Partial<Row>): Promise<Row> {
  await tx.db.updateTable('approvalRequests').set(columns).where('id', '=', row.id).execute();
  notifyOf(tx, row);
  return { ...row, ...columns };
}

/** Oldest first, with those whose time has run out unnoticed. Each member of staff has one at most. */
function unanswered({ db }: Pick<View, 'db'>): Promise<Row[]> {
  return db.selectFrom('approvalRequests').selectAll().where('state', '=', 'waiting').orderBy('id').execute();
}

export async function waitingFor(view: View, manager: User): Promise<Row[]> {
  return (await unanswered(view)).filter(
    (row) =>
      stateOf(view, row) === 'waiting' && row.cashierId !== manager.id && reaches(manager, row.branchId),
  );
}

async function findRequest({ db }: View, id: number, isTheirs: (row: Row) => boolean): Promise<Row> {
  const row = await db.selectFrom('approvalRequests').selectAll().where('id', '=', id).executeTakeFirst();
  if (row && isTheirs(row)) return row;
  throw notFound({ ru: 'Такого запроса нет', en: 'There is no such request' });
}

export function ownRequest(view: View, id: number, cashier: User): Promise<Row> {
  return findRequest(view, id, ({ cashierId }) => cashierId === cashier.id);
}

export async function withdraw(tx: Tx, row: Row): Promise<Row> {
  return stateOf(tx, row) === 'waiting' ? change(tx, row, { state: 'withdrawn' }) : row;
}

/** Asking again for the same thing gives the request that already waits. */
export async function ask(tx: Tx, { id: cashierId }: User, action: Approvable, note: string): Promise<Row> {
  const purpose = purposeOf(tx, action);
  const earlier = (await unanswered(tx)).find(
    (row) => row.cashierId === cashierId && stateOf(tx, row) === 'waiting',
  );
  if (earlier?.purpose === purpose && earlier.note === note) return earlier;
  await spendLimit(tx, { key: `approval-requests:${cashierId}`, ...REQUESTS });
  if (earlier) await withdraw(tx, earlier);
  const branchId = await branchOf(tx, cashierId, action);
  const shown = JSON.stringify({ action, ...(await particularsOf(tx, action, branchId)) });
  const row = await tx.db
    .insertInto('approvalRequests')
    .values({
      cashierId,
      branchId,
      purpose,
      shown,
      note,
      state: 'waiting',
      expiresAt: later(tx.now, REQUEST_TTL_SECONDS),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  notifyOf(tx, row);
  return row;
}

/** A request never changes, so its id stands for the figures that the manager saw. */
export async function decide(
  tx: Tx,
  id: number,
  manager: User,
  { approved, answer }: { approved: boolean; answer: string },
): Promise<Row> {
  const row = await findRequest(tx, id, ({ branchId }) => reaches(manager, branchId));
  const { cashierId, purpose } = row;
  if (cashierId === manager.id) throw notOwnApprover();
  const [state, wanted] = [stateOf(tx, row), approved ? 'approved' : 'declined'] as const;
  if (state === wanted && row.managerId === manager.id) return row;
  if (state !== 'waiting') throw conflict('wrong_status', alreadyOver[state]);
  const decision = { state: wanted, managerId: manager.id, answer };
  if (approved) {
    const approval = await giveApproval(tx, { cashierId, managerId: manager.id, purpose });
    return change(tx, row, { ...decision, approvalId: approval.id });
  }
  await audit(tx, {
    actorId: manager.id,
    action: 'approval.refused',
    subject: `user:${cashierId}`,
    details: { purpose, reason: answer },
  });
  return change(tx, row, decision);
}

/** Tells both screens of the requests whose time has run out. It takes the write lock only when there is one. */
export async function lapseRequests({ database, clock, transact }: Service): Promise<void> {
  const overdue = async (view: Pick<View, 'db' | 'now'>): Promise<Row[]> =>
    (await unanswered(view)).filter((row) => stateOf(view, row) === 'lapsed');
  if ((await overdue({ db: database.reader, now: clock() })).length === 0) return;
  await transact(async (tx) => {
    for (const row of await overdue(tx)) await change(tx, row, { state: 'lapsed' });
  });
}

/** They hold customers' accounts, and the audit log has what was decided. */
export async function forgetOldApprovalRequests(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('approvalRequests').where('expiresAt', '<', later(tx.now, -DAY_SECONDS)).execute();
}
