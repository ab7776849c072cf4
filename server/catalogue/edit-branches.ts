import type { Shown } from '#shared/api/fields';
import {
  MAX_BRANCHES,
  MAX_TILLS_PER_BRANCH,
  type BranchInput,
  type OfficeBranch,
} from '#shared/catalogue/branch-calls';
import { audit, type AuditEvent } from '../audit/audit';
import type { BranchRow, TillRow } from '../office/office';
import { requireShown } from '../office/shown';
import type { Tx, View } from '../office/transact';
import { conflict, invalid, type Refusal } from '../refusal';
import { findBranch, presentBranch, requireAnotherBranch } from './branches';
import { findTill, listTills } from './tills';

async function recordChange<Details extends object>(tx: Tx, event: AuditEvent<Details>): Promise<void> {
  await audit(tx, event);
  tx.notify({ topic: 'catalogue', to: ['everyone'] });
  tx.notify({ topic: 'till', to: ['staff'] });
}

/** People tell branches and tills apart by their names alone. */
function requireNewName(name: string, others: readonly { name: string }[]): void {
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw invalid('name', { ru: 'Это название уже занято', en: 'This name is taken' });
  }
}

function inUse(): Refusal {
  return conflict('in_use', {
    ru: 'Здесь уже были смены или деньги, поэтому запись остаётся в учёте',
    en: 'There have been shifts or money here, so it stays in the books',
  });
}

function tillsOf({ db }: View, branchId: number): Promise<TillRow[]> {
  return db.selectFrom('tills').selectAll().where('branchId', '=', branchId).execute();
}

export async function readBranches(view: View): Promise<OfficeBranch[]> {
  const { db, office } = view;
  const tills = await listTills(view);
  const worked = await db.selectFrom('shifts').select('tillId').distinct().execute();
  const stocked = await db.selectFrom('pools').select('branchId').distinct().execute();
  const workedTills = new Set(worked.map(({ tillId }) => tillId));
  return office.branches.map((branch) => {
    const own = tills
      .filter(({ branchId }) => branchId === branch.id)
      .map(({ id, name, archived, openShift }) => ({
        id,
        name,
        archived,
        cashier: openShift?.cashier.email ?? null,
        inUse: workedTills.has(id),
      }));
    const used = own.some((till) => till.inUse) || stocked.some(({ branchId }) => branchId === branch.id);
    return { ...presentBranch(branch), tills: own, inUse: used, archived: branch.archived };
  });
}

export async function addBranch(tx: Tx, input: BranchInput, actorId: number): Promise<BranchRow> {
  requireNewName(input.name, tx.office.branches);
  if (tx.office.branches.length >= MAX_BRANCHES) {
    throw conflict('too_many', {
      ru: `Отделений не больше ${MAX_BRANCHES}`,
      en: `At most ${MAX_BRANCHES} branches`,
    });
  }
  const branch = await tx.db.insertInto('branches').values(input).returningAll().executeTakeFirstOrThrow();
  await recordChange(tx, { actorId, action: 'branch.added', subject: `branch:${branch.id}`, details: input });
  return branch;
}

export async function changeBranch(
  tx: Tx,
  id: number,
  { shown, ...input }: BranchInput & { shown?: Shown },
  actorId: number,
): Promise<BranchRow> {
  const before = findBranch(tx.office, id);
  requireShown(shown, presentBranch(before), Object.keys(input));
  requireNewName(
    input.name,
    tx.office.branches.filter((other) => other !== before),
  );
  await tx.db.updateTable('branches').set(input).where('id', '=', id).execute();
  await recordChange(tx, {
    actorId,
    action: 'branch.changed',
    subject: `branch:${id}`,
    details: input,
    before,
  });
  return { ...before, ...input };
}

export async function removeBranch(tx: Tx, id: number, actorId: number): Promise<void> {
  const { name } = findBranch(tx.office, id);
  requireAnotherBranch(tx.office, id);
  if ((await readBranches(tx)).some((branch) => branch.id === id && branch.inUse)) throw inUse();
  if (
    await tx.db.selectFrom('transits').select('id').where('toBranchId', '=', id).limit(1).executeTakeFirst()
  )
    throw inUse();
  // A claim to bring cash names its branch before any money is there.
  if (
    await tx.db.selectFrom('claims').select('number').where('branchId', '=', id).limit(1).executeTakeFirst()
  ) {
    throw conflict('in_use', {
      ru: 'В это отделение уже оформляли заявки',
      en: 'Claims have been placed at this branch',
    });
  }
  const staff = await tx.db
    .selectFrom('users')
    .select(['email', 'branchIds'])
    .where('staff', 'is not', null)
    .execute();
  const tied = staff.find(({ branchIds }) => branchIds.includes(id));
  if (tied) {
    throw conflict('in_use', {
      ru: `В этом отделении работает ${tied.email}. Сначала измените это на странице сотрудников.`,
      en: `${tied.email} works at this branch. Change that on the staff page first.`,
    });
  }
  await tx.db.deleteFrom('tills').where('branchId', '=', id).execute();
  await tx.db.deleteFrom('branches').where('id', '=', id).execute();
  await recordChange(tx, { actorId, action: 'branch.removed', subject: `branch:${id}`, details: { name } });
}

export async function addTill(tx: Tx, branchId: number, name: string, actorId: number): Promise<TillRow> {
  const others = await tillsOf(tx, findBranch(tx.office, branchId).id);
  requireNewName(name, others);
  if (others.length >= MAX_TILLS_PER_BRANCH) {
    throw conflict('too_many', {
      ru: `В отделении не больше ${MAX_TILLS_PER_BRANCH} касс`,
      en: `A branch has at most ${MAX_TILLS_PER_BRANCH} tills`,
    });
  }
  const till = await tx.db
    .insertInto('tills')
    .values({ branchId, name })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordChange(tx, { actorId, action: 'till.added', subject: `till:${till.id}`, details: { name } });
  return till;
}

export async function renameTill(tx: Tx, id: number, name: string, actorId: number): Promise<void> {
  const before = await findTill(tx, id);
  requireNewName(
    name,
    (await tillsOf(tx, before.branchId)).filter((other) => other.id !== id),
  );
  await tx.db.updateTable('tills').set({ name }).where('id', '=', id).execute();
  await recordChange(tx, {
    actorId,
    action: 'till.renamed',
    subject: `till:${id}`,
    details: { name },
    before,
  });
}

export async function removeTill(tx: Tx, id: number, actorId: number): Promise<void> {
  const { name } = await findTill(tx, id);
  if (await tx.db.selectFrom('shifts').select('id').where('tillId', '=', id).limit(1).executeTakeFirst())
    throw inUse();
  await tx.db.deleteFrom('tills').where('id', '=', id).execute();
  await recordChange(tx, { actorId, action: 'till.removed', subject: `till:${id}`, details: { name } });
}
