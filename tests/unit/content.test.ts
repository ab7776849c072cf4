import { expect, test } from 'vitest';
import { searchFaq, splitFaq } from '#shared/content/faq';
import { isNestedTooDeep, writtenIn } from '#shared/content/rules';

const faq =
  'Intro\r\n\r\n## Где счёт?\r\nВ **заявке**.\r\n### Ещё\r\n##Is there a fee?\r\n\r\nIt is included.';

test('a second-level heading is a question, with or without its space and whatever the line ends', () => {
  expect(splitFaq(faq)).toEqual({
    intro: 'Intro',
    questions: [
      { question: 'Где счёт?', answer: 'В **заявке**.\r\n### Ещё' },
      { question: 'Is there a fee?', answer: 'It is included.' },
    ],
  });
});

test.each([
  ['', 2],
  ['СЧЕТ', 1],
  ['included  fee?', 1],
  ['fee заявке', 0],
])('a search for "%s" finds %i', (search, count) => {
  expect(searchFaq(splitFaq(faq).questions, search)).toHaveLength(count);
});

test('a reader gets the other language only when theirs is empty', () => {
  expect(writtenIn({ ru: 'Да', en: 'Yes' }, 'en')).toBe('en');
  expect(writtenIn({ ru: 'Да', en: '' }, 'en')).toBe('ru');
  expect(writtenIn({ ru: '', en: '' }, 'en')).toBe('en');
});

test('twenty levels of quotes and lists pass, and one more does not', () => {
  expect(isNestedTooDeep(`${'> 1. '.repeat(10)}text\n${'- item\n'.repeat(50)}`)).toBe(false);
  expect(isNestedTooDeep(`text\n${'>'.repeat(21)} text`)).toBe(true);
});
