import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'О программе', en: 'About Obmen' },
  home: { ru: 'На главную', en: 'Home' },
  version: { ru: 'Версия', en: 'Version' },
  system: { ru: 'Система', en: 'System' },

  updates: { ru: 'Обновления', en: 'Updates' },
  check: { ru: 'Проверить', en: 'Check now' },
  off: {
    no_feed: {
      ru: 'Обновления выключены: не указан их источник.',
      en: 'Updates are off: no feed is configured.',
    },
    unmanaged: {
      ru: 'Обновления выключены: эта копия не может обновить себя сама. Ставьте новую версию так же, как поставили эту.',
      en: 'Updates are off: this copy cannot update itself. Install a new version the way you installed this one.',
    },
  },
  unchecked: {
    ru: 'Программа сама следит за новыми версиями.',
    en: 'The app looks for new versions by itself.',
  },
  checking: { ru: 'Ищем новую версию…', en: 'Looking for a new version…' },
  current: { ru: 'Более новой версии нет.', en: 'There is no newer version.' },
  downloading: (version: string, percent: number) => ({
    ru: `Загружаем версию ${version}: ${percent}%`,
    en: `Downloading version ${version}: ${percent}%`,
  }),
  ready: (version: string) => ({ ru: `Версия ${version} готова`, en: `Version ${version} is ready` }),
  readyHint: {
    ru: 'Перезапустите программу, чтобы установить её.',
    en: 'Restart the app to install it.',
  },
  readyOnKiosk: {
    ru: 'Она установится сама, когда терминал будет свободен, а смена закрыта.',
    en: 'It installs by itself once the kiosk is idle and no shift is open.',
  },
  restart: { ru: 'Перезапустить', en: 'Restart' },
  later: { ru: 'Позже', en: 'Later' },
  faults: {
    feed: { ru: 'Источник обновлений недоступен', en: 'The update feed is not available' },
    signature: { ru: 'Обновление отклонено: неверная подпись', en: 'The update was refused: bad signature' },
    checksum: {
      ru: 'Обновление отклонено: файл повреждён',
      en: 'The update was refused: the file is damaged',
    },
    download: { ru: 'Загрузка обновления прервалась', en: 'The download was cut off' },
  },
  faultHint: {
    ru: 'Эта версия работает как прежде. Программа попробует ещё раз сама.',
    en: 'This version works as before. The app will try again by itself.',
  },

  diagnostics: { ru: 'Диагностика', en: 'Diagnostics' },
  diagnosticsHint: {
    ru: 'Файл для поддержки: версии, состояние и последние записи журнала. Паролей, ключей и реквизитов в нём нет.',
    en: 'A file for support: versions, state and the latest log entries. It has no passwords, keys or payment details.',
  },
  save: { ru: 'Сохранить диагностику', en: 'Save diagnostics' },
  savedTo: (file: string) => ({ ru: `Сохранено: ${file}`, en: `Saved to ${file}` }),
});
