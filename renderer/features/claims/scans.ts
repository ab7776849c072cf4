import { flushSync } from 'react-dom';
import type { ClaimReference } from './claim-reference';
import { useReceiver, type Receiver } from './receivers';
import { Scanner, type Key } from './scanner';

// Once this module is loaded, no scanned ticket reaches the page as keys, whatever has the focus.

/** The newest first. */
const receivers: Receiver<ClaimReference>[] = [];
/** What had the focus when the held keys were pressed. */
let typedInto: Element | null = null;
let timer: ReturnType<typeof setTimeout>;

/** A list answers only to real keys, so this goes to its next option that starts with the key. */
function chooseBy(key: string, list: HTMLSelectElement): void {
  const fitting = [...list.options].filter(({ text }) => text.startsWith(key));
  const next = fitting.find(({ index }) => index > list.selectedIndex) ?? fitting[0];
  if (!next) return;
  next.selected = true;
  list.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Raises the events of a real key, so that hotkeys, masks and date fields all take it as one. */
export function press({ key, code, shiftKey }: Key): void {
  const target = document.activeElement ?? document.body;
  const init = { bubbles: true, cancelable: true };
  if (!target.dispatchEvent(new KeyboardEvent('keydown', { ...init, key, code, shiftKey }))) return;
  if (target instanceof HTMLSelectElement) return chooseBy(key, target);
  if (!target.matches(':read-write')) return;
  if (target.dispatchEvent(new InputEvent('beforeinput', { ...init, inputType: 'insertText', data: key })))
    document.execCommand('insertText', false, key);
}

function type(keys: Key[]): void {
  const focused = document.activeElement;
  const hasMoved = focused !== typedInto;
  if (hasMoved && typedInto instanceof HTMLElement) typedInto.focus();
  // Each key is drawn before the next, as a real one is: a date field builds on what it shows.
  if (document.activeElement === typedInto) for (const key of keys) flushSync(() => press(key));
  if (hasMoved && focused instanceof HTMLElement) focused.focus();
}

const scanner = new Scanner({
  scan: (ticket) => [...receivers].some((receive) => receive(ticket) !== false),
  typing: type,
});

function hear(event: KeyboardEvent): void {
  if (!event.isTrusted) return;
  clearTimeout(timer);
  if (document.activeElement !== typedInto) scanner.settle();
  if (!scanner.hear(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  typedInto = document.activeElement;
  timer = setTimeout(() => scanner.settle(), scanner.patienceMs);
}

window.addEventListener('keydown', hear, true);
// What was typed must be in its field before anything else happens to it.
for (const next of ['pointerdown', 'paste', 'beforeinput'])
  window.addEventListener(next, (event) => event.isTrusted && scanner.settle(), true);

/** Receives scanned tickets while the component is mounted. The one mounted last is asked first. */
export function useScans(receiver: Receiver<ClaimReference>): void {
  useReceiver(receivers, receiver);
}
