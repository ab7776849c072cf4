import { Parser } from 'saxen';

/** Hears XML go by. Names come without their namespace's prefix. */
export interface Listener {
  open?(name: string, attribute: (name: string) => string | undefined): void;
  text?(text: string): void;
  close?(name: string): void;
}

function local(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function parserFor(listener: Listener): Parser {
  return new Parser()
    .on('openTag', (name, attributes, decode) =>
      listener.open?.(local(name), (wanted) => {
        const all = attributes();
        const value = all[wanted] ?? all[Object.keys(all).find((key) => local(key) === wanted) ?? ''];
        return value && decode(value);
      }),
    )
    .on('text', (text, decode) => listener.text?.(decode(text)))
    .on('cdata', (text) => listener.text?.(text))
    .on('closeTag', (name) => listener.close?.(local(name)));
}
