import type { Branch } from '#shared/rates/schemas';
import type { BranchRow, Office } from '../office/office';
import { invalid } from '../refusal';

export function onlyBranch({ branches }: Office): BranchRow | undefined {
  return branches.length === 1 ? branches[0] : undefined;
}

/** The branch that a request names. An office with one branch needs no naming. */
export function chosenBranch(office: Office, branchId: number | null | undefined): BranchRow {
  const branch = branchId ? office.branches.find(({ id }) => id === branchId) : onlyBranch(office);
  if (!branch)
    throw invalid('branchId', {
      ru: 'Выберите отделение из списка',
      en: "Choose one of the office's branches",
    });
  return branch;
}

export function presentBranch({ id, name, address, timeZone, hours }: BranchRow): Branch {
  return { id, name, address, timeZone, hours };
}
