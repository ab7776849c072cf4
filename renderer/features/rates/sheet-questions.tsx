import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { nameOf } from '../../i18n/language';
import { useRoot } from '../../stores/root';
import { Card } from '../../ui/card';
import { Grid } from '../../ui/layout';
import { Select } from '../../ui/select';
import type { SheetImport } from './sheet-import';
import { t } from './sheet-texts';

interface Props {
  questions: NonNullable<SheetPreview['questions']>;
  sheet: SheetImport;
}

/** What a monitoring file's codes mean in this office. Each answer makes the preview again. */
export const SheetQuestions = observer(function SheetQuestions({ questions, sheet }: Props): ReactNode {
  const { catalogue } = useRoot();
  const meanings = [
    { value: null, label: t.addIt },
    { value: '', label: t.leaveOut },
    ...catalogue.currencies.map((currency) => ({ value: currency.code, label: nameOf(currency) })),
  ];
  const cities = [
    { value: null, label: t.notInFile },
    ...questions.cities.map(({ code }) => ({ value: code, label: code })),
  ];
  const cityOf = (id: number): string | null =>
    questions.cities.find(({ branchIds }) => branchIds.includes(id))?.code ?? null;
  return (
    <>
      {questions.currencies.length > 0 && (
        <Card title={t.unknownCodes} description={t.unknownHint}>
          <Grid minRem={11}>
            {questions.currencies.map((code) => (
              <Select
                key={code}
                name={code}
                label={code}
                options={meanings}
                value={sheet.answers.currencies.get(code) ?? null}
                onChange={(ours) => void sheet.answer('currencies', code, ours)}
              />
            ))}
          </Grid>
        </Card>
      )}
      {questions.cities.length > 0 && (
        <Card title={t.cities} description={t.citiesHint}>
          <Grid minRem={11}>
            {catalogue.settings?.branches.map(({ id, name }) => (
              <Select
                key={id}
                name={`branch${id}`}
                label={name}
                options={cities}
                value={sheet.answers.cities.get(String(id)) ?? cityOf(id)}
                onChange={(city) => void sheet.answer('cities', String(id), city)}
              />
            ))}
          </Grid>
        </Card>
      )}
    </>
  );
});
