import { useEffect, useEffectEvent } from 'react';
import { modal } from '../../ui/modal-store';

/** By `event.code`, which names the key whatever the layout: `F2`, `Shift+KeyU`, `Alt+KeyP`. */
export type Hotkeys = Record<string, (() => unknown) | false | null | undefined>;

function chordOf({ ctrlKey, metaKey, altKey, shiftKey, code }: KeyboardEvent): string {
  const key = code === 'NumpadEnter' ? 'Enter' : code;
  return [(ctrlKey || metaKey) && 'Control', altKey && 'Alt', shiftKey && 'Shift', key]
    .filter(Boolean)
    .join('+');
}

/** A chord as it is printed on the keys. */
export function keyLabel(chord: string): string {
  return chord
    .replace(/Key|Digit/, '')
    .replace('Shift+', '⇧')
    .replace('Control', 'Ctrl');
}

/** Whether hotkeys and scans may act: not while a dialog, a menu or a kiosk's lock is open. */
export function deskTakesKeys(): boolean {
  return (
    !modal.isOpen &&
    document.querySelector('main')?.closest('[inert]') === null &&
    !document.querySelector('dialog:modal')
  );
}

export function useHotkeys(hotkeys: Hotkeys): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const act = hotkeys[chordOf(event)];
    if (!act || event.defaultPrevented || !deskTakesKeys()) return;
    event.preventDefault();
    // A key that is held down must not confirm what its first press brought up.
    if (!event.repeat) act();
  });
  useEffect(() => {
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  }, []);
}
