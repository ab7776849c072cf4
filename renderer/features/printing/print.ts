import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { PrinterSettings, Printout } from '#shared/printing/front-calls';
import { busyUntil } from '../../data/busy';
import { call } from '../../data/client';
import rules from './slip.css?inline';

/** Drawn outside the app's tree, so a slip takes all that it shows as props. */
function printoutOf(name: string, slip: ReactNode): Printout {
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(slip));
  const html = `<style>${rules}</style>${holder.innerHTML}`;
  root.unmount();
  return { name, html };
}

/** Prints a `Slip` with no dialog. Rejects with `no_printer` or `printer_fault`. */
export function printSlip(name: string, slip: ReactNode): Promise<void> {
  return busyUntil(call('/front-api/printing/print', printoutOf(name, slip)));
}

/** The same with settings that are not saved yet. */
export function trySlip(slip: ReactNode, settings: PrinterSettings): Promise<void> {
  return busyUntil(call('/front-api/printing/try', { printout: printoutOf('test', slip), settings }));
}

/** Saves a `Slip` as a PDF. Resolves with its path, or with null if the person thought better of it. */
export async function saveSlip(name: string, slip: ReactNode): Promise<string | null> {
  return (await busyUntil(call('/front-api/printing/save', printoutOf(name, slip)))).file;
}
