import type { NewLine } from '#shared/payments/calls';
import { ERASED } from '#shared/privacy/erased';
import { audit } from '../audit/audit';
import { amountIn, amountText, currencyOf } from '../catalogue/currencies';
import { CLOCK_SLACK_SECONDS, secondsBetween } from '../clock';
import type { Caller } from '../http/caller';
import type { Tx } from '../office/transact';
import { conflict, forbidden, invalid } from '../refusal';
import { linesOf, observe } from './observe';
import { adoptStatementLine } from './statements/twin';
import type { LineRow } from './tables';

/** A line from a program. What it said first stands: a repeat may carry a new time, but no other money or words. */
export async function addLine(
  tx: Tx,
  input: NewLine,
  { user, apiKey }: Pick<Caller, 'user' | 'apiKey'>,
): Promise<LineRow> {
  const { accountId, externalId, direction, at } = input;
  if (apiKey?.accountIds?.includes(accountId) === false)
    throw forbidden({ ru: 'Этот ключ не для этого счёта', en: 'This key is not for this account' });
  const account = tx.office.moneyAccounts.find(({ id }) => id === accountId);
  if (!account) throw invalid('accountId', { ru: 'Такого счёта нет', en: 'There is no such account' });
  if (secondsBetween(tx.now, at) > CLOCK_SLACK_SECONDS)
    throw invalid('at', { ru: 'Это время ещё не наступило', en: 'This time is in the future' });
  const currency = currencyOf(tx.office, account.currency);
  const amount = amountIn(currency, 'amount', input.amount);
  const said = { direction, amount, payer: input.payer || undefined, purpose: input.purpose || undefined };

  const [known] = await linesOf(tx, accountId, [externalId]);
  if (known) {
    const fields = (['direction', 'amount', 'payer', 'purpose'] as const)
      .filter((field) => said[field] !== undefined && said[field] !== known[field] && known[field] !== ERASED)
      .join(', ');
    if (!fields) return known;
    throw conflict('line_differs', {
      ru: `На этом счёте уже есть платёж ${externalId}, и в нём иначе: ${fields}. Другому платежу нужен свой externalId.`,
      en: `This account already has a payment ${externalId}, which differs in: ${fields}. Another payment needs its own externalId.`,
    });
  }
  const told = { ...said, externalId, at };
  await adoptStatementLine(tx, account, told);
  await observe(tx, accountId, [told], 'api', user?.id ?? apiKey?.madeBy);
  const [line] = await linesOf(tx, accountId, [externalId]);
  if (!line) throw new Error(`The line ${externalId} was not kept`);
  const details = { amount: amountText(amount, currency), name: apiKey?.name };
  await audit(tx, { actorId: user?.id ?? null, action: 'line.added', subject: `line:${line.id}`, details });
  return line;
}
