const russian = new Intl.PluralRules('ru');
const english = new Intl.PluralRules('en');

/** The count with its noun: `plural.ru(3, 'заявка', 'заявки', 'заявок')` is "3 заявки". */
export const plural = {
  ru(count: number, one: string, few: string, many: string): string {
    const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
    return `${count.toLocaleString('ru')} ${forms[russian.select(count)] ?? few}`;
  },
  en(count: number, one: string, other: string): string {
    return `${count.toLocaleString('en')} ${english.select(count) === 'one' ? one : other}`;
  },
};
