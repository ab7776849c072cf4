import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import pLimit from 'p-limit';
import { printerSettings, type PrinterSettings, type Printout } from '#shared/printing/front-calls';
import { CallFailure } from '#shared/visit/call-failure';
import type { Store } from '#shared/visit/store';
import { type Log, messageOf } from '../log';
import { fileStore } from '../storage/store';
import { printOnRoll, rollAsPdf } from './till-roll';

const MAX_WAITING = 20;
const UNSET: PrinterSettings = { output: 'none', deviceName: '', paperMm: 80 };

export function noPrinter(): CallFailure {
  return new CallFailure(409, 'no_printer', { ru: 'Принтер не настроен', en: 'No printer is set up' });
}

/** `reason` is for the log. */
function fault(reason: string): CallFailure {
  return new CallFailure(502, 'printer_fault', {
    ru: 'Не удалось напечатать. Проверьте принтер и его настройку',
    en: 'It could not be printed. Check the printer and its settings',
  }).because(reason);
}

/** This machine's till-roll printer. Printouts come out one at a time, in order. */
export class Printer {
  readonly settings: Store<PrinterSettings>;
  readonly #folder: string;
  readonly #inTurn = pLimit(1);

  constructor(data: string, log: Log) {
    this.settings = fileStore(path.join(data, 'printer.json'), printerSettings, UNSET, log);
    this.#folder = path.join(data, 'printouts');
  }

  async print(printout: Printout, settings = this.settings.get()): Promise<void> {
    if (settings.output === 'none') throw noPrinter();
    if (settings.output === 'folder') await this.saveInDataFolder(printout);
    else await this.#run(() => printOnRoll(printout, settings));
  }

  /** Returns the path of the PDF. */
  async saveInDataFolder(printout: Printout): Promise<string> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    return this.save(printout, path.join(this.#folder, `${printout.name}.pdf`));
  }

  async save(printout: Printout, file: string): Promise<string> {
    await this.#run(async () => writeFile(file, await rollAsPdf(printout, this.settings.get().paperMm)));
    return file;
  }

  async #run(job: () => Promise<void>): Promise<void> {
    if (this.#inTurn.pendingCount >= MAX_WAITING) throw fault('too many printouts are waiting');
    await this.#inTurn(job).catch((error: unknown) => {
      throw error instanceof CallFailure ? error : fault(messageOf(error));
    });
  }
}
