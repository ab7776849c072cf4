import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Защита', en: 'Safeguards' },
  description: {
    ru: 'Чтобы один человек или один украденный пароль не мог слишком много.',
    en: 'So that no one person, and no stolen password, can do too much.',
  },
  rules: { ru: 'Правила для сотрудников', en: 'Rules for staff' },
  requireOtp: { ru: 'Вход по коду обязателен', en: 'Require two-step sign-in' },
  requireOtpHint: {
    ru: 'Кто его ещё не включил, сможет только включить. Сначала включите его себе, в настройках учётной записи.',
    en: 'Whoever has not turned it on can do nothing else. Turn it on for yourself first, in your account settings.',
  },
  secondPerson: { ru: 'Второй сотрудник для выплат свыше', en: 'A second person for payouts over' },
  secondPersonHint: {
    ru: 'Кто записал поступление вручную, не выплачивает его один: платит коллега или подтверждает другой управляющий. Пусто — правила нет.',
    en: 'Whoever recorded a payment by hand cannot pay it out alone: a colleague pays, or another manager approves. Leave it empty for no such rule.',
  },
  holders: { ru: 'Вход по коду', en: 'Two-step sign-in' },
  holdersHint: {
    ru: 'Все сотрудники, и клиенты, которые его включили.',
    en: 'All staff, and the customers who have turned it on.',
  },
  search: { ru: 'Найти по почте', en: 'Find by e-mail' },
  nobody: { ru: 'Никого не нашлось', en: 'Nobody found' },
  staff: { ru: 'Сотрудник', en: 'Staff' },
  clear: { ru: 'Сбросить', en: 'Clear' },
  clearTitle: { ru: 'Сбросить вход по коду', en: 'Clear two-step sign-in' },
  clearHint: (email: string) => ({
    ru: `${email} будет входить по одному паролю, а открытые сеансы завершатся. Убедитесь, что просит именно этот человек. О сбросе узнают все управляющие.`,
    en: `${email} will sign in with the password alone, and their logins will end. Make sure that it is they who ask. Every manager is told.`,
  }),
});
