import type { AccountLetterKind, ClaimLetterKind, LetterText } from '#shared/mail/calls';
import { toDecimal, type Decimal } from '#shared/money/amount';
import { issueCode } from '../accounts/codes';
import { currencyOf } from '../catalogue/currencies';
import { claimNumbered } from '../claims/find';
import { letterKeyOf } from '../claims/letter-key';
import { surplusOf } from '../claims/surplus';
import type { LetterRow } from '../mail/tables';
import type { Tx } from '../office/transact';
import { accountWording, claimWording, claimWords, overdraftWording, pauseWording } from './wording';

async function accountLetter(tx: Tx, kind: AccountLetterKind, letter: LetterRow): Promise<LetterText> {
  const { language, recipient } = letter;
  const { subject, text, link } = accountWording[kind];
  const words = { subject: subject[language], paragraphs: [text[language]] };
  const label = link[language];
  if (kind !== 'activation' && kind !== 'restore') return { ...words, link: { label, path: '/forget' } };

  const user = await tx.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', recipient)
    .executeTakeFirstOrThrow();
  const { typed, uuid } = await issueCode(tx, user.id, kind);
  const path = kind === 'activation' ? `/verify/${uuid}` : `/recover?code=${typed}`;
  return { ...words, code: typed, link: { label, path } };
}

/** Nobody has proved a claim's address, so the letter has no account, pickup code or secret. */
async function claimLetter(tx: Tx, kind: ClaimLetterKind, letter: LetterRow): Promise<LetterText> {
  const { language, claimNumber } = letter;
  const claim = await claimNumbered(tx.db, claimNumber ?? 0);
  const figure = (word: keyof typeof claimWords, amount: bigint | Decimal, code: string): string => {
    const { scale, asset, name, nameEn } = currencyOf(tx.office, code);
    const format = new Intl.NumberFormat(language, {
      minimumFractionDigits: Math.min(scale, 2),
      maximumFractionDigits: scale,
      trailingZeroDisplay: 'stripIfInteger',
    });
    const decimal = typeof amount === 'bigint' ? toDecimal(amount, scale) : amount;
    const sum = format.format(decimal as Intl.StringNumericLiteral);
    return `${claimWords[word][language]}: ${sum} ${asset} (${language === 'ru' ? name : nameEn})`;
  };
  const { news, text, about } = claimWording[kind];
  const returned = kind === 'surplus_returned';
  const figures = {
    exchange: [figure('give', claim.give, claim.from), figure('get', claim.get, claim.to)],
    refund: [figure('refund', claim.received, claim.from)],
    surplus: (await surplusOf(tx, claim))
      .filter((payment) => payment.returned === returned)
      .map(({ amount }) => figure('refund', amount, claim.from)),
  }[about ?? 'exchange'];
  const key = letterKeyOf(tx.key, claim);
  return {
    subject: `${claimWords.claim[language]}${claim.number} ${news[language]}`,
    paragraphs: [text[language], ...figures],
    link: { label: claimWords.open[language], path: `/claim/${claim.uuid}${key ? `?letter=${key}` : ''}` },
  };
}

function isAboutAccount(kind: LetterRow['kind']): kind is AccountLetterKind {
  return kind in accountWording;
}

/** A letter's text. A code is made here and only its hash is stored, so no outbox or backup holds one. */
export async function composeLetter(tx: Tx, letter: LetterRow): Promise<LetterText> {
  const { kind, currency } = letter;
  // Alerts now say these things, but an outbox stored by 0.2.0 may still hold such a letter.
  if (kind === 'directions_paused') return currency ? overdraftWording(currency) : pauseWording;
  return isAboutAccount(kind) ? accountLetter(tx, kind, letter) : claimLetter(tx, kind, letter);
}
