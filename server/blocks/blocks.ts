import type { View } from '../office/transact';
import { Refusal } from '../refusal';
import type { BlockRow } from './tables';
import { addressTerm } from './terms';

type Named = readonly (string | null | undefined)[];

/** The newest entry that names one of these e-mail addresses and accounts. */
export async function findBlock({ db }: View, values: Named): Promise<BlockRow | undefined> {
  const terms = values.flatMap((value) => (value ? [addressTerm(value)] : []));
  if (terms.length === 0) return undefined;
  const found = await db.selectFrom('blocks').selectAll().where('term', 'in', terms).execute();
  return found.sort((a, b) => b.id - a.id)[0];
}

/** Does not say which of them is listed, or why. */
export function blocked(): Refusal {
  return new Refusal(403, 'blocked', {
    ru: 'Мы не можем провести эту операцию. Свяжитесь с обменником.',
    en: 'We cannot carry this out. Please contact the office.',
  });
}

export async function refuseBlocked(view: View, values: Named): Promise<void> {
  if (await findBlock(view, values)) throw blocked();
}
