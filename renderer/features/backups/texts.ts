import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Резервные копии', en: 'Backups' },
  description: {
    ru: 'В копии весь обменник, включая документы клиентов.',
    en: "A backup holds the whole office, customers' documents included.",
  },
  backUp: { ru: 'Сделать копию', en: 'Back up now' },
  backingUp: { ru: 'Делаем и проверяем копию…', en: 'Making and checking the backup…' },
  made: { ru: 'Копия готова и проверена', en: 'The backup is made and checked' },
  none: { ru: 'Копий пока нет', en: 'No backups yet' },
  folder: { ru: 'Папка на машине сервиса', en: "Folder on the service's machine" },
  file: { ru: 'Файл', en: 'File' },
  key: { ru: 'Ключ', en: 'Key' },
  plain: { ru: 'Без ключа', en: 'No key' },
  size: { ru: 'Размер', en: 'Size' },
  kind: { ru: 'Повод', en: 'Made' },
  cause: {
    manual: { ru: 'Вручную', en: 'By hand' },
    daily: { ru: 'По расписанию', en: 'On schedule' },
    migration: { ru: 'Перед обновлением', en: 'Before an upgrade' },
    replaced: { ru: 'Перед восстановлением', en: 'Before a restore' },
  },
  daily: { ru: 'Ежедневные копии', en: 'Daily backups' },
  dailyHint: {
    ru: 'Сервис делает и проверяет их сам и удаляет самые старые.',
    en: 'The service makes and checks them by itself, and removes the oldest.',
  },
  second: {
    title: { ru: 'Вторая папка', en: 'Second folder' },
    description: {
      ru: 'Каждая новая копия в течение минуты попадает и сюда. Выберите другой диск или сетевую папку.',
      en: 'Each new backup is copied here too, within a minute. Choose another disk or a network folder.',
    },
    hint: {
      ru: 'Полный путь. Оставьте пустым, чтобы не копировать.',
      en: 'Its full path. Leave it empty to copy nothing.',
    },
  },
  list: { ru: 'Готовые копии', en: 'Backups made' },
  command: { ru: 'Команда', en: 'Command' },
  keep: (count: number) => ({ ru: `Хранить последние ${count}`, en: `Keep the last ${count}` }),
  off: { ru: 'Не делать', en: 'Off' },
  restoring: { ru: 'Как восстановить', en: 'How to restore' },
  howToRestore: {
    ru: 'Закройте приложение или остановите сервис и выполните команду. Она сначала проверит копию и сохранит то, что заменяет. На другом компьютере она спросит ключ восстановления.',
    en: 'Close the app or stop the service, then run this command. It checks the backup first and keeps what it replaces. On another computer it asks for the recovery key.',
  },
});
