import { defineTexts } from '../../i18n/define-texts';
import { formatNumber } from '../../i18n/numbers';

export const e = defineTexts({
  title: { ru: 'Страницы и новости', en: 'Pages and news' },
  pages: { ru: 'Страницы', en: 'Pages' },
  page: { ru: 'Страница', en: 'Page' },
  languages: { ru: 'Языки', en: 'Languages' },
  language: { ru: 'Язык текста', en: 'Language of the text' },
  changed: { ru: 'Изменена', en: 'Changed' },
  unwritten: { ru: 'Не написана', en: 'Not written' },
  published: { ru: 'Опубликована', en: 'Published' },
  draft: { ru: 'Черновик', en: 'Draft' },
  addArticle: { ru: 'Написать новость', en: 'Write an article' },
  newArticle: { ru: 'Новая публикация', en: 'New article' },
  noNewsHint: {
    ru: 'Три последние новости видны на главной, под калькулятором.',
    en: 'The latest three appear on the home page, under the calculator.',
  },
  heading: { ru: 'Заголовок', en: 'Title' },
  summary: { ru: 'Кратко', en: 'Summary' },
  summaryHint: { ru: 'Одна фраза для списка новостей', en: 'One sentence for the list of news' },
  slug: { ru: 'Адрес', en: 'Address' },
  slugHint: {
    ru: 'Если оставить пустым, получится из заголовка',
    en: 'Left empty, it is made from the title',
  },
  publish: { ru: 'Показывать клиентам', en: 'Show to customers' },
  body: { ru: 'Текст', en: 'Text' },
  markdownHint: {
    ru: 'Markdown: ## заголовок, **жирный**, - список, [ссылка](/cash), таблицы. HTML остаётся текстом, картинки становятся ссылками.',
    en: 'Markdown: ## heading, **bold**, - list, [link](/cash), tables. HTML stays text, and images become links.',
  },
  faqHint: {
    ru: 'Строка, которая начинается с ##, — это вопрос, а текст под ней — ответ.',
    en: 'A line that starts with ## is a question, and the text under it is the answer.',
  },
  preview: { ru: 'Предпросмотр', en: 'Preview' },
  emptyPreview: { ru: 'На этом языке текста нет', en: 'Nothing in this language' },
  emptyPreviewHint: {
    ru: 'Пока он пуст, читатели видят текст на другом языке.',
    en: 'While it is empty, readers get the other language.',
  },
  tooDeep: (levels: number) => ({
    ru: `Цитаты и списки вложены глубже ${levels} уровней`,
    en: `Quotes and lists are nested more than ${levels} deep`,
  }),
  tooLong: (length: number) => ({
    ru: `Текст длиннее ${formatNumber(length)} символов`,
    en: `The text is longer than ${formatNumber(length)} characters`,
  }),
  unsaved: { ru: 'Не сохранено', en: 'Not saved' },
  view: { ru: 'Посмотреть', en: 'View' },
  leave: { ru: 'Уйти без сохранения?', en: 'Leave without saving?' },
  leaveHint: { ru: 'Ваши изменения пропадут.', en: 'Your changes will be lost.' },
  discard: { ru: 'Не сохранять', en: 'Discard changes' },
  overwrite: { ru: 'Заменить чужие изменения?', en: "Replace someone else's changes?" },
  overwriteHint: {
    ru: 'Пока вы редактировали, этот текст сохранил кто-то ещё. Если сохранить ваш, их изменения пропадут.',
    en: 'Someone else saved this text while you were editing it. Saving yours discards their changes.',
  },
  saveMine: { ru: 'Сохранить мой текст', en: 'Save mine' },
  remove: { ru: 'Удалить новость?', en: 'Remove the article?' },
  removeHint: {
    ru: 'Вернуть её будет нельзя. Чтобы только скрыть, выключите «Показывать клиентам».',
    en: 'This cannot be undone. To hide it only, turn off "Show to customers".',
  },
});
