import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  staff: { ru: 'Сотрудники', en: 'Staff' },
  staffHint: {
    ru: 'Кто что может и в каких отделениях. Изменения действуют сразу.',
    en: 'Who may do what, and in which branches. A change holds at once.',
  },
  role: { ru: 'Должность', en: 'Role' },
  roles: {
    cashier: { ru: 'Кассир', en: 'Cashier' },
    accountant: { ru: 'Бухгалтер', en: 'Accountant' },
    manager: { ru: 'Управляющий', en: 'Manager' },
  },
  roleHint: {
    cashier: {
      ru: 'Ведёт смену, проводит заявки, проверяет документы и отвечает в чате.',
      en: 'Keeps a shift, settles claims, checks documents and answers chats.',
    },
    accountant: {
      ru: 'Читает и выгружает отчёты, журналы и заявки. Ничего не меняет.',
      en: 'Reads and exports reports, registers and claims. Changes nothing.',
    },
    manager: {
      ru: 'Руководит работой. Без привязки к отделениям может всё.',
      en: 'Runs the work. Unless tied to branches, may do everything.',
    },
  },
  branches: { ru: 'Отделения', en: 'Branches' },
  everyBranch: { ru: 'Все отделения', en: 'All branches' },
  untiedHint: {
    ru: 'Ничего не отмечено: работает во всех, в том числе в будущих.',
    en: 'None is ticked: they work in all, future ones too.',
  },
  tiedHint: {
    cashier: {
      ru: 'Видит кассы и заявки с наличными только этих отделений. Онлайн-заявки общие.',
      en: 'Sees the tills and cash claims of these branches alone. Online claims are shared.',
    },
    accountant: {
      ru: 'Видит смены, журнал и обороты только этих отделений, без отчётов всего обменника.',
      en: "Sees these branches' shifts, register and turnover, and no report of the whole office.",
    },
    manager: {
      ru: 'Ведёт кассы, хранилища и цены только этих отделений. Сотрудники, настройки и общие отчёты закрыты.',
      en: "Runs these branches' tills, vaults and prices. Staff, settings and the whole office's reports are closed to them.",
    },
  },
  name: { ru: 'Имя в чеках', en: 'Name on papers' },
  nameHint: {
    ru: 'Его увидят клиенты. Без имени печатается номер сотрудника.',
    en: "Customers will see it. With no name, papers print the person's number.",
  },
  edit: { ru: 'Изменить сотрудника', en: 'Edit the staff member' },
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
