import type { ReactElement } from 'react';
import type { ShiftReport, TillDocument } from '#shared/desk/schemas';
import { call } from '../../data/client';
import { toast } from '../../ui/toast-store';
import { printSlip, saveSlip } from '../printing/print';
import { DocumentSlip } from './document-slip';
import { ReportSlip } from './report-slip';
import { t } from './texts';

/** `print` goes where the printer's settings say, and falls back to a PDF when there is no printer. */
export type Output = 'print' | 'pdf';

export interface Paper {
  /** Of its PDF. */
  name: string;
  slip: ReactElement;
}

export async function hasPrinter(): Promise<boolean> {
  return (await call('/front-api/printing/settings')).output !== 'none';
}

export async function printPaper({ name, slip }: Paper, output: Output = 'print'): Promise<void> {
  if (output === 'print' && (await hasPrinter())) return printSlip(name, slip);
  const file = await saveSlip(name, slip);
  if (file) toast.success(t.savedTo(file));
}

/** The service counts each printing, and so knows a copy from the original. */
export async function printDocument(
  { id, joint }: TillDocument,
  base: string | undefined,
  output: Output,
): Promise<void> {
  const { document, copy } = await call('desk.printDocument', { params: { id: joint?.firstId ?? id } });
  const name = `${document.series}-${document.till.id}-${document.number}${copy ? '-copy' : ''}`;
  await printPaper({ name, slip: <DocumentSlip document={document} base={base} copy={copy} /> }, output);
}

export function reportPaper(report: ShiftReport): Paper {
  return { name: `${report.type}-report-shift-${report.shift.id}`, slip: <ReportSlip report={report} /> };
}

/** Prints without being asked, if this desk has a printer. */
export async function printIfPossible(paper: Paper): Promise<void> {
  if (await hasPrinter()) await printPaper(paper).catch(toast.failure);
}
