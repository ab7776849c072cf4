import { statusNames } from '#shared/claims/status-names';
import type { Language } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import { maskAccount } from '#shared/requisites/mask';
import { currencyOf } from '../catalogue/currencies';
import type { Office } from '../office/office';
import type { Column } from '../sheets/sheet';
import type { ClaimRow } from './tables';

export function exportColumns(office: Office, language: Language): Column<ClaimRow>[] {
  const amount = (minor: bigint, code: string): string => toDecimal(minor, currencyOf(office, code).scale);
  return [
    { title: { ru: 'Номер', en: 'Number' }, number: ({ number }) => number },
    { title: { ru: 'Создана', en: 'Placed' }, time: ({ createdAt }) => createdAt },
    { title: { ru: 'Статус', en: 'Status' }, text: ({ status }) => statusNames[status][language] },
    { title: { ru: 'Отдаёте', en: 'Give' }, number: ({ give, from }) => amount(give, from) },
    { title: { ru: 'Из валюты', en: 'From' }, text: ({ from }) => from },
    { title: { ru: 'Получаете', en: 'Get' }, number: ({ get, to }) => amount(get, to) },
    { title: { ru: 'В валюту', en: 'To' }, text: ({ to }) => to },
    { title: { ru: 'Комиссия', en: 'Fee' }, number: ({ fee, to }) => amount(fee, to) },
    {
      title: { ru: 'Реквизиты', en: 'Payout account' },
      text: ({ payoutAccount }) => payoutAccount && maskAccount(payoutAccount),
    },
    { title: { ru: 'Выполнена', en: 'Completed' }, time: ({ completedAt }) => completedAt },
  ];
}
