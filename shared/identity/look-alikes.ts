const CYRILLIC = 'авекмнорстухі';
const LATIN = 'abekmhopctyxi';

function swap(text: string, from: string, to: string): string {
  return text.replaceAll(/\p{L}/gu, (letter) => to[from.indexOf(letter)] ?? letter);
}

/** Lower-case text, with each Cyrillic letter that looks like a Latin one replaced by it. */
export function asLatin(text: string): string {
  return swap(text, CYRILLIC, LATIN);
}

/** A lower-case word typed on two keyboard layouts, in the alphabet that most of it has. */
export function inOneAlphabet(word: string): string {
  const cyrillic = word.match(/\p{Script=Cyrillic}/gu)?.length ?? 0;
  if (cyrillic === 0 || cyrillic === word.length) return word;
  return cyrillic * 2 >= word.length ? swap(word, LATIN, CYRILLIC) : asLatin(word);
}
