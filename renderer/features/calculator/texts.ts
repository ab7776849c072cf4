import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Обмен валюты', en: 'Currency exchange' },
  description: {
    ru: 'Введите сумму с любой стороны. Курс фиксируется, когда вы создаёте заявку.',
    en: 'Type an amount on either side. The rate is fixed when you place the claim.',
  },
  calculator: { ru: 'Калькулятор', en: 'Calculator' },
  currencyOn: {
    give: { ru: 'Исходная валюта', en: 'Currency to give' },
    get: { ru: 'Валюта выплаты', en: 'Currency to get' },
  },
  swap: { ru: 'Поменять местами', en: 'Swap' },
  noSwap: { ru: 'Обратного направления нет', en: 'There is no reverse direction' },
  ownRate: { ru: 'Ваш курс со скидкой', en: 'Your discounted rate' },
  noFee: { ru: 'Нет', en: 'None' },
  feeIncluded: (fee: string) => ({ ru: `${fee}, уже учтена`, en: `${fee}, included` }),
  limits: { ru: 'Лимиты', en: 'Limits' },
  reserve: { ru: 'Резерв', en: 'Reserve' },
  proceed: { ru: 'Продолжить', en: 'Continue' },
  enterAmount: { ru: 'Введите сумму', en: 'Enter an amount' },
  breach: {
    below_min: { ru: 'Меньше минимальной суммы', en: 'Below the minimum' },
    above_max: { ru: 'Больше максимальной суммы', en: 'Above the maximum' },
    above_reserve: { ru: 'Не хватает резерва', en: 'More than the reserve' },
  },
  useNearest: (amount: string) => ({ ru: `Указать ${amount}`, en: `Use ${amount}` }),
  noNearest: {
    ru: 'Резерва сейчас не хватает: выберите другую валюту',
    en: 'The reserve is too low for now: choose another currency',
  },
  rounded: (amount: string) => ({
    ru: `Наличные идут без мелочи, поэтому выйдет ${amount}`,
    en: `Cash comes without small change, so this makes ${amount}`,
  }),
  closed: { ru: 'Это направление сейчас закрыто', en: 'This direction is closed for now' },
  closedHint: { ru: 'Выберите другую валюту.', en: 'Choose another currency.' },
  noDirections: { ru: 'Обмен пока не открыт', en: 'No exchange is open yet' },
  noDirectionsHint: {
    ru: 'Калькулятор появится, когда управляющий задаст курсы.',
    en: 'The calculator appears once the manager has set the rates.',
  },
  reserves: { ru: 'Резервы', en: 'Reserves' },
  reservesHint: { ru: 'Столько мы можем выплатить прямо сейчас', en: 'What we can pay out right now' },
  showAll: (count: number) => ({ ru: `Показать все: ${count}`, en: `Show all ${count}` }),
});
