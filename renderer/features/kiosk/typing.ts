import { useEffect, useState } from 'react';

export type TextControl = HTMLInputElement | HTMLTextAreaElement;

const TEXT_TYPES = new Set(['text', 'password', 'email', 'search', 'tel', 'url', 'number']);
/** A tap's click comes a moment after its release. */
const CLICK_DELAY_MS = 80;

export function textControlOf(element: Element | null): TextControl | null {
  const takesText =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && TEXT_TYPES.has(element.type));
  return takesText && !element.readOnly ? element : null;
}

/** Set by a press of a real key, and cleared by a touch. It hides every on-screen keyboard meanwhile. */
let hasRealKeys = false;
window.addEventListener('keydown', (event) => (hasRealKeys ||= event.isTrusted), true);
window.addEventListener('pointerdown', () => (hasRealKeys = false), true);

/** The field that the keyboard is for. It holds still during a press, or the page would move from under the finger. */
export function useTypedField(): TextControl | null {
  const [field, setField] = useState<TextControl | null>(null);
  useEffect(() => {
    let isPressed = false;
    let timer: ReturnType<typeof setTimeout>;
    const look = (event?: Event): void => {
      if (event?.type.startsWith('pointer')) isPressed = event.type === 'pointerdown';
      clearTimeout(timer);
      if (isPressed) return;
      timer = setTimeout(
        () => setField(hasRealKeys ? null : textControlOf(document.activeElement)),
        CLICK_DELAY_MS,
      );
    };
    const listening = new AbortController();
    for (const type of ['focusin', 'focusout', 'keydown', 'pointerdown', 'pointerup', 'pointercancel']) {
      window.addEventListener(type, look, { capture: true, signal: listening.signal });
    }
    look();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return field;
}

/** Editing commands raise the same events as real keys do, so masks and limits apply. */
export function typeKey(key: string): void {
  // The keyboard follows the focus a moment late, so its own field may be the one just left.
  const field = textControlOf(document.activeElement);
  if (!field) return;
  if (key === 'hide') field.blur();
  else if (key === 'enter') enter(field);
  else if (key === 'erase') document.execCommand('delete');
  else document.execCommand('insertText', false, key);
}

/**
 * Moves to the form's next empty field. Enter submits only from a password field; other forms need their own
 * button.
 */
function enter(field: TextControl): void {
  if (field instanceof HTMLTextAreaElement) {
    const event = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true });
    if (field.dispatchEvent(event)) document.execCommand('insertLineBreak');
    return;
  }
  const fields = [...(field.form?.elements ?? [])].flatMap((element) => textControlOf(element) ?? []);
  const next = fields.slice(fields.indexOf(field) + 1).find(({ value }) => !value);
  if (next) next.focus();
  else if (field.type === 'password') field.form?.requestSubmit();
  else field.blur();
}
