import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CallFailure } from '#shared/visit/call-failure';

const TIMEOUT_MS = 20_000;

export interface LpJob {
  queue: string;
  title: string;
  pdf: Buffer;
  widthMm: number;
  heightMm: number;
}

/** Hands a PDF to CUPS for a page of the given size. One that is too large for the driver's page is shrunk, never cut. */
export async function printWithLp({ queue, title, pdf, widthMm, heightMm }: LpJob): Promise<void> {
  const options = [`media=Custom.${widthMm}x${heightMm}mm`, 'print-scaling=auto-fit'];
  const args = ['-d', queue, '-t', title, ...options.flatMap((option) => ['-o', option])];
  const running = promisify(execFile)('lp', args, { timeout: TIMEOUT_MS });
  // If `lp` refuses before it has read the PDF, its own message says more than the broken pipe.
  running.child.stdin?.on('error', () => {}).end(pdf);
  await running.catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    throw new CallFailure(502, 'printer_fault', {
      ru: 'Для печати нужна программа lp. Установите пакет cups-client',
      en: 'Printing needs the program lp. Install the package cups-client',
    });
  });
}
