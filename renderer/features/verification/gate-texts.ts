import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  flags: { ru: 'Сигналы', en: 'Flags' },
  noFlags: { ru: 'Сигналов нет', en: 'No flags' },
  noFlagsHint: {
    ru: 'Здесь появятся обмены, которые по отдельности ниже порога, а вместе его достигают, и деньги людей из стоп-листа.',
    en: 'Exchanges that reach a threshold only together are listed here, and so is money from people on the block list.',
  },
  cause: {
    split: { ru: 'Похоже на дробление суммы', en: 'This looks like a split sum' },
    period: { ru: 'Клиент набрал сумму за период', en: "A customer has reached the period's sum" },
    unnamed: { ru: 'Крупная сумма без документа', en: 'A large sum with no ID' },
  },
  causeHint: {
    split: {
      ru: 'Один клиент, адрес или счёт за сутки. Каждый обмен ниже порога.',
      en: 'One customer, address or account within a day. Each exchange is under the threshold.',
    },
    period: {
      ru: 'Обмен в кассе уже состоялся, а личность клиента не проверяли.',
      en: "The cash has changed hands, and the customer's identity has had no check.",
    },
    unnamed: {
      ru: 'В одном отделении и направлении, не дальше получаса друг от друга. Это могут быть и разные люди.',
      en: 'In one branch and direction, within half an hour of one another. They may be different people.',
    },
  },
  customer: { ru: 'Карточка клиента', en: "The customer's record" },
  exchange: { ru: 'Обмен', en: 'Exchange' },
  dealAt: (till: string) => ({ ru: `Сделка: ${till}`, en: `A deal: ${till}` }),
  total: { ru: 'Вместе', en: 'Together' },
  threshold: { ru: 'Порог', en: 'Threshold' },
  review: { ru: 'Закрыть сигнал', en: 'Close the flag' },
  reviewHint: {
    ru: 'Напишите, что выяснили. Сигнал уйдёт из списка, а запись останется в журнале.',
    en: 'Say what you found. The flag leaves the list, and your note stays in the audit log.',
  },
  inSplit: {
    ru: 'За сутки этот клиент, адрес или счёт набрал пороговую сумму по частям. Выплата не остановлена.',
    en: 'Within a day, this customer, address or account has reached the threshold in parts. The payout is not stopped.',
  },
  seeParts: { ru: 'Показать части', en: 'See the parts' },
  startCheck: { ru: 'Проверить личность', en: 'Check identity' },
  startCheckHint: {
    ru: 'Клиента попросят прислать документ, а выплата подождёт. Если деньги уже отправлены, сначала запишите выплату.',
    en: 'The customer is asked for a document, and the payout waits. If the money has already left, record the payout instead.',
  },

  name: { ru: 'Имя в документе', en: 'Name in the document' },
  nameHint: {
    ru: 'Пока подтверждение действует, выплаты этому человеку на тот же счёт идут без проверки, а если он вошёл в аккаунт, то и на другие его счета.',
    en: 'While the approval holds, payouts to this person need no check on the same account or, if they sign in, on their others.',
  },
  holderIs: (holder: string) => ({
    ru: `Выплата идёт на имя: ${holder}`,
    en: `The payout is in the name of ${holder}`,
  }),
  document: { ru: 'Номер документа', en: 'Document number' },
  expiresOn: { ru: 'Действует до', en: 'Valid until' },

  identity: { ru: 'Личность подтверждена', en: 'Identity approved' },
  holds: (name: string, day: string) => ({
    ru: `${name}: действует по ${day}`,
    en: `${name}: holds through ${day}`,
  }),
  withdraw: { ru: 'Отозвать', en: 'Withdraw' },
  withdrawHint: {
    ru: 'Следующая заявка выше порога снова пойдёт на проверку. Заявки, уже готовые к выплате, не изменятся.',
    en: 'The next claim over a threshold is checked again. Claims that are ready to pay out stay so.',
  },
});
