import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  news: { ru: 'Новости', en: 'News' },
  allNews: { ru: 'Все новости', en: 'All news' },
  noNews: { ru: 'Новостей пока нет', en: 'No news yet' },
  noNewsHint: {
    ru: 'Здесь появятся объявления о новых валютах и часах работы.',
    en: 'New currencies and changes to opening hours will be announced here.',
  },
  pages: {
    faq: { ru: 'Вопросы и ответы', en: 'Questions and answers' },
    rules: { ru: 'Правила обмена', en: 'Exchange rules' },
    'aml-kyc': { ru: 'Политика AML/KYC', en: 'AML/KYC policy' },
    contacts: { ru: 'Контакты', en: 'Contacts' },
    partners: { ru: 'Партнёрам', en: 'Partners' },
  },
  updated: (date: string) => ({ ru: `Редакция от ${date}`, en: `Last updated ${date}` }),
  sample: { ru: 'Образец', en: 'Sample' },
  sampleHint: {
    ru: 'Это образец текста для демонстрации. Настоящий обменник пишет свой.',
    en: 'This is a sample text for the demo. A real office writes its own.',
  },
  untranslated: {
    ru: 'Этот текст есть только на английском.',
    en: 'This text is available in Russian only.',
  },
  unwritten: {
    ru: 'Обменный пункт ещё не опубликовал эту страницу',
    en: 'The office has not published this page yet',
  },
  unwrittenHint: {
    ru: 'Если у вас есть вопрос, задайте его сотрудникам до обмена.',
    en: 'If you have a question, ask the staff before you exchange.',
  },
  write: { ru: 'Написать', en: 'Write it' },
  toCalculator: { ru: 'К обмену', en: 'Go to the calculator' },
  searchFaq: { ru: 'Поиск по вопросам', en: 'Search the questions' },
  found: (count: number) => ({ ru: `Найдено: ${count}`, en: `Found: ${count}` }),
  nothingFound: { ru: 'Ничего не нашлось', en: 'Nothing found' },
  nothingFoundHint: { ru: 'Попробуйте другие слова или спросите нас.', en: 'Try other words, or ask us.' },
  branches: { ru: 'Отделения', en: 'Branches' },
});
