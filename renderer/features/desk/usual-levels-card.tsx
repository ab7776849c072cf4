import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { LevelLine } from '#shared/desk/order-calls';
import { trimmed, type Decimal } from '#shared/money/amount';
import { call, type Reply } from '../../data/client';
import { useEditForm } from '../../data/edit-form';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { FormDialog } from '../../ui/dialog';
import { Grow, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { isNegative } from '../catalogue/amount-sign';
import { SumFields } from './sum-fields';
import { sumsOf } from './transit-summary';
import { t } from './vault-texts';

type Till = Reply<'desk.tills'>[number];

const LevelDialog = observer(function LevelDialog({
  till,
  lines,
}: {
  till: Till;
  lines: LevelLine[];
}): ReactNode {
  const { catalogue } = useRoot();
  const held = new Map(till.balances.map(({ currency, amount }) => [currency, amount]));
  const codes = [...held.keys()];
  const levelIn = (code: string): Decimal | null =>
    lines.find(({ currency }) => currency === code)?.level ?? null;
  const { form } = useEditForm({
    record: Object.fromEntries(codes.map((code) => [code, levelIn(code)])),
    valuesOf: (levels) =>
      Object.fromEntries(codes.map((code) => [code, levels[code] ? trimmed(levels[code]) : ''])),
    async save(typed, shown) {
      const levels = Object.entries(typed).flatMap(([currency, amount]) =>
        amount ? { currency, amount } : [],
      );
      await call('office.setUsualLevel', { params: { id: till.id }, body: { levels, shown } });
    },
  });
  function adopt(): void {
    for (const [code, amount] of held) form.set(code, isNegative(amount) ? '0' : trimmed(amount));
  }
  return (
    <FormDialog
      title={t.levelOf(till.name)}
      description={t.levelHint}
      submitLabel={common.save}
      wide
      form={form}
    >
      <SumFields
        codes={codes}
        autoFocus
        field={(code) => form.field(code)}
        hint={(code) => t.holds(catalogue.money(held.get(code) ?? '0', code))}
      />
      <Row>
        <Button onPress={adopt}>{t.adopt}</Button>
      </Row>
    </FormDialog>
  );
});

const TillLevel = observer(function TillLevel({ till }: { till: Till }): ReactNode {
  const { catalogue } = useRoot();
  const lines = useQuery('desk.usualLevel', { params: { id: till.id } }, { topics: ['till'] }).data;
  const levels =
    lines &&
    sumsOf(
      lines.map(({ currency, level }) => ({ currency, amount: level })),
      catalogue,
      Infinity,
    );
  return (
    <Row nowrap gap={2}>
      <Grow>
        <Captioned caption={levels === '' ? t.noLevel : levels}>{till.name}</Captioned>
      </Grow>
      <Button
        size="small"
        aria-label={t.levelOf(till.name)}
        isDisabled={!lines}
        onPress={() => lines && modal.open(<LevelDialog till={till} lines={lines} />)}
      >
        {common.edit}
      </Button>
    </Row>
  );
});

export const UsualLevelsCard = observer(function UsualLevelsCard({
  branchId,
}: {
  branchId: number;
}): ReactNode {
  const all = useQuery('desk.tills', {}, { topics: ['till', 'catalogue'] }).data ?? [];
  const tills = all.filter((till) => till.branchId === branchId);
  if (tills.length === 0) return null;
  return (
    <Card title={t.levels} description={t.levelsHint}>
      {tills.map((till) => (
        <TillLevel key={till.id} till={till} />
      ))}
    </Card>
  );
});
