import path from 'node:path';
import { app, type BrowserWindow, dialog } from 'electron';
import { CallFailure } from '../api/call-failure';
import type { FrontHandlers } from '../bridge/front-handler';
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
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: path.join(app.getPath('downloads'), `${printout.name}.pdf`),
      });
      return { file: canceled ? null : await printer.save(printout, filePath) };
    },
  };
}
