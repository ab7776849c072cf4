import { Banknote } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Branch } from '#shared/rates/schemas';
import { useTextParam } from '../../data/address';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Stack } from '../../ui/layout';
import { Page } from '../../ui/page';
import { BranchDetails } from '../catalogue/branch-details';
import { RatesCard } from './rates-card';
import { t } from './texts';
import styles from './cash-page.module.css';

const NothingOnOffer = observer(function NothingOnOffer({ title }: { title: string }): ReactNode {
  return (
    <Card>
      <Empty icon={Banknote} title={title} action={<LinkButton to="/">{t.toCalculator}</LinkButton>}>
        {t.noRatesHint}
      </Empty>
    </Card>
  );
});

const Rates = observer(function Rates({ branch }: { branch: Branch }): ReactNode {
  const { catalogue } = useRoot();
  const cash = catalogue.currencies.filter(({ kind }) => kind === 'cash');
  const local = cash.find(({ asset }) => asset === catalogue.settings?.office.baseCurrency) ?? cash[0];
  const dealt = catalogue.currencies.filter(
    ({ code }) => local && (catalogue.direction(code, local.code) ?? catalogue.direction(local.code, code)),
  );
  if (!local || dealt.length === 0) return <NothingOnOffer title={t.noRates} />;
  const banknotes = dealt.filter(({ kind }) => kind === 'cash');
  const others = dealt.filter(({ kind }) => kind !== 'cash');
  return (
    <Stack gap={3}>
      <RatesCard title={t.banknotes} branch={branch} local={local} currencies={banknotes} />
      <RatesCard title={t.transfers} branch={branch} local={local} currencies={others} />
    </Stack>
  );
});

export default observer(function CashPage(): ReactNode {
  const branches = useRoot().catalogue.branches;
  const [chosen, choose] = useTextParam('branch');
  const branch = branches.find(({ id }) => String(id) === chosen) ?? branches[0];
  if (!branch) {
    return (
      <Page title={t.title} width="text">
        <NothingOnOffer title={t.noBranches} />
      </Page>
    );
  }
  return (
    <Page title={t.title} description={t.description}>
      <div className={styles.columns}>
        <Rates branch={branch} />
        <div className={styles.side}>
          {branches.length === 1 ? (
            <Card title={common.branch}>
              <BranchDetails branch={branch} />
            </Card>
          ) : (
            <Card title={t.branches}>
              {branches.map((one) => (
                <label key={one.id} className={styles.choice}>
                  <BranchDetails branch={one} />
                  <input
                    type="radio"
                    name="branch"
                    checked={one === branch}
                    onChange={() => choose(String(one.id))}
                  />
                </label>
              ))}
            </Card>
          )}
          <Card title={t.howItGoes}>
            <ol className={styles.steps}>
              <li>{t.steps.choose}</li>
              <li>{t.steps.book}</li>
              <li>{t.steps.come}</li>
            </ol>
            <LinkButton to="/">{t.otherPairs}</LinkButton>
          </Card>
        </div>
      </div>
    </Page>
  );
});
