import { Download } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Permission } from '#shared/accounts/permissions';
import type { JournalFormat, exportCalls } from '#shared/exports/calls';
import { call, type Input } from '../../data/client';
import { callTask } from '../../data/task';
import { common } from '../../i18n/common';
import { defineTexts } from '../../i18n/define-texts';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { saveFile } from '../../ui/save-file';
import { toast } from '../../ui/toast-store';
import styles from './export-buttons.module.css';

const t = defineTexts({ saveAs: { ru: 'Сохранить в файл', en: 'Save to a file' } });

const formatNames = { xlsx: 'XLSX', csv: 'CSV', hledger: 'hledger' };

type SheetCall = keyof typeof exportCalls | 'orders.export' | 'desk.exportRegister' | 'office.rateSheet';

/** Those that need something other than `read-books`. The table of calls is too heavy to load for this. */
const permissionFor: Partial<Record<SheetCall, Permission | null>> = {
  'orders.export': null,
  'desk.exportRegister': 'read-operations',
  'office.rateSheet': 'set-rates',
  'office.exportClaims': 'read-branch-books',
  'office.exportEntries': 'read-branch-books',
  'office.exportTurnoverSheet': 'read-branch-books',
};

/** A call that answers with a table, and the filters on screen. */
export type Export = {
  [N in SheetCall]: { of: N; query: Omit<NonNullable<Input<N>['query']>, 'format'> };
}[SheetCall];

type Props = Export & {
  /** Offers the page itself too, as a PDF of this name. */
  pdf?: string;
  isDisabled?: boolean;
};

async function savePage(name: string): Promise<void> {
  const { saved } = await call('/front-api/printing/save-page', { name });
  if (saved) toast.success(common.saved);
}

/** Saves what a page shows as a file. It is absent on a kiosk, and for those who may not make the call. */
export const ExportButtons = observer(function ExportButtons({
  of,
  query,
  pdf,
  isDisabled,
}: Props): ReactNode {
  const { state, session } = useRoot();
  const needed = of in permissionFor ? permissionFor[of] : 'read-books';
  if (!state.can.saveFiles || (needed && !session.may(needed))) return null;
  const formats: JournalFormat[] = of === 'office.journal' ? ['xlsx', 'csv', 'hledger'] : ['xlsx', 'csv'];
  const save = (format: JournalFormat): Promise<void> =>
    callTask(common.preparingFile, of, { query: { ...query, format } } as never).then(saveFile);
  return (
    <fieldset className={styles.formats} aria-label={t.saveAs} title={t.saveAs}>
      {formats.map((format, index) => (
        <Button
          key={format}
          icon={index === 0 ? Download : undefined}
          isDisabled={isDisabled}
          onPress={() => save(format)}
        >
          {formatNames[format]}
        </Button>
      ))}
      {pdf && (
        <Button isDisabled={isDisabled} onPress={() => savePage(pdf)}>
          PDF
        </Button>
      )}
    </fieldset>
  );
});
