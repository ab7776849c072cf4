import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { FileReply } from '#shared/api/file';
import type { Language } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import type { NewOrders } from '#shared/payments/order-calls';
import { currencyOf } from '../../catalogue/currencies';
import { paymentReferenceOf } from '../../claims/find';
import type { ClaimRow } from '../../claims/tables';
import { officeDay, type MoneyAccountRow } from '../../office/office';
import type { View } from '../../office/transact';
import { invalid } from '../../refusal';
import type { Column } from '../../sheets/sheet';
import { pain001, sepaName, type Party } from './pain001';

/** The same payouts give the same id, whenever they are saved. */
function batchIdOf(claims: ClaimRow[]): string {
  const orders = claims.map(({ uuid, get, payoutAccount }) => `${uuid} ${get} ${payoutAccount}`).sort();
  return `OBMEN-${createHash('sha256').update(orders.join()).digest('hex').slice(0, 12)}`;
}

function payeeOf({ number, payoutHolder, payoutAccount }: ClaimRow): Party {
  const name = sepaName(payoutHolder ?? '');
  if (name && payoutAccount) return { name, iban: payoutAccount };
  throw invalid('claims', {
    ru: `В заявке № ${number} нет имени получателя латиницей, а банку оно нужно`,
    en: `Claim ${number} has no recipient's name in Latin letters, which the bank needs`,
  });
}

function asPain001({ office, now }: View, account: MoneyAccountRow, claims: ClaimRow[]): FileReply {
  const { requisite, asset, scale } = currencyOf(office, account.currency);
  if (requisite !== 'iban' || !/^[A-Z]{3}$/.test(asset)) {
    throw invalid('format', {
      ru: 'pain.001 годится только для выплат на IBAN в валюте с кодом ISO. Выберите XLSX или CSV.',
      en: 'pain.001 is only for payouts to IBANs in a currency with an ISO code. Choose XLSX or CSV.',
    });
  }
  const name = sepaName(account.holder || office.settings.legalName);
  if (!name) {
    throw invalid('accountId', {
      ru: 'У этого счёта не указан владелец, а банку он нужен',
      en: "This account has no holder's name, which the bank needs",
    });
  }
  const id = batchIdOf(claims);
  const xml = pain001({
    id,
    createdAt: now,
    day: officeDay(office, now),
    currency: asset,
    scale,
    payer: { name, iban: account.account },
    orders: claims.map((claim) => ({
      reference: paymentReferenceOf(claim),
      amount: claim.get,
      payee: payeeOf(claim),
    })),
  });
  return { name: `${id}.xml`, type: 'application/xml', bytes: Buffer.from(xml) };
}

export async function fileOfOrders(
  view: View,
  account: MoneyAccountRow,
  claims: ClaimRow[],
  format: NewOrders['format'],
  language: Language,
): Promise<FileReply> {
  if (format === 'pain.001') return asPain001(view, account, claims);
  const { asset, scale } = currencyOf(view.office, account.currency);
  const columns: Column<ClaimRow>[] = [
    {
      title: { ru: 'Карта, телефон или счёт', en: 'Card, phone or account' },
      text: (claim) => claim.payoutAccount,
    },
    { title: { ru: 'Получатель', en: 'Recipient' }, text: (claim) => claim.payoutHolder },
    { title: { ru: 'Банк', en: 'Bank' }, text: (claim) => claim.payoutMemo },
    { title: { ru: 'Сумма', en: 'Amount' }, number: (claim) => toDecimal(claim.get, scale) },
    { title: { ru: 'Валюта', en: 'Currency' }, text: () => asset },
    { title: { ru: 'Назначение платежа', en: 'Purpose' }, text: paymentReferenceOf },
  ];
  const { writeSheet } = await import('../../sheets/write');
  const pieces: Uint8Array[] = [];
  const sheet = { name: batchIdOf(claims), language, columns, pages: Readable.from([claims]) };
  const label = await writeSheet({ write: (bytes) => pieces.push(bytes) }, format, sheet);
  return { ...label, bytes: Buffer.concat(pieces) };
}
