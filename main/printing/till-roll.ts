import { BrowserWindow, type WebContents, type WebContentsPrintOptions } from 'electron';
import type { PrinterSettings, Printout } from '#shared/printing/front-calls';
import { within } from '../deadline';
import { printWithLp } from './lp';

type PaperMm = PrinterSettings['paperMm'];

/** A thermal head is narrower than its paper. */
const PRINTABLE_MM: Record<PaperMm, number> = { 80: 72, 58: 48 };
const FONT_PT: Record<PaperMm, number> = { 80: 9, 58: 7.5 };
const MM_PER_INCH = 25.4;
const PIXELS_PER_INCH = 96;
/** A driver that never answers must not hold up the printouts behind it. */
const TIMEOUT_MS = 30_000;

function pageOf({ name, html }: Printout, paperMm: PaperMm): string {
  return `<!doctype html><meta charset="utf-8"><title>${name}</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<body style="max-width: ${PRINTABLE_MM[paperMm]}mm; margin: 0 auto; padding: 4mm 0; font-size: ${FONT_PT[paperMm]}pt">${html}`;
}

/** Lays the printout out in a hidden window, on a page as long as its contents and no shorter than it is wide. */
async function withLayout<T>(
  printout: Printout,
  paperMm: PaperMm,
  output: (contents: WebContents, heightMm: number) => Promise<T>,
): Promise<T> {
  const window = new BrowserWindow({
    show: false,
    webPreferences: { partition: 'printing', sandbox: true, spellcheck: false, devTools: false },
  });
  async function work(): Promise<T> {
    await window.loadURL(
      `data:text/html;base64,${Buffer.from(pageOf(printout, paperMm)).toString('base64')}`,
    );
    const pixels = Number(await window.webContents.executeJavaScript('document.body.offsetHeight'));
    // Text is laid out anew for paper and may come out a little longer, which must not start a second page.
    const heightMm = Math.ceil((pixels / PIXELS_PER_INCH) * MM_PER_INCH * 1.02) + 2;
    return output(window.webContents, Math.max(heightMm, paperMm + 1));
  }
  try {
    return await within(TIMEOUT_MS, work(), () => {
      throw new Error('timed out');
    });
  } finally {
    window.destroy();
  }
}

function pdfOf(contents: WebContents, widthMm: number, heightMm: number): Promise<Buffer> {
  return contents.printToPDF({
    pageSize: { width: widthMm / MM_PER_INCH, height: heightMm / MM_PER_INCH },
    margins: { top: 0, bottom: 0, left: 0, right: 0 },
  });
}

function printWithElectron(contents: WebContents, options: WebContentsPrintOptions): Promise<void> {
  return new Promise((resolve, reject) => {
    contents.print({ silent: true, color: false, ...options }, (taken, reason) =>
      taken ? resolve() : reject(new Error(reason)),
    );
  });
}

export function rollAsPdf(printout: Printout, paperMm: PaperMm): Promise<Buffer> {
  return withLayout(printout, paperMm, (contents, heightMm) => pdfOf(contents, paperMm, heightMm));
}

/** Resolves once the system has taken the job, which is all that it tells. */
export function printOnRoll(
  printout: Printout,
  { deviceName, paperMm, driversPage }: PrinterSettings,
): Promise<void> {
  return withLayout(printout, paperMm, async (contents, heightMm) => {
    if (driversPage) {
      return printWithElectron(contents, {
        deviceName,
        usePrinterDefaultPageSize: true,
        margins: { marginType: 'printableArea' },
      });
    }
    // On Linux, Electron 41 sends A4 whatever `pageSize` says, and CUPS shrinks that to a third.
    if (process.platform === 'linux') {
      const pdf = await pdfOf(contents, PRINTABLE_MM[paperMm], heightMm);
      // The PDF's page is rounded to whole pixels, and must still fit.
      return printWithLp({
        queue: deviceName,
        title: printout.name,
        pdf,
        widthMm: paperMm,
        heightMm: heightMm + 1,
      });
    }
    const microns = { width: paperMm * 1000, height: heightMm * 1000 };
    return printWithElectron(contents, { deviceName, pageSize: microns, margins: { marginType: 'none' } });
  });
}
