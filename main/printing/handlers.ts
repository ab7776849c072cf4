import path from 'node:path';
import { app, dialog } from 'electron';
import { Refusal } from '../api/refusal';
import type { FrontHandlers } from '../bridge/front-handler';
import type { FrontServer } from '../front-server';
import { noPrinter, type Printer } from './printer';

export function printingHandlers(
  front: FrontServer,
  printer: Printer,
): FrontHandlers<'/front-api/printing/'> {
  const { configuration, screen } = front.parts;
  const isStaff = Boolean(front.visit.session.state.user?.staff);
  const requireStaff = (): void => {
    if (!isStaff) throw Refusal.of('forbidden');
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
      const printers = await screen.window.webContents.getPrintersAsync();
      return printers.map(({ name, displayName }) => ({ name, displayName }));
    },
    '/front-api/printing/print'(printout) {
      // Nothing of a customer's is left in the folder.
      if (!isStaff && printer.settings.get().output === 'folder') throw noPrinter();
      return printer.print(printout);
    },
    async '/front-api/printing/save'(printout) {
      if (configuration.kiosk) {
        requireStaff();
        return { file: await printer.keep(printout) };
      }
      const { canceled, filePath } = await dialog.showSaveDialog(screen.window, {
        defaultPath: path.join(app.getPath('downloads'), `${printout.name}.pdf`),
      });
      return { file: canceled ? null : await printer.save(printout, filePath) };
    },
  };
}
