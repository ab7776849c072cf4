import { isLoopback } from '../api/loopback';

/** `#0a7` or `00AA77` gives `#00aa77`. */
export function readColour(typed: string): string | undefined {
  const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.trim().toLowerCase()) ?? [];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** `Obmen.Example/` gives `https://obmen.example`. The site stands at the root, so the address of a page gives nothing. */
export function readAddress(typed: string): string | undefined {
  const text = typed.trim();
  const hasScheme = /^[a-z]+:\/\//i.test(text);
  const whole = hasScheme ? text : `https://${text}`;
  if (!URL.canParse(whole)) return undefined;
  const url = new URL(whole);
  if (!hasScheme && isLoopback(url)) url.protocol = 'http:';
  const isHost = /^[\w-]+(\.[\w-]+)+$/.test(url.hostname) || isLoopback(url);
  return isHost && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url.origin : undefined;
}
