import { observer } from 'mobx-react-lite';
import { Fragment, useState, type ReactNode } from 'react';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Checkbox } from '../../ui/checkbox';
import { Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast-store';
import { SheetChanges } from './sheet-changes';
import { SheetCurrencies } from './sheet-currencies';
import type { SheetImport } from './sheet-import';
import { SheetPrices } from './sheet-prices';
import { SheetQuestions } from './sheet-questions';
import { t } from './texts';

interface Props {
  name: string;
  preview: SheetPreview;
  sheet: SheetImport;
}

const Summary = observer(function Summary({ name, preview, sheet }: Props): ReactNode {
  const { changed, added, unchanged, guarded, ignoredColumns, chains, notes } = preview;
  // A tick covers one preview: if that is made again, its warnings may be others.
  const [ticked, setTicked] = useState<string>();
  const confirmed = ticked === preview.digest;
  const changesNothing = preview.changes.length + preview.prices.length === 0;
  const apply = (): Promise<void> => sheet.apply(confirmed).then(() => toast.success(t.applied));
  return (
    <Card
      title={name}
      description={t.summary(changed, added, unchanged)}
      actions={
        <>
          <Button onPress={() => sheet.show(null)}>{common.cancel}</Button>
          <Button
            variant="primary"
            isDisabled={changesNothing || sheet.reading || (guarded > 0 && !confirmed)}
            onPress={apply}
          >
            {t.apply}
          </Button>
        </>
      }
    >
      {ignoredColumns.length > 0 && <Notice tone="warning">{t.ignored(ignoredColumns.join(', '))}</Notice>}
      {chains.map((chain) => (
        <Notice key={chain} tone="warning">
          {chain}
        </Notice>
      ))}
      {notes.length > 0 && (
        <Notice>
          <Stack gap={0.5}>
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </Stack>
        </Notice>
      )}
      {guarded > 0 && (
        <Checkbox
          label={t.overruleRows(guarded)}
          value={confirmed}
          onChange={(on) => setTicked(on ? preview.digest : undefined)}
        />
      )}
      {changesNothing && <Notice>{t.nothingChanges}</Notice>}
    </Card>
  );
});

export const SheetPreviewCards = observer(function SheetPreviewCards({
  name,
  preview,
  sheet,
}: Props): ReactNode {
  const { questions, currencies, prices, changes, changed, added } = preview;
  return (
    <>
      <Summary {...{ name, preview, sheet }} />
      {questions && <SheetQuestions questions={questions} sheet={sheet} />}
      <Fragment key={preview.digest}>
        {currencies.length > 0 && <SheetCurrencies currencies={currencies} />}
        {prices.length > 0 && <SheetPrices prices={prices} />}
        {changes.length > 0 && (
          <Card
            title={t.directions}
            description={changes.length < changed + added ? t.firstShown(changes.length) : undefined}
          >
            <SheetChanges changes={changes} currencies={currencies} />
          </Card>
        )}
      </Fragment>
    </>
  );
});
