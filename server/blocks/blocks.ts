import type { Selectable } from 'kysely';
import { withoutSeparators } from '#shared/requisites/separators';
import type { Tables } from '../db/tables';
import { mailboxOf } from '../mail/mailbox';
import type { View } from '../office/transact';
import { Refusal } from '../refusal';

type Named = readonly (string | null | undefined)[];

export function blockKeyOf(value: string): string {
  return (value.includes('@') ? mailboxOf(value) : withoutSeparators(value)).toLowerCase();
}

/** The newest entry that names one of these e-mail addresses and accounts. */
export async function findBlock(
  { db }: View,
  values: Named,
): Promise<Selectable<Tables['blocks']> | undefined> {
  const keys = values.flatMap((value) => (value ? [blockKeyOf(value)] : []));
  if (keys.length === 0) return undefined;
  return db
    .selectFrom('blocks')
    .selectAll()
    .where('key', 'in', keys)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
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
