import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalDocument } from '#shared/identity/documents';
import { keyOfSame, keysToSeek, nameKeys } from '#shared/identity/name-keys';
import { nameWords, normalName } from '#shared/identity/name-words';
import { compareNames, comparerWith } from '#shared/identity/names';

const isFound = (sought: string, kept: string) =>
  nameKeys(kept).some((key) => keysToSeek(sought).includes(key));

test.each([
  ['Юлия Алексеева', 'ALEKSEEVA IULIIA', 'same'],
  ['Юлия Алексеева', 'Yulia Alexeyeva', 'same'],
  ['Пётр Семёнов', 'Pyotr Semyonov', 'same'],
  ['Пётр Семёнов', 'Семенов Петр Ильич', 'same'],
  ['Александр Кузнецов', 'Alexander Kuznetcov', 'same'],
  ['Сергей Щукин', 'Serguei Chtchoukin', 'same'],
  ['Евгений Жуков', 'Yevgeny Zhukov', 'same'],
  ['Виктор Чайковский', 'Victor Tchaikovsky', 'same'],
  ['Наталья Хохлова', "Natal'ya Hohlova", 'same'],
  ['Нұрлан Қасымов', 'Nurlan Kassymov', 'same'],
  ['Ивaн Пeтрoв', 'Иван Петров', 'same'],
  ['José García', 'GARCIA, Jose', 'same'],
  ['Иван Петров', 'Петров И. С.', 'near'],
  ['Иван Сергеевич Петров', 'Петров И.С.', 'near'],
  ['Юрий Жуков', 'Zhukov Yu.', 'near'],
  ['Евгений Жуков', 'Y. Zhukov', 'near'],
  ['Иван Петров', 'Иван Петрво', 'near'],
  ['Иван Петров', 'Ivan Petov', 'near'],
  ['Иван Сергеевич', 'Иван Сергеевич Петров', 'near'],
  ['Mohammed Hussein', 'Muhammad Husain', 'near'],
  ['Сергей Бондаренко', 'Serhii Bondarenko', 'near'],
  ['Хасан Рахимов', 'RAXIMOV XASAN', 'near'],
  ['Шухрат Холматов', 'Shuxrat Xolmatov', 'near'],
  ['Владимир Коваль', 'Volodymyr Koval', 'near'],
  ['Николай Гриценко', 'Mykola Hrytsenko', 'near'],
  ['Евгений Мельник', 'Yevhen Melnyk', 'near'],
  ['Анна Бойко', 'Бойко Ганна', 'near'],
  ['Иван Сергеевич Петров', 'Иван Олегович Петров', 'different'],
  ['Александр Петров', 'Александра Петрова', 'different'],
  ['Олег Бондаренко', 'Ольга Бондаренко', 'different'],
  ['Иван', 'Иван Петров', 'different'],
  ['И. П.', 'Иван Петров', 'different'],
  ['', '', 'different'],
])('%s and %s are %s', (one, other, likeness) => {
  expect([compareNames(one, other), compareNames(other, one)]).toEqual([likeness, likeness]);
});

test('a name has one normal form in any alphabet and order', () => {
  expect(normalName('Дмитриев  Юрий')).toBe(normalName('YURIY DMITRIYEV'));
  expect(normalName('Дмитриев Юрий')).not.toBe(normalName('Дмитриева Юлия'));
});

test('the index finds every name that is the same or near', () => {
  const word = fc.constantFrom(
    ...'Иван Iwan Evan Ивна И. Y. Петров Petrof Pitrov П. Ли Lee Жанна Z. Микола Николай Н. M. Ильич Hanna Анна'.split(
      ' ',
    ),
  );
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(name, name, (one, other) => {
      const likeness = compareNames(one, other);
      expect(comparerWith(one)(nameWords(other))).toBe(likeness);
      if (likeness !== 'different') expect(isFound(one, other)).toBe(true);
      if (likeness === 'same') expect(keyOfSame(one)).toBe(keyOfSame(other));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  ['Паспорт РФ, серия 45 10 № 123456, выдан 12.03.2010', '4510123456'],
  ['45-1О 12З456', '4510123456'],
  ['ав 1234567', 'AB1234567'],
  ['Passport No. ab1234567', 'AB1234567'],
  ['C01X00T47', 'C01X00T47'],
  ['COIXOOT47', 'C01X00T47'],
])('the document %s is %s', (typed, normal) => {
  expect(normalDocument(typed)).toBe(normal);
});
