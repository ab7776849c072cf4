import { expect, test } from 'vitest';
import { compareAccounts, comparePayers } from '#server/payments/parties';

const compareNames = (payer: string | null, payerName: string | null) =>
  comparePayers({ payer, payerAccount: null }, { payerName, payerAccount: null });

test.each([
  ['Иван Петров', 'ПЕТРОВ ИВАН СЕРГЕЕВИЧ', 'same'],
  ['Иван Петров', 'Иван Сергеевич П.', 'same'],
  ['Петров И. С.', 'Иван Сергеевич Петров', 'same'],
  ['Пётр Семёнов', 'Петр Семенов', 'same'],
  ['Сергей Михайлов', 'SERGEI MIKHAILOV', 'same'],
  ['Юлия Алексеева', 'Iuliia Alekseeva', 'same'],
  ['Иван Петров', 'Иван Сергеевич К.', 'other'],
  ['Иван Иванов', 'Иван Иванович С.', 'other'],
  ['Иван Петров', 'Ирина Петрова', 'other'],
  ['Иван Петров', 'Иван Петрок', 'other'],
  // Who names one word, or initials alone, could pass for a great many payers.
  ['Иван', 'Иван Сергеевич П.', 'other'],
  ['И. П.', 'Иван Петров', 'other'],
  ['Иван Петров', null, 'unknown'],
])('the names %s and %s: %s', (one, other, likeness) => {
  expect([compareNames(one, other), compareNames(other, one)]).toEqual([likeness, likeness]);
});

test.each([
  ['2200 0000 0000 0004', '2200000000000004', 'same'],
  ['2200000000000004', '220000******0004', 'same'],
  ['2200000000000004', '•••• 0004', 'same'],
  ['0004', '*0004', 'same'],
  ['2200000000000004', '*4444', 'other'],
  ['2200000000000004', '4111111111111111', 'other'],
  ['2200000000000004', '40817810099910004312', 'unknown'],
  ['+79161234567', '*4444', 'unknown'],
  ['0xAbC1', '0xabc1', 'same'],
  ['TYPG8VeuoVAh2hP7Vfw6ww7vK98nvXXX44', 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t', 'other'],
  ['2200000000000004', null, 'unknown'],
])('the accounts %s and %s: %s', (one, other, likeness) => {
  expect([compareAccounts(one, other), compareAccounts(other, one)]).toEqual([likeness, likeness]);
});
