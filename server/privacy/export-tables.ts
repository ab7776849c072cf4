import { statusNames } from '#shared/claims/status-names';
import type { Language } from '#shared/i18n/language';
import { BASE_SCALE, toDecimal } from '#shared/money/amount';
import { amountText, currencyOf } from '../catalogue/currencies';
import type { Time } from '../clock';
import { turnoverIn } from '../customers/turnover';
import { customerIn } from '../desk/customer-id';
import type { View } from '../office/transact';
import { words, type Word } from './export-texts';
import type { Holdings } from './holdings';

/** A cell has a line for each of its values. */
export type Row = Partial<Record<Word, string | number | null | (string | null | undefined)[]>>;

export function timeText(time: Time): string {
  return time.slice(0, 16).replace('T', ' ');
}

function exchangeText(
  { office }: View,
  { from, to, give, get }: { from: string; to: string; give: bigint; get: bigint },
): string {
  return `${amountText(give, currencyOf(office, from))} → ${amountText(get, currencyOf(office, to))}`;
}

async function ofPerson(
  { db, key, office }: View,
  held: Holdings,
  language: Language,
): Promise<[Word, Row[]][]> {
  const { userIds, recordIds } = held;
  const users = await db.selectFrom('users').selectAll().where('id', 'in', userIds).execute();
  const logins = await db.selectFrom('logins').selectAll().where('userId', 'in', userIds).execute();
  const cards = await db.selectFrom('cards').selectAll().where('userId', 'in', userIds).execute();
  const identities = await db
    .selectFrom('identities')
    .selectAll()
    .where('customerId', 'in', recordIds)
    .execute();
  const turnover = `${toDecimal(turnoverIn(held.records), BASE_SCALE)} ${office.settings.baseCurrency}`;
  // A bearer's ID may be a courier's.
  const own = held.identifiers.filter(({ source }) => source !== 'bearer');
  // Merged records often have the same one. The oldest stands for them.
  const distinct = new Map(own.map((each) => [`${each.kind} ${each.key}`, each]));
  const details = [...distinct.values()].toReversed().map(({ kind, value, expiresOn, addedAt }) => ({
    what: words[kind][language],
    value,
    validUntil: expiresOn,
    when: timeText(addedAt),
  }));
  return [
    ['details', [...details, { what: words.turnover[language], value: turnover }]],
    ['accounts', users.map(({ email, createdAt }) => ({ email, when: timeText(createdAt) }))],
    [
      'logins',
      logins.map(({ createdAt, device, address }) => ({ when: timeText(createdAt), device, address })),
    ],
    [
      'cards',
      cards.map(({ label, account, holder, memo }) => ({
        what: label,
        account: [key.unseal(account), key.unseal(memo)],
        name: key.unseal(holder),
      })),
    ],
    [
      'identities',
      identities.map(({ approvedAt, name, expiresOn }) => ({
        when: timeText(approvedAt),
        name,
        validUntil: expiresOn,
      })),
    ],
  ];
}

async function ofMoney(view: View, held: Holdings, language: Language): Promise<[Word, Row[]][]> {
  const { db, key, office } = view;
  const claims = await db
    .selectFrom('claims')
    .selectAll()
    .where('number', 'in', held.claims)
    .orderBy('number')
    .execute();
  const deals = await db
    .selectFrom('deals')
    .selectAll()
    .where('id', 'in', held.deals)
    .orderBy('id')
    .execute();
  const lines = await db
    .selectFrom('paymentLines')
    .selectAll()
    .where('id', 'in', held.lines)
    .where('state', '=', 'explained')
    .orderBy('id')
    .execute();
  const withdrawals = await db
    .selectFrom('withdrawals')
    .selectAll()
    .where('id', 'in', held.withdrawals)
    .orderBy('id')
    .execute();
  return [
    [
      'claims',
      claims.map((claim) => ({
        claim: claim.number,
        when: timeText(claim.createdAt),
        exchange: exchangeText(view, claim),
        status: statusNames[claim.status][language],
        email: [claim.email, claim.address],
        payer: [claim.payerName, claim.payerAccount, claim.paymentHint],
        payout: [claim.payoutAccount, claim.payoutHolder, claim.payoutMemo],
        refund: [claim.refundAccount, claim.refundMemo],
      })),
    ],
    [
      'deals',
      deals.map((deal) => ({
        when: timeText(deal.madeAt),
        exchange: exchangeText(view, deal),
        ...customerIn(key, deal),
      })),
    ],
    [
      'lines',
      lines.map((line) => ({
        when: timeText(line.at),
        claim: line.claimNumber,
        payer: [line.payer, line.payerAccount],
        payout: [line.payee, line.address],
        purpose: [line.purpose, line.reference],
      })),
    ],
    [
      'withdrawals',
      withdrawals.map(({ createdAt, payout, currency, account, memo }) => ({
        when: timeText(createdAt),
        sum: amountText(payout, currencyOf(office, currency)),
        account: [account, memo],
      })),
    ],
  ];
}

async function ofWords({ db }: View, held: Holdings, language: Language): Promise<[Word, Row[]][]> {
  const notes = await db
    .selectFrom('customerNotes')
    .selectAll()
    .where('customerId', 'in', held.recordIds)
    .orderBy('id')
    .execute();
  const messages = await db
    .selectFrom('messages')
    .selectAll()
    .where('conversationId', 'in', held.chats)
    .orderBy('id')
    .execute();
  return [
    ['notes', notes.map(({ at, text }) => ({ when: timeText(at), text }))],
    [
      'chat',
      messages.map(({ at, side, text }) => ({ when: timeText(at), who: words[side][language], text })),
    ],
  ];
}

/** Each under its title. */
export async function tablesOf(view: View, held: Holdings, language: Language): Promise<[Word, Row[]][]> {
  const tables = [];
  for (const read of [ofPerson, ofMoney, ofWords]) tables.push(...(await read(view, held, language)));
  return tables;
}
