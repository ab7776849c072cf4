import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Вход', en: 'Sign in' },
  description: {
    ru: 'Ваши заявки, сохранённые карты и скидка — в одном месте.',
    en: 'Your claims, saved cards and discount, all in one place.',
  },
  unauthorized: { ru: 'Чтобы открыть эту страницу, нужно войти.', en: 'Sign in to open that page.' },
  expired: { ru: 'Сеанс истёк. Войдите снова.', en: 'Your session has expired. Sign in again.' },
  otp: { ru: 'Код из приложения', en: 'Code from the app' },
  otpHint: {
    ru: 'Нет телефона — подойдёт резервный код.',
    en: 'Without the phone, a recovery code will do.',
  },
  remember: { ru: 'Запомнить меня', en: 'Remember me' },
  cannotRemember: {
    ru: 'Не получится запомнить вход: системное хранилище паролей недоступно. После перезапуска нужно будет войти снова.',
    en: "The app cannot remember the login: the system's keychain is not available. You will have to sign in again after a restart.",
  },
  forgot: { ru: 'Забыли пароль?', en: 'Forgot your password?' },
  signUp: { ru: 'Регистрация', en: 'Sign up' },
  signOut: { ru: 'Выйти', en: 'Sign out' },
  account: { ru: 'Учётная запись', en: 'Account' },
  demoTitle: { ru: 'Попробуйте готовую учётную запись', en: 'Try a ready account' },
  demoHint: {
    ru: 'Это демо: деньги ненастоящие. Пароль у всех:',
    en: "This is a demo, and its money is not real. Every account's password:",
  },
  demoRole: {
    customer: { ru: 'Клиент', en: 'Customer' },
    cashier: { ru: 'Кассир', en: 'Cashier' },
    accountant: { ru: 'Бухгалтер', en: 'Accountant' },
    manager: { ru: 'Управляющий', en: 'Manager' },
  },
});
