import { isOnChain, memoKindOf, networks, type AccountKind } from '#shared/requisites/networks';
import { defineTexts } from '../i18n/define-texts';

export const t = defineTexts({
  misfit: {
    ru: 'Здесь есть лишние или неподходящие знаки',
    en: 'Some characters are extra or do not belong here',
  },
  halfTyped: { ru: 'Заполните все части или сотрите их', en: 'Fill in every part, or clear them all' },
  badEmail: { ru: 'Нужен адрес вида name@example.com', en: 'Use an address such as name@example.com' },
  wallet: (network: string) => ({ ru: `Адрес в сети ${network}`, en: `${network} address` }),
  memos: {
    memo: { ru: 'Memo', en: 'Memo' },
    comment: { ru: 'Комментарий (memo)', en: 'Comment (memo)' },
    tag: { ru: 'Тег (destination tag)', en: 'Destination tag' },
  },
  note: { ru: 'Примечание к переводу', en: 'Memo' },
  bank: { ru: 'Банк получателя', en: "Recipient's bank" },
  bankHint: { ru: 'Один номер может быть в нескольких банках', en: 'One number can be with several banks' },
  memoHint: {
    ru: 'Если биржа показывает его рядом с адресом, без него деньги не зачислят. Для своего кошелька не нужен.',
    en: 'If an exchange shows one beside the address, the money is not credited without it. A wallet of your own needs none.',
  },
  requisite: {
    card: { ru: 'Номер карты', en: 'Card number' },
    phone: { ru: 'Номер телефона', en: 'Phone number' },
    iban: { ru: 'IBAN', en: 'IBAN' },
    text: { ru: 'Счёт', en: 'Account' },
  },
});

export function accountLabel(kind: AccountKind): string {
  return isOnChain(kind) ? t.wallet(networks[kind].name) : t.requisite[kind];
}

export function memoLabel(kind: AccountKind | null): string {
  const memoKind = memoKindOf(kind);
  if (memoKind) return t.memos[memoKind];
  return kind === 'phone' ? t.bank : t.note;
}
