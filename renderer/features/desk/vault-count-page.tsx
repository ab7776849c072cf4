import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { CashCounts, CountLine } from '#shared/desk/schemas';
import { call } from '../../data/client';
import { useForm } from '../../data/form-state';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { FormDialog } from '../../ui/dialog';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { TextField } from '../../ui/text-field';
import { isZero } from '../catalogue/amount-sign';
import { CountForm } from './count-form';
import { CountTable } from './count-table';
import { DeskStore } from './desk-store';
import { printIfPossible } from './papers';
import { useShownCount } from './shown-count';
import { words } from './slip-texts';
import { countPaper } from './vault-slips';
import { t } from './vault-texts';

interface Props {
  id: number;
  counts: CashCounts;
  lines: CountLine[];
}

const ResultDialog = observer(function ResultDialog({ id, counts, lines: first }: Props): ReactNode {
  const [lines, showNewer] = useShownCount(first);
  const root = useRoot();
  const gaps = lines.filter(({ difference }) => !isZero(difference));
  const agrees = gaps.length === 0;
  const form = useForm({
    initial: { note: '' },
    required: agrees ? [] : ['note'],
    async submit({ note }, send) {
      const body = { counts, shown: lines, note };
      const count = await send('office.countVault', { params: { id }, body }).catch(showNewer);
      void printIfPossible(countPaper(count, root.catalogue));
      await root.navigate(`/office/vaults?branch=${id}`);
      root.store(DeskStore).forgetCount(`vault ${id}`);
    },
  });
  return (
    <FormDialog title={agrees ? t.agrees : t.differs} submitLabel={t.bookCount} wide={!agrees} form={form}>
      {!agrees && <CountTable lines={gaps} expectedTitle={words.expected} />}
      <TextField
        label={agrees ? common.note : words.explanation}
        hint={t.recountHint}
        maxLength={500}
        autoFocus
        {...form.field('note')}
      />
    </FormDialog>
  );
});

export default observer(function VaultCountPage(): ReactNode {
  const id = Number(useParams().id);
  const root = useRoot();
  const branch = root.catalogue.everyBranch.find((one) => one.id === id);

  async function compare(counts: CashCounts): Promise<void> {
    const { lines } = await call('office.previewVaultCount', { params: { id }, body: { counts } });
    modal.open(<ResultDialog id={id} counts={counts} lines={lines} />);
  }

  return (
    <Page title={t.vaultCount} badge={<Text tone="neutral">{branch?.name}</Text>} description={t.countHint}>
      <CountForm count={root.store(DeskStore).countFor(`vault ${id}`)} onCounted={compare} />
    </Page>
  );
});
