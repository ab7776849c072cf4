import { defineTexts } from '../i18n/define-texts';

export const t = defineTexts({
  misfit: {
    ru: 'Здесь есть лишние или неподходящие знаки',
    en: 'Some characters are extra or do not belong here',
  },
  halfTyped: { ru: 'Заполните все части или сотрите их', en: 'Fill in every part, or clear them all' },
  badEmail: { ru: 'Нужен адрес вида name@example.com', en: 'Use an address such as name@example.com' },
  requisite: {
    card: { ru: 'Номер карты', en: 'Card number' },
    phone: { ru: 'Номер телефона', en: 'Phone number' },
    iban: { ru: 'IBAN', en: 'IBAN' },
    bitcoin: { ru: 'Адрес Bitcoin', en: 'Bitcoin address' },
    ethereum: { ru: 'Адрес в сети Ethereum (ERC-20)', en: 'Ethereum (ERC-20) address' },
    tron: { ru: 'Адрес в сети Tron (TRC-20)', en: 'Tron (TRC-20) address' },
    text: { ru: 'Счёт', en: 'Account' },
  },
});
