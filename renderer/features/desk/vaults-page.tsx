import { Calculator, Truck } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useTextParam } from '../../data/address';
import { useQuery } from '../../data/query';
import { common } from '../../i18n/common';
import { Permitted } from '../../stores/permitted';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Captioned } from '../../ui/captioned';
import { Card } from '../../ui/card';
import { Columns, Stack } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Page } from '../../ui/page';
import { Select } from '../../ui/select';
import { Table } from '../../ui/table';
import { Text } from '../../ui/text';
import { isZero } from '../catalogue/amount-sign';
import { Money } from '../catalogue/money';
import { ShipDialog } from './shipment-dialogs';
import { TransitNotices } from './transit-notices';
import { UsualLevelsCard } from './usual-levels-card';
import { CountsCard, ShipmentsCard } from './vault-history';
import { t } from './vault-texts';

export default observer(function VaultsPage(): ReactNode {
  const { catalogue, session } = useRoot();
  const branches = catalogue.branches.filter(({ id }) => session.reaches(id));
  const [chosen, choose] = useTextParam('branch');
  const branch = branches.find(({ id }) => String(id) === chosen) ?? branches[0];
  const vault = useQuery('office.vault', branch ? { params: { id: branch.id } } : null, {
    topics: ['reserves', 'till'],
  });
  if (!branch) return null;
  const held = vault.data?.filter(({ amount }) => !isZero(amount)) ?? [];
  return (
    <Page
      title={t.title}
      actions={
        <>
          {branches.length > 1 && (
            <Select
              label={common.branch}
              hideLabel
              options={branches.map(({ id, name }) => ({ value: id, label: name }))}
              value={branch.id}
              onChange={(id) => choose(String(id))}
            />
          )}
          {catalogue.branches.length > 1 && (
            <Permitted to="manage-cash">
              <Button
                icon={Truck}
                isDisabled={held.length === 0}
                onPress={() => modal.open(<ShipDialog branchId={branch.id} vault={held} />)}
              >
                {t.ship}
              </Button>
            </Permitted>
          )}
          <Permitted to="manage-cash">
            <LinkButton icon={Calculator} to={`/office/vaults/${branch.id}/count`}>
              {t.count}
            </LinkButton>
          </Permitted>
        </>
      }
    >
      <Permitted to="manage-cash">
        <TransitNotices />
      </Permitted>
      <Columns key={branch.id} shares={[2, 1]}>
        <Stack>
          <Permitted to="manage-cash">
            <UsualLevelsCard branchId={branch.id} />
          </Permitted>
          {catalogue.everyBranch.length > 1 && <ShipmentsCard branch={branch} />}
          <CountsCard branch={branch} />
        </Stack>
        <Card title={t.inVault}>
          <Async query={vault}>
            {() =>
              held.length === 0 ? (
                <Text tone="neutral">{t.emptyVault}</Text>
              ) : (
                <Table
                  label={t.inVault}
                  rows={held}
                  rowKey={({ currency }) => currency}
                  rowLink={
                    session.may('read-books')
                      ? ({ currency }) => `/office/reserves/${currency}?branch=${branch.id}`
                      : undefined
                  }
                  columns={[
                    { title: common.currency, cell: ({ currency }) => catalogue.currency(currency)?.asset },
                    {
                      title: common.amount,
                      align: 'end',
                      cell: ({ currency, amount, free }) => (
                        <Captioned caption={free !== amount && t.free(catalogue.money(free, currency))}>
                          <Money amount={amount} currency={currency} />
                        </Captioned>
                      ),
                    },
                  ]}
                />
              )
            }
          </Async>
        </Card>
      </Columns>
    </Page>
  );
});
