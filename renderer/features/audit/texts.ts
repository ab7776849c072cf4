import { actionNames as actions } from '#shared/audit/actions';
import { detailNames as details } from '#shared/audit/details';
import { subjectNames as subjects } from '#shared/audit/subjects';
import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Журнал действий', en: 'Audit log' },
  description: {
    ru: 'Кто, что и когда сделал. Записи нельзя изменить или удалить.',
    en: 'Who did what, and when. Entries cannot be changed or removed.',
  },
  search: { ru: 'Кто или что', en: 'Who or what' },
  searchHint: { ru: 'Почта или номер заявки', en: 'E-mail or claim number' },
  action: { ru: 'Действие', en: 'Action' },
  until: { ru: 'Не позже', en: 'Up to' },
  who: { ru: 'Кто', en: 'Who' },
  nobody: { ru: 'Гость или система', en: 'A guest or the service' },
  details: { ru: 'Подробнее', en: 'Details' },
  formerly: (value: string) => ({ ru: `Было: ${value}`, en: `Was: ${value}` }),
  allAbout: { ru: 'Все записи об этом', en: 'Every entry about this' },
  none: { ru: 'Таких записей нет', en: 'No entries match' },
  more: {
    ru: 'Есть и более ранние записи: укажите дату.',
    en: 'There are older entries too: name a date to reach them.',
  },
  yes: { ru: 'да', en: 'yes' },
  no: { ru: 'нет', en: 'no' },
  numbered: (name: string, id: string) => ({ ru: `${name} № ${id}`, en: `${name} #${id}` }),
  reversal: (id: string) => ({ ru: `Сторно сделки № ${id}`, en: `Reversing deal #${id}` }),
});

/** A newer service may send a key that has no name here. It is then shown as it was stored. */
type Names = Partial<Record<string, string>>;

export const actionNames: Names = defineTexts(actions);
export const subjectNames: Names = defineTexts(subjects);
export const detailNames: Names = defineTexts(details);

/** Values that no other page has words for. */
export const valueNames: Names = defineTexts({
  listed: { ru: 'Обычный курс', en: 'The listed rate' },
  special: { ru: 'Особый курс', en: 'A special rate' },
  paper: { ru: 'По бланку', en: 'From paper' },
  jump: { ru: 'Скачок курса', en: 'A jump' },
  margin: { ru: 'Скачок маржи', en: 'A jump of the margin' },
  fee: { ru: 'Большая комиссия', en: 'A large fee' },
  round_trip: { ru: 'Выгода по кругу', en: 'A round trip' },
  none: { ru: 'Без шифрования', en: 'None' },
  tls: { ru: 'SSL/TLS', en: 'SSL/TLS' },
  starttls: { ru: 'STARTTLS', en: 'STARTTLS' },
});
