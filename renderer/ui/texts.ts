import { defineTexts } from '../i18n/define-texts';
import { formatNumber } from '../i18n/numbers';

export const t = defineTexts({
  showPassword: { ru: 'Показать', en: 'Show' },
  hidePassword: { ru: 'Скрыть', en: 'Hide' },
  choose: { ru: 'Выберите…', en: 'Choose…' },
  copy: (what: string) => ({ ru: `Скопировать: ${what}`, en: `Copy: ${what}` }),
  copied: { ru: 'Скопировано', en: 'Copied' },
  empty: { ru: 'Здесь пока ничего нет', en: 'Nothing here yet' },
  failed: { ru: 'Не удалось загрузить', en: 'Could not load this' },
  unanswered: { ru: 'Ответ не пришёл', en: 'No answer came' },
  unansweredHint: {
    ru: 'Как только будет связь, здесь появится итог. Дважды операция не пройдёт.',
    en: 'The outcome will show here as soon as there is a connection. Nothing can be booked twice.',
  },
  wentThrough: {
    ru: 'Связь прерывалась, но операция проведена',
    en: 'The connection was interrupted, but the operation went through',
  },
  askNow: { ru: 'Проверить', en: 'Check now' },
  notDone: { ru: 'Не выполнено: в форме была ошибка', en: 'Not done: the form had a mistake' },
  offline: { ru: 'Нет связи с обменным пунктом', en: 'No connection to the office' },
  offlineHint: {
    ru: 'Данные появятся сами, когда связь вернётся.',
    en: 'This will load by itself once the connection is back.',
  },
  outdated: { ru: 'Данные могли устареть', en: 'This may be out of date' },
  pages: { ru: 'Страницы', en: 'Pages' },
  previousPage: { ru: 'Предыдущая страница', en: 'Previous page' },
  nextPage: { ru: 'Следующая страница', en: 'Next page' },
  range: (first: number, last: number, count: number) => {
    const shown = first === last ? formatNumber(first) : `${formatNumber(first)}–${formatNumber(last)}`;
    return { ru: `${shown} из ${formatNumber(count)}`, en: `${shown} of ${formatNumber(count)}` };
  },
  errorCode: { ru: 'Код ошибки', en: 'Error code' },
  pageGone: {
    ru: 'Эта страница была удалена, перемещена или не существует',
    en: 'This page was removed or moved, or it does not exist',
  },
  pageFailed: { ru: 'Не удалось открыть страницу', en: 'The page could not be opened' },
  unsaved: { ru: 'Не сохранено', en: 'Not saved' },
});
