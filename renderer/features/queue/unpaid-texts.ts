import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Неоплаченные заявки', en: 'Unpaid claims' },
  description: {
    ru: 'Эти деньги отложены для заявок, по которым ещё ничего не поступило.',
    en: 'This money is set aside for claims on which nothing has come in yet.',
  },
  none: { ru: 'Неоплаченные заявки ничего не держат', en: 'Unpaid claims hold nothing' },
  claims: { ru: 'Заявок', en: 'Claims' },
  held: { ru: 'Отложено', en: 'Held' },
  available: { ru: 'Доступно', en: 'Available' },
  online: { ru: 'Онлайн', en: 'Online' },
  place: { ru: 'Где', en: 'Where' },
  largest: (count: number) => ({
    ru: `Показаны самые крупные: ${count}`,
    en: `The largest ${count} are shown`,
  }),
  tick: { ru: 'Выбор', en: 'Choice' },
  tickClaim: (number: number) => ({ ru: `Заявка № ${number}`, en: `Claim #${number}` }),
  tickAll: { ru: 'Все, кто не сообщил об оплате', en: 'All that are not reported paid' },
  release: { ru: 'Освободить деньги', en: 'Release the money' },
  releaseTitle: (count: number, sum: string) => ({
    ru: `Отменить заявки (${count}) и освободить ${sum}?`,
    en: `Cancel the claims (${count}) and release ${sum}?`,
  }),
  releaseHint: {
    ru: 'Клиенты узнают об отмене. Если кто-то всё же заплатит, его курс будет пересчитан.',
    en: 'Their customers are told. Whoever still pays is offered a new rate.',
  },
  released: (count: number) => ({ ru: `Отменено заявок: ${count}`, en: `Claims cancelled: ${count}` }),
  kept: (numbers: string) => ({
    ru: `Эти заявки за это время изменились, их не тронули: ${numbers}`,
    en: `These claims changed in the meantime, and were left alone: ${numbers}`,
  }),
});
