import { permissions } from '#shared/accounts/permissions';
import type { Localized } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import type { LineMeaning } from '#shared/payments/calls';
import { isCustomers, meaningsOpenTo, type Explanation } from '#shared/payments/lines';
import { audit } from '../audit/audit';
import { amountText } from '../catalogue/currencies';
import { findMoneyAccount } from '../catalogue/money-accounts';
import type { StaffActor } from '../claims/actor';
import { NO_SUCH_CLAIM } from '../claims/find';
import { claimFor } from '../claims/read';
import { recordUnmatched } from '../claims/unmatched';
import type { Tx } from '../office/transact';
import { conflict, forbidden, invalid } from '../refusal';
import { adjustReserve } from '../reserves/adjust';
import { book } from '../reserves/bookings';
import { reviseWait } from './awaiting';
import { dueOn } from './candidates';
import { changeLine, claimNumbered, findLine, UNTIED } from './lines';
import { currencyOfLine, readerFor, referenceOf, type Reading } from './reading';
import { findRecorded, hasReferenceOf, isAnotherTransfer, recordedNear, type Recorded } from './recorded';
import { bookPaymentFor, bookSendingFor, paymentOf } from './settle';
import type { LineRow } from './tables';
import { bookAndTie, tie } from './tie';

type Meaning<As> = Extract<LineMeaning, { as: As }>;

function isSameMoney(line: Reading, { direction, amount }: Recorded): boolean {
  return direction === line.direction && amount === line.amount;
}

async function asRecorded(tx: Tx, line: Reading, transactionId: number, actor: StaffActor): Promise<LineRow> {
  const found = await findRecorded(tx, currencyOfLine(tx.office, line).code, { transactionId });
  const recorded = found.find((one) => isSameMoney(line, one));
  if (!recorded)
    throw conflict('wrong_status', {
      ru: 'Эта запись на другую сумму, отменена или уже связана с другим платежом',
      en: 'That record is of another sum, was reversed, or is already tied to another payment',
    });
  if (!actor.rights.includes('keep-books') && !isCustomers(recorded.explanation)) throw forbidden();
  return tie(tx, line, recorded, { booked: false, explainedBy: actor.id });
}

/** The records that the line could be. It is refused if one has its reference and another sum: booking would count it twice. */
async function recordsOf(tx: Tx, line: Reading, claimNumbers: number[]): Promise<Recorded[]> {
  const near = await recordedNear(tx, findMoneyAccount(tx.office, line.accountId), [line], claimNumbers);
  const records = near.filter((one) => one.direction === line.direction && !one.takenBack);
  const mistyped = records.find((one) => one.amount !== line.amount && hasReferenceOf(line, one));
  if (!mistyped) return records;
  const sum = amountText(mistyped.amount, currencyOfLine(tx.office, line));
  throw conflict('duplicate_reference', {
    ru: `Этот платёж уже записан вручную, но как ${sum}. Сначала управляющий аннулирует ту запись.`,
    en: `This payment was already recorded by hand, but as ${sum}. A manager voids that record first.`,
  });
}

async function asClaims(tx: Tx, line: Reading, number: number, actor: StaffActor): Promise<LineRow> {
  const claim = await claimNumbered(tx, number);
  if (!claim) throw invalid('claimNumber', NO_SUCH_CLAIM);
  const recorded = (await recordsOf(tx, line, [number])).find(
    (one) => one.claimNumber === number && isSameMoney(line, one) && !isAnotherTransfer(line, one),
  );
  if (recorded) return tie(tx, line, recorded, { booked: false, explainedBy: actor.id });

  const { code } = currencyOfLine(tx.office, line);
  const misfit = (message: Localized): Error => invalid('claimNumber', message);
  if (line.direction === 'in') {
    if (claim.from !== code)
      throw misfit({ ru: 'Эта заявка ждёт другую валюту', en: 'That claim awaits another currency' });
    return bookPaymentFor(tx, line, await claimFor(tx, claim.uuid, 'receive', actor), actor);
  }
  if (dueOn(claim, 'out', code)?.amount !== line.amount)
    throw misfit({ ru: 'По этой заявке такая сумма не причитается', en: 'That claim is not owed this sum' });
  return bookSendingFor(tx, line, claim, actor, actor.id);
}

