import type { CallReply } from '#shared/api/table';
import { ticketCodeOf } from '#shared/claims/ticket';
import { secretOf } from '../claims/ownership';
import { DAY_SECONDS } from '../clock';
import type { Caller } from '../http/caller';
import { checkLimit, spendLimit } from '../limits/limits';
import type { Installation } from '../office/installation';
import type { Tx } from '../office/transact';
import { notFound, type Refusal } from '../refusal';
import { sameSecret } from '../sealing/same-secret';

const MISSES_PER_CLAIM = { max: 5, seconds: DAY_SECONDS };
/** A hall's kiosks share an address. */
const MISSES_PER_ADDRESS = { max: 20, seconds: 10 * 60 };

/** Returns, and does not throw, the refusal of a wrong code: the guess must stay counted. */
export async function findByTicket(
  tx: Tx,
  installation: Installation,
  { address }: Caller,
  ticket: { number: number; code: string },
): Promise<CallReply<'claims.findByTicket'> | Refusal> {
  const limits = [
    { key: `ticket:${ticket.number}`, ...MISSES_PER_CLAIM },
    { key: `tickets:${address}`, ...MISSES_PER_ADDRESS },
  ];
  for (const limit of limits) await checkLimit(tx, limit);
  const claim = await tx.db
    .selectFrom('claims')
    .select(['uuid', 'number', 'createdAt', 'email', 'pickupCode'])
    .where('number', '=', ticket.number)
    .executeTakeFirst();
  if (!claim || !sameSecret(ticket.code, ticketCodeOf(claim))) {
    for (const limit of limits) await spendLimit(tx, limit);
    return notFound({
      ru: 'Заявки с таким номером и кодом нет. Сверьте их с талоном.',
      en: 'No claim has this number and code. Check them against the ticket.',
    });
  }
  const { uuid, number, createdAt, email } = claim;
  // Paper gets left on the counter, and must not show its finder an e-mail or let them redirect a payout.
  return { uuid, number, createdAt, secret: email ? undefined : secretOf(installation, uuid) };
}
