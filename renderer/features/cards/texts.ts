import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Карты и кошельки', en: 'Cards and wallets' },
  description: {
    ru: 'Выбирайте их при оформлении заявки, чтобы не вводить заново.',
    en: 'Choose one when you place a claim, instead of typing it again.',
  },
  none: { ru: 'Пока ничего не сохранено', en: 'Nothing is saved yet' },
  noneHint: {
    ru: 'Добавьте карту, счёт или кошелёк, на которые получаете деньги.',
    en: 'Add a card, an account or a wallet where you receive money.',
  },
  addTitle: { ru: 'Новые реквизиты', en: 'New card or wallet' },
  label: { ru: 'Название', en: 'Name' },
  labelHint: { ru: 'Для вас, например «Зарплатная»', en: 'For your own use, such as "Salary"' },
  rename: (name: string) => ({ ru: `Переименовать: ${name}`, en: `Rename ${name}` }),
  remove: (name: string) => ({ ru: `Удалить: ${name}`, en: `Remove ${name}` }),
  removeHint: {
    ru: 'Уже созданные заявки это не затронет.',
    en: 'Claims that are already placed stay as they are.',
  },
  saved: { ru: 'Сохранённые реквизиты', en: 'Saved cards and wallets' },
  other: { ru: 'Ввести другие', en: 'Enter other details' },
  notSaved: (cause: string) => ({
    ru: `Заявка создана, но реквизиты не сохранены. ${cause}`,
    en: `The claim is placed, but its details were not saved. ${cause}`,
  }),
  saveForLater: { ru: 'Сохранить для следующих обменов', en: 'Save for later exchanges' },
});
