import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  cameTo: { ru: 'На какой счёт поступили', en: 'Came to our account' },
  payer: { ru: 'Отправитель', en: 'Sender' },
  payerHint: {
    ru: 'Имя, карта или кошелёк, если видны: их сверят со стоп-листом',
    en: 'A name, card or wallet, if it is shown. The block list is asked about it.',
  },
  hashHint: {
    ru: 'Хеш транзакции или ссылка на неё в обозревателе',
    en: "The transaction's hash, or its link in an explorer",
  },
  noHash: {
    ru: 'Это не хеш транзакции: в нём 64 знака, цифры и буквы a–f. Без хеша один перевод можно учесть дважды.',
    en: 'This is no transaction hash, which has 64 digits and letters a–f. Without it, one transfer can be counted twice.',
  },
  withoutHash: {
    ru: 'Хеша нет: это перевод внутри биржи',
    en: 'It has no hash: the transfer was made within an exchange',
  },
  onAnotherAccount: {
    label: {
      ru: 'Один перевод пополнил два наших счёта',
      en: 'One transfer paid two of our accounts',
    },
    hint: {
      ru: 'Он учтён на другом счёте. Отметьте, только если видите его на обоих.',
      en: 'It is recorded on another account. Tick this only if you see it on both.',
    },
  },
  bookedFromLine: {
    label: { ru: 'Это второй платёж на ту же сумму', en: 'This is a second payment of the same sum' },
    hint: {
      ru: 'Отметьте, только если видите на счёте оба.',
      en: 'Tick this only if you see both on the account.',
    },
  },
});
