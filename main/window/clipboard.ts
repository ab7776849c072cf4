import { clipboard } from 'electron';

/** Linux also keeps whatever text was last selected. Electron 41 reaches that by an argument, and 45 by a property. */
export function clearClipboard(): void {
  clipboard.clear();
  if (process.platform !== 'linux') return;
  if (clipboard.selection) clipboard.selection.clear();
  else (clipboard as { clear(type: 'selection'): void }).clear('selection');
}
