import { z } from 'zod';
import { defineFrontCalls } from '../bridge/front-call';

export const printerSettings = z.object({
  /** `folder` saves each printout as a PDF in the data folder, unasked. */
  output: z.enum(['none', 'printer', 'folder']),
  /** The system's name for the printer. */
  deviceName: z.string().max(500),
  paperMm: z.literal([80, 58]),
  /** Print on the driver's own page, for a driver that ignores one cut to the printout's length. */
  driversPage: z.boolean().optional(),
});
export type PrinterSettings = z.infer<typeof printerSettings>;

export const printout = z.object({
  /** Names the print job and the PDF. */
  name: z.string().regex(/^[\w-]{1,80}$/),
  /** Markup for one strip of till roll. It is drawn with no scripts and no network. */
  html: z.string().max(700_000),
});
export type Printout = z.infer<typeof printout>;

export const printingFrontCalls = defineFrontCalls({
  '/front-api/printing/settings': { input: z.void(), output: printerSettings },
  /** For staff. */
  '/front-api/printing/configure': { input: printerSettings, output: printerSettings },
  /** For staff: the printers that the system knows. */
  '/front-api/printing/printers': {
    input: z.void(),
    output: z.array(z.object({ name: z.string(), displayName: z.string() })),
  },
  /** Sends it where the settings say, with no dialog. Refused with `no_printer` or `printer_fault`. */
  '/front-api/printing/print': { input: printout, output: z.void() },
  /** For staff: prints on a printer with settings that are not saved yet. */
  '/front-api/printing/try': { input: z.object({ printout, settings: printerSettings }), output: z.void() },
  /** Asks where to save the page that the window shows, as a PDF. Not on a kiosk. */
  '/front-api/printing/save-page': {
    input: printout.pick({ name: true }),
    output: z.object({ saved: z.boolean() }),
  },
  /** Asks where to save a PDF. A kiosk has no dialogs: there it goes to the data folder, for staff alone. */
  '/front-api/printing/save': { input: printout, output: z.object({ file: z.string().nullable() }) },
});
