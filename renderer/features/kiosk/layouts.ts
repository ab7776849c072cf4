export type LayoutName = 'ru' | 'en' | 'signs' | 'digits';

/** A key is a character to type, or a word: a command, or the layout that it switches to. */
function rows(...lines: string[]): string[][] {
  return lines.map((line) => line.split(' '));
}

const DIGITS = '1 2 3 4 5 6 7 8 9 0 erase';

export const layouts: Record<LayoutName, string[][]> = {
  ru: rows(
    DIGITS,
    'й ц у к е н г ш щ з х ъ',
    'ф ы в а п р о л д ж э ё',
    'shift я ч с м и т ь б ю enter',
    'signs en , space . ? hide',
  ),
  en: rows(
    DIGITS,
    'q w e r t y u i o p',
    'a s d f g h j k l _',
    'shift z x c v b n m - enter',
    'signs ru @ space . , hide',
  ),
  signs: rows(
    DIGITS,
    '! ? # $ % ^ & * ( ) №',
    '+ - = / \\ | ~ ` < > _',
    '[ ] { } : ; " \' enter',
    'ru en @ space . , hide',
  ),
  digits: rows('1 2 3 erase', '4 5 6 +', '7 8 9 hide', 'en 0 . enter'),
};

export const keypad = rows('1 2 3', '4 5 6', '7 8 9', '. 0 erase');

export function isLayout(key: string): key is LayoutName {
  return Object.hasOwn(layouts, key);
}
