import { defineTexts } from '../../i18n/define-texts';

export const office = defineTexts({
  programme: {
    title: { ru: 'Скидки и приглашения', en: 'Discounts and referrals' },
    tiers: { ru: 'Уровни скидок', en: 'Discount tiers' },
    tiersHint: {
      ru: 'Скидка уменьшает маржу, поэтому курс не бывает выгоднее базового.',
      en: 'A discount comes off the margin, so no rate is ever better than the base rate.',
    },
    turnoverFrom: { ru: 'Оборот от', en: 'Turnover from' },
    relief: { ru: 'Скидка', en: 'Discount' },
    turnover: (n: number) => ({ ru: `Уровень ${n}: оборот от`, en: `Tier ${n}: turnover from` }),
    discount: (n: number) => ({ ru: `Уровень ${n}: скидка`, en: `Tier ${n}: discount` }),
    addTier: { ru: 'Добавить уровень', en: 'Add a tier' },
    removeTier: (n: number) => ({ ru: `Убрать уровень ${n}`, en: `Remove tier ${n}` }),
    blankTier: {
      ru: 'Заполните оборот и скидку на каждом уровне',
      en: 'Fill in the turnover and the discount of each tier',
    },
    share: { ru: 'Доля пригласившего', en: "The inviter's share" },
    shareHint: {
      ru: 'От маржи, оставшейся после скидок. 0 выключает начисления.',
      en: 'Of the margin left after discounts. 0 stops rewards.',
    },
    minWithdrawal: { ru: 'Минимальный вывод', en: 'Smallest withdrawal' },
  },

  promocodes: {
    add: { ru: 'Добавить промокод', en: 'Add a promo code' },
    create: { ru: 'Создать', en: 'Create' },
    edit: (code: string) => ({ ru: `Изменить ${code}`, en: `Edit ${code}` }),
    startsAt: { ru: 'Начало', en: 'Starts' },
    endsAt: { ru: 'Конец', en: 'Ends' },
    totalCap: { ru: 'Всего использований', en: 'Uses in all' },
    customerCap: { ru: 'На одного клиента', en: 'Uses for one customer' },
    blanks: {
      ru: 'Пустые сроки и лимиты означают «без ограничений».',
      en: 'An empty date or cap means no limit.',
    },
    addDirection: { ru: 'Только на направлениях', en: 'Only on these directions' },
    directionsHint: {
      ru: 'Если не выбрать ни одного, код действует на всех.',
      en: 'With none chosen, the code works on all.',
    },
    removeDirection: (name: string) => ({ ru: `Убрать ${name}`, en: `Remove ${name}` }),
    listed: { ru: 'Показывать в аккаунтах клиентов', en: "Show in customers' accounts" },
    enabled: { ru: 'Включён', en: 'Switched on' },
  },

  withdrawals: {
    title: { ru: 'Выводы вознаграждений', en: 'Referral withdrawals' },
    none: { ru: 'Таких выводов нет', en: 'No such withdrawals' },

    blocked: { ru: 'В стоп-листе', en: 'On the block list' },
    uncovered: { ru: 'Не хватает баланса', en: 'Balance too low' },
    pay: { ru: 'Выплатить', en: 'Pay out' },

    payHint: {
      ru: 'Отправьте деньги, затем запишите номер операции. Сумма спишется с резерва.',
      en: 'Send the money, then record its reference. It comes out of the reserve.',
    },
    reference: { ru: 'Номер операции', en: 'Transaction reference' },
    recordPayment: { ru: 'Подтвердить выплату', en: 'Confirm the payout' },
    reject: { ru: 'Отклонить', en: 'Reject' },
    rejectTitle: (sum: string) => ({ ru: `Отклонить вывод ${sum}?`, en: `Reject the withdrawal of ${sum}?` }),
    rejectHint: {
      ru: 'Сумма снова станет доступна клиенту, и он увидит причину.',
      en: 'The customer gets the amount back to withdraw, and sees the reason.',
    },
  },

  contests: {
    title: { ru: 'Конкурсы', en: 'Contests' },
    none: { ru: 'Конкурсов ещё не было', en: 'No contests yet' },
    add: { ru: 'Добавить конкурс', en: 'Add a contest' },
    start: { ru: 'Начать', en: 'Start' },
    name: { ru: 'Название по-русски', en: 'Title in Russian' },
    nameEn: { ru: 'Название по-английски', en: 'Title in English' },
    prize: { ru: 'Приз по-русски', en: 'Prize in Russian' },
    prizeEn: { ru: 'Приз по-английски', en: 'Prize in English' },
    minValue: { ru: 'Наименьшая заявка', en: 'Smallest claim' },
    endsAt: { ru: 'Время розыгрыша', en: 'Time of the draw' },
    draw: { ru: 'Разыграть сейчас', en: 'Draw now' },
    drawHint: {
      ru: 'Конкурс закончится, победители будут выбраны и показаны клиентам. Переиграть нельзя.',
      en: 'The contest ends, and the winners are drawn and shown to customers. There is no second draw.',
    },
    close: { ru: 'Выключить', en: 'Switch off' },
    closeRunning: {
      ru: 'Конкурс закончится без розыгрыша. Включить его снова нельзя.',
      en: 'The contest ends with no draw. It cannot be switched on again.',
    },
    closeFinished: {
      ru: 'Клиенты перестанут видеть итоги. Здесь они сохранятся.',
      en: 'Customers no longer see the result. It stays on record here.',
    },
  },
});
