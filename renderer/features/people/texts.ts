import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  customers: { ru: 'Клиенты', en: 'Customers' },
  customersHint: {
    ru: 'Все аккаунты. Заявки гостей ищите в кассе.',
    en: "Every account. Look for guests' claims at the desk.",
  },
  search: { ru: 'Часть адреса почты', en: 'Part of an e-mail address' },
  nobody: { ru: 'Никто не найден', en: 'Nobody found' },
  registered: { ru: 'Регистрация', en: 'Signed up' },
  completed: { ru: 'Выполнено', en: 'Completed' },
  turnover: { ru: 'Оборот', en: 'Turnover' },
  staff: { ru: 'Сотрудники', en: 'Staff' },
  staffHint: {
    ru: 'Кассиру доступен раздел «Касса», управляющему — ещё и «Управление».',
    en: 'A cashier works at the desk. A manager also runs the back office.',
  },
  role: { ru: 'Должность', en: 'Role' },
  roles: {
    cashier: { ru: 'Кассир', en: 'Cashier' },
    manager: { ru: 'Управляющий', en: 'Manager' },
  },
  name: { ru: 'Имя в чеках', en: 'Name on papers' },
  nameHint: {
    ru: 'Его увидят клиенты. Без имени печатается номер сотрудника.',
    en: "Customers will see it. With no name, papers print the person's number.",
  },
  rename: { ru: 'Изменить имя', en: 'Change the name' },
  you: { ru: 'Это вы', en: 'You' },
  add: { ru: 'Добавить сотрудника', en: 'Add a staff member' },
  addHint: {
    ru: 'Письмо не понадобится: сообщите пароль сами. Сотрудник сменит его в своих настройках.',
    en: 'No letter is needed: tell them the password yourself. They can change it in their settings.',
  },
  firstPasswordHint: (length: number) => ({
    ru: `Не короче ${length} знаков. Оставьте пустым, если у человека уже есть подтверждённый аккаунт.`,
    en: `At least ${length} characters. Leave it empty if the person already has a confirmed account.`,
  }),
  make: {
    cashier: { ru: 'Сделать кассиром', en: 'Make a cashier' },
    manager: { ru: 'Сделать управляющим', en: 'Make a manager' },
  },
  changeHint: (email: string) => ({
    ru: `Права ${email} изменятся сразу.`,
    en: `The rights of ${email} change at once.`,
  }),
  dismiss: { ru: 'Снять права', en: 'Remove from staff' },
  dismissHint: (email: string) => ({
    ru: `${email} сразу потеряет доступ к кассе и останется обычным клиентом. Открытую смену нужно будет закрыть, а взятые заявки — отпустить.`,
    en: `${email} loses the desk at once and remains an ordinary customer. Close their open shift and release their claims yourself.`,
  }),
  setPassword: { ru: 'Задать пароль', en: 'Set a password' },
  setPasswordHint: (email: string) => ({
    ru: `Все сеансы ${email} завершатся.`,
    en: `Every login of ${email} will end.`,
  }),
});