/** The account's opening balance counts the money already, so nothing is booked. */
async function asEarlier(tx: Tx, line: Reading, andOlder: boolean, { id }: StaffActor): Promise<LineRow> {
  const columns = {
    ...UNTIED,
    state: 'explained',
    explanation: 'earlier',
    doubt: null,
    explainedBy: id,
  } as const;
  if (andOlder)
    await tx.db
      .updateTable('paymentLines')
      .set(columns)
      .where('accountId', '=', line.accountId)
      .where('state', '=', 'unexplained')
      .where('at', '<=', line.at)
      .execute();
  return changeLine(tx, line, columns);
}

/** The office's own money: the owner's, a transfer or a cost. */
function bookOwn(
  tx: Tx,
  line: Reading,
  meaning: Meaning<'owner' | 'transfer' | 'cost'>,
  actorId: number,
): Promise<unknown> {
  const { code, scale } = currencyOfLine(tx.office, line);
  const here = { currency: code, amount: toDecimal(line.amount, scale), accountId: line.accountId };
  const note = meaning.note || (line.purpose ?? referenceOf(line)).slice(0, 500);
  if (meaning.as === 'owner') {
    const amount = toDecimal(line.direction === 'in' ? line.amount : -line.amount, scale);
    return adjustReserve(tx, { ...here, amount, reason: note }, actorId);
  }
  if (meaning.as === 'cost') {
    const expense = { kind: 'expense', paid: here, category: meaning.category, note } as const;
    return book(tx, expense, actorId);
  }
  const { currency } = findMoneyAccount(tx.office, meaning.accountId);
  const there = { currency, amount: meaning.amount ?? here.amount, accountId: meaning.accountId };
  const [paid, got] = line.direction === 'out' ? [here, there] : [there, here];
  return book(tx, { kind: 'transfer', paid, got, note }, actorId);
}

async function carryOut(tx: Tx, line: Reading, meaning: LineMeaning, actor: StaffActor): Promise<LineRow> {
  const booking = (explanation: Explanation, work: () => Promise<unknown>): Promise<LineRow> =>
    bookAndTie(tx, line, { explanation, claimNumber: null, explainedBy: actor.id }, work);
  if (meaning.as === 'claim') return asClaims(tx, line, meaning.claimNumber, actor);
  if (meaning.as === 'recorded') return asRecorded(tx, line, meaning.transactionId, actor);
  if (meaning.as === 'earlier') return asEarlier(tx, line, meaning.andOlder, actor);
  await recordsOf(tx, line, []);
  if (meaning.as !== 'unmatched') return booking(meaning.as, () => bookOwn(tx, line, meaning, actor.id));
  const note = meaning.note || [line.payer, line.purpose].filter(Boolean).join(': ').slice(0, 500);
  const payment = {
    ...paymentOf(tx, line, line.movedBy),
    currency: currencyOfLine(tx.office, line).code,
    note,
  };
  return booking('unmatched', () => recordUnmatched(tx, actor, payment));
}

/** A person's word on a line that did not explain itself. */
export async function explain(tx: Tx, id: number, meaning: LineMeaning, actor: StaffActor): Promise<LineRow> {
  const row = await findLine(tx, id);
  if (!meaningsOpenTo(permissions, row.direction).includes(meaning.as))
    throw invalid('as', {
      ru: 'Платёж в эту сторону так объяснить нельзя',
      en: 'Money that went this way cannot be explained so',
    });
  if (!meaningsOpenTo(actor.rights, row.direction).includes(meaning.as)) throw forbidden();
  if (row.state !== 'unexplained')
    throw conflict(
      'wrong_status',
      {
        confirming: {
          ru: 'Платёж ещё не подтверждён сетью',
          en: 'The network has not confirmed this payment yet',
        },
        explained: { ru: 'С этим платежом уже разобрались', en: 'This payment has already been explained' },
        dropped: { ru: 'Этот платёж пропал из сети', en: 'This payment is gone from the chain' },
      }[row.state],
    );
  const line = readerFor(tx.office, findMoneyAccount(tx.office, row.accountId))(row);
  const explained = await carryOut(tx, line, meaning, actor);
  await reviseWait(tx, row.claimNumber);
  const details = {
    amount: amountText(row.amount, currencyOfLine(tx.office, row)),
    claimNumber: explained.claimNumber ?? undefined,
  };
  await audit(tx, { actorId: actor.id, action: 'line.explained', subject: `line:${id}`, details });
  return explained;
}
