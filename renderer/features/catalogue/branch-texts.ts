import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Отделения и кассы', en: 'Branches and tills' },
  description: {
    ru: 'У каждого отделения своё хранилище наличных. Из него кассир подкрепляет кассу во время смены.',
    en: 'Each branch has a cash vault, from which a cashier tops a till up during a shift.',
  },
  addBranch: { ru: 'Добавить отделение', en: 'Add a branch' },
  branchName: { ru: 'Название отделения', en: 'Name of the branch' },
  address: { ru: 'Адрес', en: 'Address' },
  timeZone: { ru: 'Часовой пояс', en: 'Time zone' },
  hours: { ru: 'Часы работы', en: 'Opening hours' },
  hoursHint: { ru: 'Как их прочтут клиенты: Пн–Пт 9–20', en: 'As customers will read them: Mon–Fri 9–20' },
  addTill: { ru: 'Добавить кассу', en: 'Add a till' },
  till: { ru: 'Касса', en: 'Till' },
  tillName: { ru: 'Название кассы', en: 'Name of the till' },
  numberedTill: (n: number) => ({ ru: `Касса ${n}`, en: `Till ${n}` }),
  rename: (name: string) => ({ ru: `Переименовать: ${name}`, en: `Rename: ${name}` }),
  remove: (name: string) => ({ ru: `Удалить «${name}»`, en: `Remove ${name}` }),
  shift: { ru: 'Смена', en: 'Shift' },
  closed: { ru: 'Закрыта', en: 'Closed' },
  open: { ru: 'Открыта', en: 'Open' },
  archivingBranch: {
    ru: 'Отделение и его кассы пропадут у клиентов и кассиров.',
    en: 'Customers and cashiers no longer see it or its tills.',
  },
  archivingTill: { ru: 'В этой кассе нельзя будет открыть смену.', en: 'No shift can be opened at it.' },
  noTills: {
    ru: 'Пока в отделении нет работающей кассы, клиентам оно не предлагается.',
    en: 'Until it has a working till, this branch is not offered to customers.',
  },
});
