import { subjectNames } from '#shared/audit/subjects';
import type { Language, Localized } from '#shared/i18n/language';
import { ledgerKindNames } from '#shared/ledger/kind-names';
import { maskAccount } from '#shared/requisites/mask';
import type { Office } from '../office/office';

/** The titles that several tables have. */
export const titles = {
  day: { ru: 'День', en: 'Day' },
  time: { ru: 'Время', en: 'Time' },
  number: { ru: 'Номер', en: 'Number' },
  transaction: { ru: 'Проводка', en: 'Transaction' },
  entry: { ru: 'Операция', en: 'Entry' },
  reverses: { ru: 'Сторно проводки', en: 'Reverses transaction' },
  subject: { ru: 'Основание', en: 'Record' },
  claim: { ru: 'Заявка', en: 'Claim' },
  status: { ru: 'Статус', en: 'Status' },
  account: { ru: 'Счёт', en: 'Account' },
  branch: { ru: 'Отделение', en: 'Branch' },
  asset: { ru: 'Актив', en: 'Asset' },
  currency: { ru: 'Валюта', en: 'Currency' },
  amount: { ru: 'Сумма', en: 'Amount' },
  in: { ru: 'Приход', en: 'In' },
  out: { ru: 'Расход', en: 'Out' },
  price: { ru: 'Цена', en: 'Price' },
  value: { ru: 'Стоимость', en: 'Value' },
  line: { ru: 'Статья', en: 'Line' },
  margin: { ru: 'Маржа', en: 'Margin' },
  revaluation: { ru: 'Переоценка', en: 'Revaluation' },
  costs: { ru: 'Расходы', en: 'Costs' },
  capital: { ru: 'Деньги владельца', en: "Owner's money" },
  stored: { ru: 'По сохранённым оценкам', en: 'At stored values' },
  staff: { ru: 'Сотрудник', en: 'Staff' },
  note: { ru: 'Примечание', en: 'Note' },
} satisfies Record<string, Localized>;

/** The title of a column of sums in the base currency. */
export function inBase({ settings: { baseCurrency } }: Office, { ru, en }: Localized): Localized {
  return { ru: `${ru}, ${baseCurrency}`, en: `${en}, ${baseCurrency}` };
}

export function mark(holds: boolean, language: Language): string | null {
  return holds ? { ru: 'да', en: 'yes' }[language] : null;
}

function nameIn(names: Partial<Record<string, Localized>>, key: string, language: Language): string {
  return names[key]?.[language] ?? key;
}

export const entryName = (kind: string, language: Language): string =>
  nameIn(ledgerKindNames, kind, language);

/** `claim:12` reads "Claim 12". */
export function subjectName(subject: string, language: Language): string {
  const [kind = '', ...rest] = subject.split(':');
  return [nameIn(subjectNames, kind, language), ...rest].join(' ');
}

export function accountName({ moneyAccounts }: Office, id: number | null): string | null {
  const found = moneyAccounts.find((account) => account.id === id);
  return found ? [maskAccount(found.account), found.holder].filter(Boolean).join(', ') : null;
}

export function branchName({ branches }: Office, id: number | null): string | null {
  return branches.find((branch) => branch.id === id)?.name ?? null;
}
