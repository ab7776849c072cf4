import type { ImportColumn } from '#shared/privacy/calls';
import type { Cell } from '../../sheets/grid';

/** Whole titles, in lower case and with only letters. A turnover's title may go on, to name a period or a currency. */
const titles: Record<ImportColumn, RegExp> = {
  name: /^(фио|фиоклиента|клиент|имяклиента|полноеимя|фамилияимя(отчество)?|(full|customers?|clients?)?name|customer|client)$/,
  surname: /^(фамилия|surname|(last|family)name)$/,
  givenName: /^(имя|(first|given)name|forename)$/,
  patronymic: /^(отчество|patronymic|middlename)$/,
  series: /^(серия(паспорта|документа)?|(passport|document)?series)$/,
  document:
    /^((серияи?)?(номер)?(паспорта?|документа?)|(паспорт|документ)(серияи?)?номер|серияи?номер|паспортныеданные|(passport|(id|identity)?document)(no|number)?)$/,
  email: /^((адрес)?(эл|электронн(ая|ой))?почт[аы]|[eе]?mail(address)?)$/,
  phone:
    /^((номер|моб|мобильный|контактный)?тел(ефон[аы]?)?|мобильный|(mobile|cell)?(tele)?phone(no|number)?|mobile|tel)$/,
  account:
    /^((номер)?(карт[аы]|кошел[её]к|кошелька)|карта(или)?кошел[её]к|реквизиты|(card|wallet)(no|number|address)?|card(or)?wallet|iban)$/,
  turnover: /^((общий)?оборот|(общая)?сумма(обменов|сделок|операций)|(total)?(turnover|volume))/,
  note: /^(примечани[ея]|заметк[аи]|комментари[йи]|notes?|comments?|remarks?)$/,
};

const MAX_TITLE_LENGTH = 100;

export function meaningOf({ text }: Cell): ImportColumn | null {
  if (text.length > MAX_TITLE_LENGTH) return null;
  const letters = text.toLowerCase().normalize('NFC').replaceAll(/\P{L}/gu, '');
  return (Object.keys(titles) as ImportColumn[]).find((column) => titles[column].test(letters)) ?? null;
}

/** A title has no `@` and no long number, so a customer called Client with the address `e@mail` is no header. */
export function isHeader(cells: Cell[]): boolean {
  if (cells.some(({ text }) => /@|\d{5}/.test(text))) return false;
  return new Set(cells.flatMap((cell) => meaningOf(cell) ?? [])).size >= 2;
}
