import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Вход по коду', en: 'Two-step sign-in' },
  hint: {
    ru: 'Кроме пароля понадобится код из приложения на телефоне. Украденного пароля будет мало.',
    en: 'Signing in takes a code from an app on your phone as well, so a stolen password is not enough.',
  },
  on: { ru: 'Включён', en: 'On' },
  off: { ru: 'Выключен', en: 'Off' },
  turnOn: { ru: 'Включить', en: 'Turn on' },
  turnOff: { ru: 'Выключить', en: 'Turn off' },
  turnOffTitle: { ru: 'Выключить вход по коду', en: 'Turn off two-step sign-in' },
  turnOffHint: { ru: 'Для входа снова хватит одного пароля.', en: 'The password alone will sign in again.' },
  turnOffRequired: {
    ru: 'Сотрудникам он обязателен: работать можно будет, когда вы включите его снова, например на новом телефоне.',
    en: 'Staff must have it: you can work again once you turn it back on, such as on a new phone.',
  },
  next: { ru: 'Дальше', en: 'Next' },
  passwordFirst: { ru: 'Сначала подтвердите, что это вы.', en: 'First confirm that it is you.' },
  scan: {
    ru: 'Отсканируйте QR-код приложением-аутентификатором, например Aegis, Google Authenticator или «Яндекс Ключ».',
    en: 'Scan the QR code with an authenticator app, such as Aegis or Google Authenticator.',
  },
  qr: { ru: 'QR-код для аутентификатора', en: 'QR code for the authenticator' },
  secret: { ru: 'Ключ', en: 'Key' },
  orType: { ru: 'Или введите в нём ключ:', en: 'Or type this key into it:' },
  code: { ru: 'Шесть цифр из приложения', en: 'The six digits that the app shows' },
  othersEnd: { ru: 'Остальные ваши сеансы завершатся.', en: 'Your other logins will end.' },
  recovery: {
    title: { ru: 'Резервные коды', en: 'Recovery codes' },
    hint: {
      ru: 'Каждый один раз заменит код с телефона. Храните их отдельно от него: больше мы их не покажем.',
      en: "Each stands in for the phone's code once. Keep them away from the phone: they are not shown again.",
    },
    left: (n: number) => ({ ru: `Осталось резервных кодов: ${n}`, en: `Recovery codes left: ${n}` }),
    renew: { ru: 'Новые резервные коды', en: 'New recovery codes' },
    renewHint: { ru: 'Прежние перестанут действовать.', en: 'The earlier ones will stop working.' },
    saveFile: { ru: 'Сохранить в файл', en: 'Save to a file' },
    kept: { ru: 'Коды сохранены', en: 'I have kept them' },
  },
  required: {
    title: { ru: 'Включите вход по коду', en: 'Turn on two-step sign-in' },
    text: {
      ru: 'В этом обменнике он обязателен для сотрудников. Понадобятся телефон и пара минут.',
      en: 'This office requires it of staff. It takes your phone and a couple of minutes.',
    },
  },
});
