import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  halt: { ru: 'Не отправляйте и не выдавайте деньги', en: 'Do not send or hand over the money' },
  why: {
    lost: {
      ru: 'Это больше не у вас в работе. Если деньги уже ушли, запишите это здесь, а при отказе сразу скажите управляющему.',
      en: 'This is no longer yours. If the money has already left, record it here; if that is refused, tell a manager at once.',
    },
    changed: {
      ru: 'Сумма или реквизиты изменились. Закройте окно и проверьте их. Если деньги уже ушли, сразу скажите управляющему.',
      en: 'The sum or the details have changed. Close this and check them. If the money has already left, tell a manager at once.',
    },
    stopped: {
      ru: 'Получатель внесён в чёрный список. Если деньги уже ушли, запишите это здесь; если нет, закройте окно и снимите с себя.',
      en: 'The recipient has been put on the block list. If the money has already left, record it here; if not, close this and release it.',
    },
    sent: {
      ru: 'Эти деньги уже ушли. Здесь нужно только записать это.',
      en: 'This money has already left. It only needs recording here.',
    },
    unknown: {
      ru: 'Нет связи с обменником, и неизвестно, у вас ли это ещё в работе.',
      en: 'The office cannot be reached, so it is not known whether this is still yours.',
    },
  },
  maybeSent: { ru: 'Деньги могли уже уйти', en: 'The money may have left already' },
  leftBy: (email: string, since: string) => ({
    ru: `С ${since} заявка была в работе у ${email} и осталась без записи.`,
    en: `${email} took this claim on ${since} and recorded nothing.`,
  }),
  lookFirst: {
    ru: 'Поищите перевод в выписке, а о наличных спросите коллегу. Реквизиты с тех пор могли измениться: смотрите историю заявки.',
    en: "Look for the transfer in the statement; about cash, ask the colleague. The details may have changed since: see the claim's history.",
  },
  lookInStatement: {
    ru: 'Сначала поищите эти деньги в выписке или чеках.',
    en: 'First look for this money in the statement or the receipts.',
  },
  payoutBeforeRefund: {
    ru: 'Тогда заявка ждала выплаты, а не возврата. Если выплата ушла, ничего не возвращайте: управляющий запишет её на странице заявки.',
    en: "The claim was then due a payout, not a refund. If that payout has left, refund nothing: a manager records it on the claim's page.",
  },
  payoutHasLeft: { ru: 'Выплата ушла: записать', en: 'The payout has left: record it' },
  foundPaid: {
    ru: 'После восстановления из копии управляющий отметил, что это уже выплачено.',
    en: 'After a restore, a manager marked this as already paid.',
  },
  hasLeft: { ru: 'Ушли: записать', en: 'It has left: record it' },
  hasNotLeft: { ru: 'Проверено: не уходили', en: 'Checked: it has not left' },
  leaving: {
    title: { ru: 'Деньги не отправлены?', en: 'The money has not been sent?' },
    text: {
      ru: 'Тогда снимите это с себя, чтобы коллеги и клиент могли продолжить. Если деньги ушли, оставьте за собой и запишите.',
      en: 'Then release it, so that colleagues and the customer can go on. If the money has left, keep it and record that.',
    },
    keep: { ru: 'Оставить за собой', en: 'Keep it' },
  },
  whereHint: {
    ru: 'Пока ничего не отправляйте: сначала реквизиты сверяются с чёрным списком.',
    en: 'Send nothing yet: the account is first checked against the block list.',
  },
  secondPerson: { ru: 'Нужен второй сотрудник', en: 'This needs a second person' },
  secondPersonHint: {
    ru: 'Поступление записали вы, поэтому пока ничего не отправляйте. Это сделает коллега, либо вы с подтверждением управляющего.',
    en: "You recorded the payment, so send nothing yet. A colleague does, or you do with a manager's approval.",
  },
  leaveToColleague: { ru: 'Оставить коллеге', en: 'Leave it to a colleague' },
  alreadySent: {
    ru: 'Перевод уже ушёл: записать и сообщить управляющим',
    en: 'Already sent: record it and tell the managers',
  },
  next: { ru: 'Дальше', en: 'Continue' },
});
