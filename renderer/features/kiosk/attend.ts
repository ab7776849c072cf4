import { call } from '../../data/client';

/** These move among a screen's buttons and press them, or begin a shortcut. */
const BUSY_KEYS = new Set(['Tab', 'Shift', 'Control', 'Alt', 'Enter', ' ']);

/** Tells main that someone is here. */
export function attend(): Promise<void> {
  return call('/front-api/kiosk/attend');
}

export function attendOnKey({ key, ctrlKey }: KeyboardEvent): void {
  if (!ctrlKey && !BUSY_KEYS.has(key)) void attend();
}
