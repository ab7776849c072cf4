import type { Branch } from '#shared/rates/schemas';
import type { BranchRow, Office } from '../office/office';
import { conflict, invalid, notFound } from '../refusal';
import { working } from './archived';
import { offeredBranches } from './offered';

const CHOOSE = { ru: 'Выберите отделение из списка', en: "Choose one of the office's branches" };

export function findBranch({ branches }: Office, id: number): BranchRow {
  const branch = branches.find((one) => one.id === id);
  if (!branch) throw notFound({ ru: 'Такого отделения нет', en: 'There is no such branch' });
  return branch;
}

function onlyOne(branches: BranchRow[]): BranchRow | undefined {
  return branches.length === 1 ? branches[0] : undefined;
}

/** The branch that a customer need not name, since no other is on offer. */
export function onlyBranch(office: Office): BranchRow | undefined {
  return onlyOne(offeredBranches(office)) ?? onlyOne(working(office.branches));
}

export function defaultBranch({ branches, settings }: Office): BranchRow | undefined {
  return working(branches).find(({ id }) => id === settings.defaultBranchId);
}

/** The branch that a request names, archived or not. It need name none if one is at work, or one is the default. */
export function chosenBranch(office: Office, branchId: number | null | undefined): BranchRow {
  const branch = branchId
    ? office.branches.find(({ id }) => id === branchId)
    : (onlyOne(working(office.branches)) ?? defaultBranch(office));
  if (!branch) throw invalid('branchId', CHOOSE);
  return branch;
}

/** The same for a customer's visit, which an archived branch does not take. */
export function visitedBranch(office: Office, branchId: number | null | undefined): BranchRow {
  const branch = chosenBranch(office, branchId ?? onlyBranch(office)?.id);
  if (branch.archived) throw invalid('branchId', CHOOSE);
  return branch;
}

export function requireAnotherBranch({ branches }: Office, id: number): void {
  if (working(branches).some((other) => other.id !== id)) return;
  throw conflict('last_branch', {
    ru: 'Нужно хотя бы одно отделение',
    en: 'An office needs at least one branch',
  });
}

export function presentBranch({ id, name, address, timeZone, hours }: BranchRow): Branch {
  return { id, name, address, timeZone, hours };
}
