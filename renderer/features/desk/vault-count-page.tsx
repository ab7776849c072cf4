import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { CashCounts } from '#shared/desk/schemas';
import { call } from '../../data/client';
import { useRoot } from '../../stores/root';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Text } from '../../ui/text';
import { CountDialog } from './count-dialog';
import { CountForm } from './count-form';
import { DeskStore } from './desk-store';
import { printIfPossible } from './papers';
import { countPaper } from './vault-slips';
import { t } from './vault-texts';

export default observer(function VaultCountPage(): ReactNode {
  const id = Number(useParams().id);
  const root = useRoot();
  const branch = root.catalogue.everyBranch.find((one) => one.id === id);

  async function compare(counts: CashCounts): Promise<void> {
    const { lines } = await call('office.previewVaultCount', { params: { id }, body: { counts } });
    modal.open(
      <CountDialog
        lines={lines}
        gapsOnly
        texts={t}
        submitLabel={t.bookCount}
        book={async (body, send) => {
          const count = await send('office.countVault', { params: { id }, body: { ...body, counts } });
          void printIfPossible(countPaper(count, root.catalogue));
          await root.navigate(`/office/vaults?branch=${id}`);
          root.store(DeskStore).forgetCount(`vault ${id}`);
        }}
      />,
    );
  }

  return (
    <Page title={t.vaultCount} badge={<Text tone="neutral">{branch?.name}</Text>} description={t.countHint}>
      <CountForm count={root.store(DeskStore).countFor(`vault ${id}`)} onCounted={compare} />
    </Page>
  );
});
