import { defineTexts } from './define-texts';

/** Words that many screens share. */
export const common = defineTexts({
  add: { ru: 'Добавить', en: 'Add' },
  all: { ru: 'Все', en: 'All' },
  amount: { ru: 'Сумма', en: 'Amount' },
  back: { ru: 'Назад', en: 'Back' },
  cancel: { ru: 'Отмена', en: 'Cancel' },
  claim: (number: number) => ({ ru: `Заявка № ${number}`, en: `Claim #${number}` }),
  close: { ru: 'Закрыть', en: 'Close' },
  currency: { ru: 'Валюта', en: 'Currency' },
  date: { ru: 'Дата', en: 'Date' },
  edit: { ru: 'Изменить', en: 'Edit' },
  email: { ru: 'Эл. почта', en: 'E-mail' },
  loading: { ru: 'Загрузка…', en: 'Loading…' },
  password: { ru: 'Пароль', en: 'Password' },
  reason: { ru: 'Причина', en: 'Reason' },
  remove: { ru: 'Удалить', en: 'Remove' },
  required: { ru: 'Заполните это поле', en: 'Fill in this field' },
  retry: { ru: 'Повторить', en: 'Try again' },
  save: { ru: 'Сохранить', en: 'Save' },
  saved: { ru: 'Сохранено', en: 'Saved' },
  search: { ru: 'Поиск', en: 'Search' },
  status: { ru: 'Статус', en: 'Status' },
});
