import { writeFile } from 'node:fs/promises';
import type { BrowserWindow } from 'electron';
import type { FrontHandlers } from '#shared/bridge/front-table';
import { CallFailure } from '#shared/visit/call-failure';
import { askWhereToSave } from '../window/save-dialog';
import { noPrinter, type Printer } from './printer';

export interface PrintingParts {
  printer: Printer;
  window: BrowserWindow;
  kiosk: boolean;
  isStaff: boolean;
}

export function printingHandlers({
  printer,
  window,
  kiosk,
  isStaff,
}: PrintingParts): FrontHandlers<'/front-api/printing/'> {
  const requireStaff = (): void => {
    if (!isStaff) throw CallFailure.of('forbidden');
  };
  const askWhere = (name: string): Promise<string | null> => askWhereToSave(window, `${name}.pdf`);
  return {
    '/front-api/printing/settings': () => printer.settings.get(),
    '/front-api/printing/configure'(settings) {
      requireStaff();
      printer.settings.set(settings);
      return settings;
    },
    async '/front-api/printing/printers'() {
      requireStaff();
      const printers = await window.webContents.getPrintersAsync();
      return printers.map(({ name, displayName }) => ({ name, displayName }));
    },
    '/front-api/printing/print'(printout) {
      // A customer's printout must not stay on this machine as a file.
      if (!isStaff && printer.settings.get().output === 'folder') throw noPrinter();
      return printer.print(printout);
    },
    '/front-api/printing/try'({ printout, settings }) {
      requireStaff();
      return printer.print(printout, settings);
    },
    async '/front-api/printing/save'(printout) {
      if (kiosk) {
        requireStaff();
        return { file: await printer.saveInDataFolder(printout) };
      }
      const file = await askWhere(printout.name);
      return { file: file && (await printer.save(printout, file)) };
    },
    async '/front-api/printing/save-page'({ name }) {
      if (kiosk) throw CallFailure.of('forbidden');
      const pdf = await window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true });
      const file = await askWhere(name);
      if (file) await writeFile(file, pdf);
      return { saved: file !== null };
    },
  };
}
