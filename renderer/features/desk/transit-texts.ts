import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  coming: (sum: string) => ({ ru: `Вам передают ${sum}`, en: `${sum} is on its way to you` }),
  state: {
    sent: { ru: 'В пути', en: 'In transit' },
    declined: { ru: 'Не принято', en: 'Declined' },
    accepted: { ru: 'Принято', en: 'Accepted' },
    recalled: { ru: 'Отозвано', en: 'Called back' },
  },
  uncounted: {
    ru: 'Эти деньги не входят в пересчёт ни одной из касс.',
    en: "This cash is in neither till's count.",
  },
  unreserved: {
    ru: 'Эти деньги не входят в резерв ни одного из отделений.',
    en: "This cash is in neither branch's reserve.",
  },
  andMore: (count: number) => ({ ru: `и ещё ${count}`, en: `and ${count} more` }),
  missing: (sums: string) => ({ ru: `Недостача: ${sums}`, en: `Short by ${sums}` }),
  accept: { ru: 'Принять', en: 'Accept' },
  acceptHint: {
    ru: 'Сначала пересчитайте деньги: с этой минуты они числятся в вашей кассе.',
    en: 'Count the cash first: from now on it is in your till.',
  },
  decline: { ru: 'Не принимать', en: 'Decline' },
  declineHint: {
    ru: 'Верните деньги отправителю. Он увидит причину.',
    en: 'Hand the cash back to its sender, who will see the reason.',
  },
  recall: { ru: 'Вернуть', en: 'Take back' },
  recallHint: {
    ru: 'Положите деньги обратно в отправившую кассу. Если она закрыта или их брали из хранилища — в хранилище.',
    en: 'Put the cash back into the sending till. If that is closed, or the vault sent it, put it into the vault.',
  },
  seen: { ru: 'Понятно', en: 'Got it' },
});
