import { compareNames } from '#shared/identity/names';
import { batchesOf } from '../../db/batches';
import type { View } from '../../office/transact';
import { keyOf } from '../keys';
import type { Detail, Newcomer } from './rows';

/** An address is one person's. Relatives share a phone or a card, and a document's number may be a slip. */
export function isSamePerson({ kind }: Detail, name: string, otherName: string | null): boolean {
  if (kind === 'email' || !name || !otherName) return true;
  const likeness = compareNames(name, otherName);
  return kind === 'document' ? likeness !== 'different' : likeness === 'same';
}

export function markOf({ key }: Pick<View, 'key'>, { kind, value }: Detail): string {
  return `${kind} ${keyOf(key, kind, value)}`;
}

interface Holder {
  customerId: number;
  name: string | null;
  imported: boolean;
}

async function holdersOf({ db, key }: View, details: Detail[]): Promise<Map<string, Holder[]>> {
  const holders = new Map<string, Holder[]>();
  for (const kind of new Set(details.map((detail) => detail.kind))) {
    const keys = details.flatMap((detail) => (detail.kind === kind ? keyOf(key, kind, detail.value) : []));
    for (const batch of batchesOf(keys)) {
      const rows = await db
        .selectFrom('identifiers')
        .innerJoin('customers', 'customers.id', 'customerId')
        .select(['customerId', 'key', 'holder as name', 'imported'])
        .where('kind', '=', kind)
        .where('key', 'in', batch)
        // Anyone can type an address or a card into a claim, while a document has been seen by staff.
        .$if(kind !== 'document', (all) => all.where('source', '=', 'import'))
        .where('source', '!=', 'bearer')
        .orderBy('customerId')
        .execute();
      for (const row of rows)
        holders.set(`${kind} ${row.key}`, [...(holders.get(`${kind} ${row.key}`) ?? []), row]);
    }
  }
  return holders;
}

/** The record that each already has, if any. One that an import has filled comes first, so that no turnover is doubled. */
export async function knownRecords(view: View, newcomers: Newcomer[]): Promise<(number | undefined)[]> {
  const holders = await holdersOf(
    view,
    newcomers.flatMap(({ details }) => details),
  );
  return newcomers.map(({ name, details }) => {
    const found = details.flatMap((detail) =>
      (holders.get(markOf(view, detail)) ?? []).filter((holder) => isSamePerson(detail, name, holder.name)),
    );
    return (found.find(({ imported }) => imported) ?? found[0])?.customerId;
  });
}
