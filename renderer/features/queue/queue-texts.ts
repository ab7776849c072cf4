import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  searchHint: {
    ru: 'Сумма, 4 цифры карты, имя, номер или почта',
    en: 'Sum, last 4 digits, name, no. or e-mail',
  },
  anyDirection: { ru: 'Все направления', en: 'All directions' },
  anyBranch: { ru: 'Все отделения', en: 'All branches' },
  day: { ru: 'День создания', en: 'Day placed' },
  order: { ru: 'Порядок', en: 'Order' },
  orders: {
    waiting: { ru: 'Дольше ждут', en: 'Longest wait' },
    largest: { ru: 'Крупные', en: 'Largest' },
    newest: { ru: 'Новые', en: 'Newest' },
    oldest: { ru: 'Старые', en: 'Oldest' },
  },
  clear: { ru: 'Сбросить фильтры', en: 'Clear the filters' },
  waits: (time: string) => ({ ru: `Ждёт нас ${time}`, en: `Waits for us: ${time}` }),
});
