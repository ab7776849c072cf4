import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  chooseCurrency: { ru: 'Выберите валюту', en: 'Choose a currency' },
  findCurrency: { ru: 'Название или код', en: 'Name or code' },
  currencyGroups: { ru: 'Виды валют', en: 'Kinds of currency' },
  noCurrency: { ru: 'Такой валюты нет', en: 'No such currency' },
});
