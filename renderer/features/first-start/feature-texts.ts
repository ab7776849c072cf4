import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Возможности', en: 'Features' },
  about: {
    ru: 'В меню только то, чем обменник пользуется. Начните что-нибудь из этого, и его страницы появятся там сами.',
    en: 'The menus hold only what the office uses. Begin any of these, and its pages join them.',
  },
  unused: { ru: 'Можно добавить', en: 'You could add' },
  inUse: { ru: 'Уже работает', en: 'In use' },
  feature: {
    cash: {
      title: { ru: 'Наличные', en: 'Cash' },
      about: {
        ru: 'Обмен в кассе, смены, прайс-лист и табло.',
        en: 'Walk-in deals, shifts, the price list and the board.',
      },
      begin: { ru: 'Добавить наличную валюту', en: 'Add a cash currency' },
    },
    transfers: {
      title: { ru: 'Карты, счета и криптовалюта', en: 'Cards, bank accounts and crypto' },
      about: {
        ru: 'Клиент платит переводом, а платёж сам находит свою заявку.',
        en: 'A customer pays by transfer, and the payment finds its claim.',
      },
      begin: { ru: 'Добавить банк или монету', en: 'Add a bank or a coin' },
    },
    claims: {
      title: { ru: 'Заявки и брони', en: 'Claims and bookings' },
      about: {
        ru: 'Клиент бронирует курс в приложении или в киоске. Очередь появится в кассе с первой заявкой.',
        en: 'A customer books a rate in the app or at a kiosk. The desk gets its queue with the first claim.',
      },
      begin: { ru: 'Задать часы приёма', en: 'Set their hours' },
    },
    site: {
      title: { ru: 'Сайт', en: 'Site' },
      about: {
        ru: 'Правила, контакты, новости, чат и выгрузка курсов для мониторингов.',
        en: 'Rules, contacts, news, a chat, and rates for monitoring sites.',
      },
      begin: { ru: 'Написать страницы', en: 'Write its pages' },
    },
    feeds: {
      title: { ru: 'Источники курсов', en: 'Rate feeds' },
      about: {
        ru: 'Цены сами следуют за ЦБ, ЕЦБ или биржей.',
        en: 'Prices follow a central bank or an exchange.',
      },
      begin: { ru: 'Выбрать источник', en: 'Choose a feed' },
    },
    checks: {
      title: { ru: 'Проверки личности', en: 'Identity checks' },
      about: {
        ru: 'Для крупной заявки или большого оборота одного клиента.',
        en: "For a large claim, or when one customer's sums add up.",
      },
      begin: { ru: 'Задать пороги', en: 'Set the thresholds' },
    },
    blocks: {
      title: { ru: 'Стоп-лист', en: 'Block list' },
      about: {
        ru: 'Имена, документы и карты, с которыми вы не работаете.',
        en: 'Names, documents and cards that you do not deal with.',
      },
      begin: { ru: 'Завести список', en: 'Start the list' },
    },
    loyalty: {
      title: { ru: 'Лояльность', en: 'Loyalty' },
      about: {
        ru: 'Скидки за оборот, промокоды, приглашения и конкурсы.',
        en: 'Discounts by turnover, promo codes, referrals and contests.',
      },
      begin: { ru: 'Настроить скидки', en: 'Set up discounts' },
    },
  },
});
