import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  accountHint: { ru: 'Сюда придёт выплата', en: 'The payout goes here' },
  walletHint: {
    ru: 'Скопируйте адрес из кошелька: перевод нельзя отменить',
    en: 'Copy the address from your wallet: a transfer cannot be undone',
  },
  holder: { ru: 'Имя получателя', en: "Recipient's name" },
  optional: { ru: 'Необязательно', en: 'Optional' },
});
