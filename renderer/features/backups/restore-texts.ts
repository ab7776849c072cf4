import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'После восстановления', en: 'After the restore' },
  when: (at: string, until: string) => ({
    ru: `${at} учёт возвращён к состоянию на ${until}. Всё, что было позже, в нём не записано.`,
    en: `On ${at} the books were taken back to ${until}. Nothing that happened later is in them.`,
  }),
  never: { ru: 'Учёт из копии не восстанавливали', en: 'The books have never been restored from a backup' },
  frozenCount: (count: number) => ({
    ru: `Учёт восстановлен из копии. Ждёт проверки управляющего: ${count}`,
    en: `The books were restored from a backup. Waiting for a manager's check: ${count}`,
  }),
  check: { ru: 'Проверить', en: 'Check' },
  staffFirst: { ru: 'Сначала проверьте сотрудников', en: 'Check the staff first' },
  staffHint: {
    ru: 'Права и пароли вернулись к прежним: уволенный после копии снова может войти. Ключи API отозваны: создайте новые. Затем пересчитайте кассы и сверьте резервы.',
    en: 'Rights and passwords are back as they were, so someone dismissed since can sign in again. API keys are revoked: make new ones. Then count the tills and check the reserves.',
  },
  staffKept: {
    ru: 'Права сотрудников и пароли остались такими, какими были перед восстановлением. Пересчитайте кассы и сверьте резервы.',
    en: 'Staff rights and passwords stay as they were just before the restore. Count the tills and check the reserves.',
  },
  staff: { ru: 'Сотрудники', en: 'Staff' },
  frozen: { ru: 'Замороженные деньги', en: 'Frozen money' },
  frozenHint: {
    ru: 'Каждую из этих сумм могли уже выплатить. Сверьте её с выпиской или чеками.',
    en: 'Each of these may have been paid already. Hold it against the statement or the receipts.',
  },
  allChecked: { ru: 'Всё проверено', en: 'Everything is checked' },
  what: { ru: 'Что', en: 'What' },
  since: { ru: 'После копии', en: 'Since the backup' },
  unknown: { ru: 'Неизвестно', en: 'Not known' },
  nothing: { ru: 'Ничего', en: 'Nothing' },
  kind: {
    claim: { ru: 'Заявка', en: 'Claim' },
    receipt: { ru: 'Неопознанные деньги', en: 'Unmatched money' },
    withdrawal: { ru: 'Вывод', en: 'Withdrawal' },
    transit: { ru: 'Наличные в пути', en: 'Cash in transit' },
    rewards: { ru: 'Реферальные балансы', en: 'Referral balances' },
  },
  numbered: (name: string, number: number) => ({ ru: `${name} № ${number}`, en: `${name} #${number}` }),
  unfreeze: { ru: 'Разморозить', en: 'Unfreeze' },
  unfreezeHint: {
    ru: 'После этого сотрудники смогут выдать эти деньги. Убедитесь, что они ещё не ушли.',
    en: 'Staff will then be able to pay this money. Make sure that it has not left already.',
  },
  paid: { ru: 'Уже выплачено', en: 'Already paid' },
  paidHint: {
    ru: 'Вы возьмёте это в работу, и никто другой не выплатит. Запишите прежнюю выплату, ничего не отправляя.',
    en: 'You take it, so that nobody else can pay it. Record the earlier payout, and send nothing.',
  },
  takeIt: { ru: 'Взять и записать', en: 'Take it and record' },
  lost: { ru: 'Чего нет в копии', en: 'What the backup lacks' },
  lostHint: {
    ru: 'По журналу заменённой базы: сначала доступ, затем выплаты, затем остальное.',
    en: "From the replaced database's log: access first, then payouts, then the rest.",
  },
  unreadable: {
    ru: 'Заменённую базу прочитать не удалось. Сверяйтесь с выписками, чеками и письмами клиентов.',
    en: "The replaced database could not be read. Go by statements, receipts and customers' letters.",
  },
  nothingLost: { ru: 'Ничего не потеряно', en: 'Nothing was lost' },
  who: { ru: 'Кто', en: 'Who' },
  particulars: { ru: 'Подробности', en: 'Particulars' },
});
