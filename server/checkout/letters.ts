import type { CallReply } from '#shared/api/table';
import { checkRequisite } from '#shared/requisites/check';
import { currencyOf } from '../catalogue/currencies';
import { letterKeyOf } from '../claims/letter-key';
import { secretOf } from '../claims/ownership';
import { DAY_SECONDS } from '../clock';
import { checkLimit, spendLimit } from '../limits/limits';
import type { Installation } from '../office/installation';
import type { Tx } from '../office/transact';
import { notFound, type Refusal } from '../refusal';
import { sameSecret } from '../sealing/same-secret';

const MISSES_PER_CLAIM = { max: 5, seconds: DAY_SECONDS };

/** Returns, and does not throw, the refusal of a wrong account: the guess must stay counted. */
export async function findByLetter(
  tx: Tx,
  installation: Installation,
  { uuid, key, account }: { uuid: string; key: string; account: string },
): Promise<CallReply<'claims.findByLetter'> | Refusal> {
  const claim = await tx.db.selectFrom('claims').selectAll().where('uuid', '=', uuid).executeTakeFirst();
  const expected = claim && letterKeyOf(tx.key, claim);
  if (!claim || !expected || !sameSecret(key, expected)) {
    return notFound({
      ru: 'Ссылка не подходит к заявке. Откройте её из письма ещё раз.',
      en: 'The link does not fit the claim. Open it from the letter again.',
    });
  }
  const limit = { key: `letter:${claim.number}`, ...MISSES_PER_CLAIM };
  await checkLimit(tx, limit);
  const typed = checkRequisite(currencyOf(tx.office, claim.to).requisite ?? 'text', account);
  // A slip that a checksum catches is no guess.
  if (!typed.ok) return notFound(typed.message);
  if (typed.account !== claim.payoutAccount) {
    await spendLimit(tx, limit);
    return notFound({ ru: 'В заявке указаны другие реквизиты.', en: 'The claim has another account.' });
  }
  return { uuid, number: claim.number, createdAt: claim.createdAt, secret: secretOf(installation, uuid) };
}
