import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  thenPayOut: { ru: 'Сразу перейти к выплате', en: 'Go straight on to the payout' },
  settled: (number: number) => ({ ru: `Заявка № ${number} закрыта`, en: `Claim #${number} is settled` }),
  payOut: (number: number) => ({ ru: `Выплата по заявке № ${number}`, en: `Payout of claim #${number}` }),
  incoming: {
    ru: 'Это номер платежа клиента. Вставьте номер вашего перевода.',
    en: "This is the customer's own payment. Paste the reference of your transfer.",
  },
  alreadyPaid: (number: number) => ({
    ru: `Этим переводом оплачена заявка № ${number}. Вставьте номер нового.`,
    en: `This transfer paid claim #${number}. Paste the reference of the new one.`,
  }),
  paidBoth: { ru: 'Один перевод оплатил обе заявки', en: 'One transfer paid both claims' },
  qr: { ru: 'QR-код перевода', en: 'QR code of the transfer' },
  qrWithSum: {
    ru: 'В коде получатель и сумма. Сверьте их перед отправкой.',
    en: 'The code has the recipient and the sum. Check both before you send.',
  },
  qrWithoutSum: {
    ru: 'В коде только адрес. Выберите валюту и введите сумму сами.',
    en: 'The code has the address alone. Choose the currency and type the sum yourself.',
  },
  qrWithoutMemo: {
    ru: 'В коде только адрес. Выберите валюту, введите сумму и memo сами.',
    en: 'The code has the address alone. Choose the currency, and type the sum and the memo yourself.',
  },
});
