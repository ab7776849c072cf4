import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  order: { ru: 'Кассовый ордер', en: 'Cash order' },
  kind: {
    collection: { ru: 'Инкассация: из кассы в хранилище', en: 'Collection: from the till to the vault' },
    top_up: { ru: 'Подкрепление: из хранилища в кассу', en: 'Top-up: from the vault to the till' },
    level: { ru: 'Довести кассу до обычного остатка', en: 'Bring the till to its usual level' },
    transfer: { ru: 'Передача в другую кассу', en: 'Transfer to another till' },
    shipment: { ru: 'Отправка в другое отделение', en: 'Send to another branch' },
  },
  party: {
    collection: { ru: 'Кто забирает', en: 'Who takes it' },
    top_up: { ru: 'Кто принёс', en: 'Who brings it' },
    level: { ru: 'Кто от хранилища', en: 'Who acts for the vault' },
    shipment: { ru: 'Кто везёт', en: 'Who carries it' },
  },
  toTill: { ru: 'В какую кассу', en: 'To which till' },
  toBranch: { ru: 'В какое отделение', en: 'To which branch' },
  noOtherTill: {
    ru: 'В других кассах отделения нет открытых смен',
    en: 'No other till of this branch has a shift open',
  },
  take: { ru: 'Примите в кассу', en: 'Take into the till' },
  give: { ru: 'Выдайте из кассы', en: 'Give out of the till' },
  lacking: (sum: string) => ({ ru: `В хранилище не хватает ${sum}`, en: `The vault is ${sum} short` }),
  noLevel: {
    ru: 'У этой кассы нет обычного остатка. Его задаёт управляющий, в «Хранилищах».',
    en: 'This till has no usual level. A manager sets it, under Vaults.',
  },
  atLevel: { ru: 'В кассе уже обычный остаток.', en: 'The till is at its usual level already.' },
});
