import type { Localized } from '#shared/i18n/language';
import { compareNames } from '#shared/identity/names';
import { batchesOf } from '../../db/batches';
import type { View } from '../../office/transact';
import { keyOf } from '../keys';
import { headId } from '../records';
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
  head: number;
  name: string | null;
  imported: boolean;
  /** Of any one of the record's documents. */
  documentId: number | null;
}

async function holdersOf({ db, key }: View, details: Detail[]): Promise<Map<string, Holder[]>> {
  const holders = new Map<string, Holder[]>();
  for (const kind of new Set(details.map((detail) => detail.kind))) {
    const keys = details.flatMap((detail) => (detail.kind === kind ? keyOf(key, kind, detail.value) : []));
    for (const batch of batchesOf(keys)) {
      const rows = await db
        .selectFrom('identifiers')
        .innerJoin('customers', 'customers.id', 'customerId')
        .select(['customerId', 'key', 'holder as name', 'imported', headId.as('head')])
        .select((eb) =>
          eb
            .selectFrom('identifiers as own')
            .select('own.id')
            .whereRef('own.customerId', '=', 'customers.id')
            .where('own.kind', '=', 'document')
            .limit(1)
            .as('documentId'),
        )
        .where('kind', '=', kind)
        .where('key', 'in', batch)
        // Whoever showed a document for a claim need not be the one who owns its account or typed its address.
        .where('userId', 'is', null)
        .where('guestEmail', 'is', null)
        // Only a document has been seen by staff.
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

type Lead = Holder & { by: Detail };

/** Why a row cannot be written to the record that it leads to. */
function doubtAbout({ name, details }: Newcomer, leads: Lead[]): Localized | undefined {
  const heads = [...new Set(leads.filter(({ imported }) => imported).map(({ head }) => head))];
  if (heads.length > 1) {
    return {
      ru: `Подходит сразу к нескольким клиентам: № ${heads.join(', ')}`,
      en: `It fits several customers: no. ${heads.join(', ')}`,
    };
  }
  if (leads.some(({ by }) => by.kind === 'document')) return undefined;
  const hasDocument = details.some(({ kind }) => kind === 'document');
  const other = leads.find((lead) =>
    name && lead.name
      ? compareNames(name, lead.name) === 'different'
      : hasDocument && lead.documentId !== null,
  );
  return (
    other && {
      ru: `«${other.by.value}» уже есть у клиента № ${other.head} с другим именем или документом`,
      en: `“${other.by.value}” belongs to customer no. ${other.head}, who has another name or document`,
    }
  );
}

export interface Known {
  /** The record that the row's customer has already. */
  id?: number;
  doubt?: Localized;
}

/** For each row. A record that an import has filled comes first, so that no turnover is doubled. */
export async function knownRecords(view: View, newcomers: Newcomer[]): Promise<Known[]> {
  const holders = await holdersOf(
    view,
    newcomers.flatMap(({ details }) => details),
  );
  return newcomers.map((newcomer) => {
    const leads = newcomer.details.flatMap((by) =>
      (holders.get(markOf(view, by)) ?? [])
        .filter((holder) => isSamePerson(by, newcomer.name, holder.name))
        .map((holder) => ({ ...holder, by })),
    );
    const id = (leads.find(({ imported }) => imported) ?? leads[0])?.customerId;
    return { id, doubt: doubtAbout(newcomer, leads) };
  });
}
