import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Ключ восстановления', en: 'Recovery key' },
  named: (id: string) => ({ ru: `Ключ восстановления ${id}`, en: `Recovery key ${id}` }),
  about: {
    ru: 'Копия и этот ключ — всё, что нужно, чтобы поднять обменник на новом компьютере.',
    en: 'A backup and this key are all that it takes to bring the office up on a new computer.',
  },
  none: { ru: 'Копии не шифруются', en: 'Backups are not encrypted' },
  noneWhy: {
    ru: 'Пока ключа нет, копию восстановит и прочтёт любой, к кому она попадёт: с паспортами, картами и паролем почты.',
    en: 'Until there is a key, whoever gets a backup can restore it and read it: passports, cards and the mail password.',
  },
  encrypted: { ru: 'Копии шифруются', en: 'Backups are encrypted' },
  confirmedAt: (time: string) => ({ ru: `Подтверждён ${time}`, en: `Confirmed on ${time}` }),
  unconfirmed: (id: string) => ({ ru: `Ключ ${id} ещё не действует`, en: `Key ${id} is not in force yet` }),
  unconfirmedWhy: {
    ru: 'Введите его с бумаги. Если вы не успели его распечатать, создайте другой.',
    en: 'Type it in from the paper. If you did not get to print it, make another.',
  },
  make: { ru: 'Создать ключ', en: 'Make a key' },
  replace: { ru: 'Заменить ключ', en: 'Replace the key' },
  check: { ru: 'Проверить бумагу', en: 'Check the paper' },
  confirm: { ru: 'Подтвердить ключ', en: 'Confirm the key' },

  newKey: { ru: 'Новый ключ восстановления', en: 'A new recovery key' },
  steps: {
    ru: 'Ключ показывается один раз. Вы распечатаете его и введёте с бумаги; до этого ничего не изменится. Об этом узнают все управляющие.',
    en: 'The key is shown once. You will print it and type it back from the paper; nothing changes before that. All managers will be told.',
  },
  replaces: (id: string) => ({
    ru: `Копии в обеих папках будут перешифрованы новым ключом. Те, что вы унесли в другое место, по-прежнему откроет только ключ ${id}.`,
    en: `The backups in both folders will be encrypted to the new key. Those that you have taken elsewhere will still need key ${id}.`,
  }),
  password: { ru: 'Ваш пароль', en: 'Your password' },

  printIt: { ru: 'Распечатайте ключ', en: 'Print the key' },
  printHint: {
    ru: 'Обменник его не хранит и второй раз не покажет. Чековая лента выцветает, поэтому лучше печатать PDF на обычной бумаге. Файл потом удалите.',
    en: 'The office does not keep it, and cannot show it again. Till roll fades, so it is better to print the PDF on plain paper. Delete the file afterwards.',
  },
  print: { ru: 'На чековый принтер', en: 'Print on the till roll' },
  savePdf: { ru: 'Сохранить PDF', en: 'Save as PDF' },
  saved: (file: string) => ({ ru: `Сохранено: ${file}`, en: `Saved as ${file}` }),
  havePaper: { ru: 'Ключ на бумаге', en: 'I have it on paper' },

  typeIt: (id: string) => ({ ru: `Введите ключ ${id} с бумаги`, en: `Type key ${id} from the paper` }),
  typeHint: {
    ru: 'Регистр, пробелы и дефисы не важны. Код с бумаги можно считать сканером.',
    en: 'Case, spaces and dashes do not matter. A scanner can read the code on the paper.',
  },
  showAgain: { ru: 'Назад к ключу', en: 'Back to the key' },
  encrypting: { ru: 'Шифруем прежние копии…', en: 'Encrypting the earlier backups…' },
  inForce: (id: string) => ({
    ru: `Ключ ${id} верен и действует. Уберите бумагу в сейф.`,
    en: `Key ${id} is right, and in force. Put the paper in a safe.`,
  }),

  paper: {
    purpose: {
      ru: 'Открывает резервные копии обменника и его данные, если компьютер потерял свой ключ. Другого экземпляра нет. Храните в сейфе, отдельно от копий: с ним в копии видны паспорта и карты.',
      en: "Opens the office's backups, and its data if the computer has lost its own key. There is no other copy. Keep it in a safe, apart from the backups: with it, a backup shows passports and cards.",
    },
    onNewComputer: { ru: 'На новом компьютере', en: 'On a new computer' },
    steps: (id: string) => ({
      ru: `Возьмите копию с «key-${id}» в имени. В приложении Obmen откройте свой обменник и нажмите «Восстановить из копии». На сервере выполните:`,
      en: `Take a backup with "key-${id}" in its name. In the Obmen app, open your own office and press "Restore from a backup". On a server, run:`,
    }),
    withAge: {
      ru: 'Без Obmen копию откроет программа age. Ей ключ нужен в файле, одной строкой без пробелов.',
      en: 'Without Obmen, the program age opens a backup. It takes the key in a file, on one line with no spaces.',
    },
    signs: {
      ru: 'В группах нет букв B, I, O и цифры 1.',
      en: 'The groups have no letter B, I or O, and no digit 1.',
    },
  },
});
