import type { Language } from '#shared/i18n/language';
import type { AccountLetterKind } from '#shared/mail/calls';
import { DAY_SECONDS, later } from '../clock';
import type { Tx } from '../office/transact';

/** Past this a letter would only puzzle its reader. */
const WAIT_SECONDS = 7 * DAY_SECONDS;
const KEEP_SECONDS = 30 * DAY_SECONDS;

export function notifyOfMail(tx: Tx): void {
  tx.notify({ topic: 'mail', to: ['manage-office'] });
}

export async function queueLetter(
  tx: Tx,
  kind: AccountLetterKind,
  recipient: string,
  language: Language,
): Promise<void> {
  await tx.db
    .insertInto('letters')
    .values({ kind, recipient, language, createdAt: tx.now, dueAt: tx.now })
    .execute();
  notifyOfMail(tx);
}

/** Once mail may work again, the letters that failed need not wait for their next attempt. */
export async function endPauses(tx: Tx): Promise<void> {
  await tx.db
    .updateTable('letters')
    .set({ dueAt: tx.now })
    .where('dueAt', '>', tx.now)
    .where('state', '=', 'waiting')
    .execute();
  notifyOfMail(tx);
}

export async function tidyOutbox(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('letters').where('createdAt', '<', later(tx.now, -KEEP_SECONDS)).execute();
  await tx.db
    .updateTable('letters')
    .set({ state: 'failed', dueAt: null })
    .where('dueAt', 'is not', null)
    .where('createdAt', '<', later(tx.now, -WAIT_SECONDS))
    .execute();
}
