import type { Selectable } from 'kysely';
import { withoutSeparators } from '#shared/requisites/separators';
import { mailboxOf } from '../accounts/mailbox';
import { ONE, prepared } from '../db/prepared';
import type { Tables } from '../db/tables';
import type { View } from '../db/transact';
import { Refusal } from '../refusal';

type Named = readonly (string | null | undefined)[];

export function blockKeyOf(value: string): string {
  return (value.includes('@') ? mailboxOf(value) : withoutSeparators(value)).toLowerCase();
}

const blockRow = prepared((db, { key }: { key: string }) =>
  db.selectFrom('blocks').selectAll().where('key', '=', key).limit(ONE),
);

/** The newest entry that names one of these e-mail addresses and accounts. */
export async function findBlock(
  { db }: View,
  values: Named,
): Promise<Selectable<Tables['blocks']> | undefined> {
  const found = [];
  for (const value of values) if (value) found.push(...(await blockRow(db, { key: blockKeyOf(value) })));
  return found.sort((a, b) => b.id - a.id)[0];
}

/** Does not say which of them is listed, or why. */
export async function refuseBlocked(view: View, values: Named): Promise<void> {
  if (!(await findBlock(view, values))) return;
  throw new Refusal(403, 'blocked', {
    ru: 'Мы не можем провести эту операцию. Свяжитесь с обменником.',
    en: 'We cannot carry this out. Please contact the office.',
  });
}
