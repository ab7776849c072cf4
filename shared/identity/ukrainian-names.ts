import { nameWords } from './name-words';

/** First names that a Ukrainian and a Russian document spell too differently for any rule. */
const PAIRS = `
  Володимир Владимир, Микола Николай, Микита Никита, Євген Евгений, Yevhen Евгений, Павло Павел, Кирило Кирилл, Пилип Филипп,
  Данило Даниил, Михайло Михаил, Василь Василий, Юхим Ефим, Олена Елена, Катерина Екатерина, Ганна Анна, Hanna Анна,
  Надія Надежда, Оксана Ксения, Дарина Дарья, Христина Кристина`;

const RUSSIAN = new Map(
  PAIRS.split(',').map((pair) => {
    const [ukrainian = '', russian = ''] = nameWords(pair);
    return [ukrainian, russian];
  }),
);

/** Takes and gives one of `nameWords`. Any other word stays as it is. */
export function inRussian(word: string): string {
  return RUSSIAN.get(word) ?? word;
}
