import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Первые шаги', en: 'First steps' },
  hide: { ru: 'Больше не показывать', en: 'Do not show again' },
  main: {
    recoveryKey: {
      title: { ru: 'Распечатайте ключ восстановления', en: 'Print a recovery key' },
      about: {
        ru: 'Он шифрует резервные копии и вернёт обменник, если этот компьютер пропадёт.',
        en: 'It encrypts the backups, and brings the office back if this computer is lost.',
      },
      begin: { ru: 'Создать ключ', en: 'Make the key' },
    },
    deal: {
      title: { ru: 'Проведите первый обмен наличных', en: 'Make a first walk-in deal' },
      about: {
        ru: 'Введите сумму клиента и подтвердите. Ошибку можно сторнировать.',
        en: "Type the customer's sum and confirm. A mistake can be reversed.",
      },
      begin: { ru: 'В кассу', en: 'Go to the desk' },
    },
    account: {
      title: { ru: 'Укажите, куда платить клиентам', en: 'Say where customers pay' },
      about: {
        ru: 'Пока нет карты или кошелька, заявку с переводом создать нельзя.',
        en: 'With no card or wallet, nobody can place a claim to pay by transfer.',
      },
      begin: { ru: 'Добавить счёт', en: 'Add an account' },
    },
    direction: {
      title: { ru: 'Укажите, на что меняете переводы', en: 'Say what a transfer buys' },
      about: {
        ru: 'Нужно открытое направление, в котором клиент платит на один из ваших счетов.',
        en: 'You need an open direction in which the customer pays to one of your accounts.',
      },
      begin: { ru: 'К направлениям', en: 'Go to the directions' },
    },
    claim: {
      title: { ru: 'Создайте пробную заявку', en: 'Place a trial claim' },
      about: {
        ru: 'Побудьте клиентом и переведите по ней небольшую сумму.',
        en: 'Be a customer, and pay it by a small transfer.',
      },
      begin: { ru: 'К калькулятору', en: 'Go to the calculator' },
    },
    match: {
      title: { ru: 'Пусть платёж сам найдёт заявку', en: 'Let the payment find its claim' },
      about: {
        ru: 'Загрузите выписку банка или включите наблюдение за кошельком.',
        en: "Upload the bank's statement, or start watching the wallet.",
      },
      begin: { ru: 'К счёту', en: 'Go to the account' },
    },
  },
  whenYouHaveTime: { ru: 'Когда будет время:', en: 'When you have time:' },
  later: {
    secondFolder: { ru: 'Копии на другой диск', en: 'Backups on another disk' },
    staff: { ru: 'Кассиры', en: 'Cashiers' },
    mail: { ru: 'Почта', en: 'Mail' },
    site: { ru: 'Сайт для клиентов', en: 'A site for customers' },
  },
});
