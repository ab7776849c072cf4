import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  toLogin: { ru: 'Ко входу', en: 'Back to sign-in' },
  code: { ru: 'Код из письма', en: 'Code from the e-mail' },
  newPassword: { ru: 'Новый пароль', en: 'New password' },
  passwordRule: (length: number) => ({
    ru: `Не короче ${length} знаков`,
    en: `At least ${length} characters`,
  }),
  willSignOut: (email: string) => ({
    ru: `Вы вошли как ${email}. Если продолжить, этот сеанс завершится.`,
    en: `You are signed in as ${email}. Going on will sign you out.`,
  }),
  register: {
    title: { ru: 'Регистрация', en: 'Sign up' },
    description: {
      ru: 'История заявок, сохранённые карты и скидка, которая растёт с оборотом.',
      en: 'A history of your claims, saved cards, and a discount that grows as you exchange.',
    },
    referrer: { ru: 'Код приглашения', en: 'Invitation code' },
    referrerHint: { ru: 'Если вас пригласили', en: 'If someone invited you' },
    submit: { ru: 'Зарегистрироваться', en: 'Sign up' },
    haveAccount: { ru: 'У меня уже есть учётная запись', en: 'I already have an account' },
  },
  forget: {
    title: { ru: 'Забыли пароль?', en: 'Forgot your password?' },
    description: {
      ru: 'Пришлём код, по которому можно задать новый.',
      en: 'We will send you a code to set a new one.',
    },
    submit: { ru: 'Получить код', en: 'Send the code' },
    haveCode: { ru: 'У меня уже есть код', en: 'I already have a code' },
  },
  recover: {
    title: { ru: 'Смена пароля', en: 'Set a new password' },
    description: {
      ru: 'Если с вашей почтой есть учётная запись, письмо с кодом уже в пути.',
      en: 'If your address has an account, an e-mail with the code is on its way.',
    },
    submit: { ru: 'Сохранить пароль', en: 'Save the password' },
    again: { ru: 'Получить новый код', en: 'Get a new code' },
  },
  done: {
    signUp: {
      title: { ru: 'Проверьте почту', en: 'Check your inbox' },
      text: {
        ru: 'Мы написали вам. Введите код из письма или откройте ссылку в нём. Войти и обменивать можно уже сейчас.',
        en: 'We have written to you. Type the code from the e-mail, or open its link. You can already sign in and exchange.',
      },
    },
    reset: {
      title: { ru: 'Пароль изменён', en: 'Your password is changed' },
      text: {
        ru: 'Все прежние сеансы завершены. Войдите с новым паролем.',
        en: 'Every earlier session has ended. Sign in with the new password.',
      },
    },
    activation: {
      title: { ru: 'Почта подтверждена', en: 'Your address is confirmed' },
      text: { ru: 'Учётная запись готова.', en: 'Your account is ready.' },
    },
  },
  activation: {
    title: { ru: 'Подтверждение почты', en: 'Confirming your address' },
    submit: { ru: 'Подтвердить', en: 'Confirm' },
    resend: { ru: 'Отправить письмо ещё раз', en: 'Send the e-mail again' },
    resent: { ru: 'Новое письмо в пути', en: 'A new e-mail is on its way' },
    confirmed: { ru: 'Подтверждена', en: 'Confirmed' },
    unconfirmed: { ru: 'Не подтверждена', en: 'Not confirmed' },
    staleLink: { ru: 'Ссылка не сработала', en: 'This link does not work' },
    staleHint: {
      ru: 'Она устарела или уже использована. В настройках видно, подтверждена ли почта, и можно запросить новое письмо.',
      en: 'It is too old or already used. Your settings show whether the address is confirmed, and can send a new e-mail.',
    },
    toSettings: { ru: 'Открыть настройки', en: 'Open settings' },
    toExchange: { ru: 'К обмену', en: 'Go to the exchange' },
  },
  settings: { ru: 'Настройки', en: 'Settings' },
  password: {
    hint: { ru: 'После смены остальные сеансы завершатся.', en: 'Changing it ends your other sessions.' },
    current: { ru: 'Текущий пароль', en: 'Current password' },
    submit: { ru: 'Сменить пароль', en: 'Change the password' },
  },
  look: {
    title: { ru: 'Оформление', en: 'Appearance' },
    hint: { ru: 'Действует на этом устройстве.', en: 'It applies on this device.' },
    language: { ru: 'Язык', en: 'Language' },
    theme: { ru: 'Тема', en: 'Theme' },
    system: { ru: 'Как в системе', en: 'System' },
    light: { ru: 'Светлая', en: 'Light' },
    dark: { ru: 'Тёмная', en: 'Dark' },
  },
  logins: {
    title: { ru: 'Сеансы', en: 'Sessions' },
    hint: {
      ru: 'Если какой-то вам незнаком, завершите его и смените пароль.',
      en: 'If you do not know one of them, end it and change your password.',
    },
    device: { ru: 'Устройство', en: 'Device' },
    unknownDevice: { ru: 'Неизвестное устройство', en: 'Unknown device' },
    started: { ru: 'Вход', en: 'Signed in' },
    renewed: { ru: 'Продлён', en: 'Renewed' },
    current: { ru: 'Этот сеанс', en: 'This session' },
    end: { ru: 'Завершить', en: 'End' },
  },
});
