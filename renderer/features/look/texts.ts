import { defineTexts } from '../../i18n/define-texts';
import { MAX_LOGO_MB } from './draw-logo';

export const t = defineTexts({
  title: { ru: 'Оформление и сайт', en: 'Look and site' },
  look: { ru: 'Оформление', en: 'Look' },
  lookHint: {
    ru: 'Для сайта, приложения, киоска, табло, чеков и писем.',
    en: 'For the site, the app, the kiosk, the board, receipts and letters.',
  },
  name: { ru: 'Название', en: 'Name' },
  colour: { ru: 'Цвет', en: 'Colour' },
  pickColour: { ru: 'Выбрать цвет', en: 'Pick a colour' },
  colourHint: {
    ru: 'Оттенки подбираются так, чтобы текст читался в обеих темах.',
    en: 'Its shades are chosen so that text stays readable in both themes.',
  },
  chooseLogo: { ru: 'Выбрать логотип', en: 'Choose a logo' },
  removeLogo: { ru: 'Убрать логотип', en: 'Remove the logo' },
  logoHint: {
    ru: `PNG, JPEG, WebP или SVG до ${MAX_LOGO_MB} МБ. Широкий логотип встаёт на место названия.`,
    en: `PNG, JPEG, WebP or SVG, up to ${MAX_LOGO_MB} MB. A wide logo takes the place of the name.`,
  },
  logoTooLarge: { ru: `Файл больше ${MAX_LOGO_MB} МБ.`, en: `The file is over ${MAX_LOGO_MB} MB.` },
  noPicture: {
    ru: 'В этом файле нет картинки, или она пустая. Сохраните логотип как PNG.',
    en: 'This file holds no picture, or a blank one. Save the logo as a PNG.',
  },
  preview: {
    light: { ru: 'Светлая тема', en: 'Light theme' },
    dark: { ru: 'Тёмная тема', en: 'Dark theme' },
    paper: { ru: 'Чек', en: 'Receipt' },
    button: { ru: 'Обменять', en: 'Exchange' },
    link: { ru: 'Правила', en: 'Rules' },
  },
  site: { ru: 'Сайт', en: 'The site' },
  siteHint: {
    ru: 'С адресом письма, приглашения и талоны киоска ведут на сайт, а без него — в приложение. Сайт работает, когда сервер запущен с --site.',
    en: 'With an address, letters, referral links and kiosk tickets lead to the site; without one, to the app. The site runs when the server is started with --site.',
  },
  address: { ru: 'Адрес сайта', en: "The site's address" },
});
