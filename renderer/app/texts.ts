import { defineTexts } from '../i18n/define-texts';

export const t = defineTexts({
  changeOffice: { ru: 'Сменить обменник', en: 'Change the office' },
  skip: { ru: 'Перейти к содержимому', en: 'Skip to the content' },
  demoMailbox: { ru: 'Ящик демо', en: 'Demo inbox' },
  mainNavigation: { ru: 'Разделы', en: 'Sections' },
  version: (version: string) => ({ ru: `версия ${version}`, en: `version ${version}` }),
  theme: {
    system: { ru: 'Тема: как в системе', en: 'Theme: as the system' },
    light: { ru: 'Тема: светлая', en: 'Theme: light' },
    dark: { ru: 'Тема: тёмная', en: 'Theme: dark' },
  },
  themes: {
    label: { ru: 'Тема', en: 'Theme' },
    system: { ru: 'Авто', en: 'Auto' },
    light: { ru: 'Светлая', en: 'Light' },
    dark: { ru: 'Тёмная', en: 'Dark' },
  },
  language: { ru: 'Язык', en: 'Language' },
  tab: {
    exchange: { ru: 'Обмен', en: 'Exchange' },
    cash: { ru: 'Наличные', en: 'Cash' },
    claims: { ru: 'Заявки', en: 'Claims' },
    faq: { ru: 'Вопросы', en: 'FAQ' },
    menu: { ru: 'Меню', en: 'Menu' },
  },
  offline: { ru: 'Нет связи с обменным пунктом', en: 'No connection to the office' },
  offlineHint: {
    ru: 'Курсы и статусы могли устареть. Подключимся сами, как только получится.',
    en: 'Rates and statuses may be out of date. We will reconnect as soon as we can.',
  },
  maintenance: { ru: 'Технические работы', en: 'Maintenance' },
  maintenanceHint: {
    ru: 'Новые заявки пока не принимаются. Уже созданные выполняются как обычно.',
    en: 'New claims are paused. Those already placed go on as usual.',
  },
  noRights: { ru: 'Нет доступа', en: 'No access' },
  onlyFor: {
    staff: { ru: 'Этот раздел только для сотрудников', en: 'This section is for staff only' },
    others: { ru: 'Эта страница не входит в ваши права', en: 'Your rights do not cover this page' },
  },
  askManager: (email: string) => ({
    ru: `Вы вошли как ${email}. Права выдаёт управляющий.`,
    en: `You are signed in as ${email}. A manager can grant the right.`,
  }),
});
