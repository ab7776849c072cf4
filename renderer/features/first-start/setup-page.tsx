import { Store } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import type { Reply } from '../../data/client';
import { useQuery, type Query } from '../../data/query';
import { common } from '../../i18n/common';
import { useRoot } from '../../stores/root';
import { Async } from '../../ui/async';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Empty } from '../../ui/empty';
import { Page } from '../../ui/page';
import { Loading } from '../../ui/spinner';
import { FirstSteps } from './first-steps';
import { ManagerStep } from './manager-step';
import { Screen } from './screen';
import { t } from './texts';
import { Wizard } from './wizard';
import styles from './first-start.module.css';

type Founding = Reply<'founding.state'>;

const Opened = observer(function Opened(): ReactNode {
  const { catalogue } = useRoot();
  return (
    <Page
      title={t.done.title(catalogue.settings?.office.name ?? '')}
      description={t.done.about(catalogue.directions.size)}
      actions={<LinkButton to="/office">{t.done.overview}</LinkButton>}
    >
      <FirstSteps />
    </Page>
  );
});

const NotSetUp = observer(function NotSetUp({ hasManager }: Founding): ReactNode {
  const { session } = useRoot();
  const enter = session.signedIn ? (
    <Button onPress={() => session.logout()}>{t.signOut}</Button>
  ) : (
    <LinkButton variant="primary" to="/login">
      {common.signIn}
    </LinkButton>
  );
  return (
    <Page title={t.notSetUp} width="narrow">
      <Card>
        <Empty icon={Store} title={hasManager ? t.managerSignsIn : t.managerByCommand} action={enter}>
          {!hasManager && <code className={styles.command}>obmen manager --email you@example.com</code>}
        </Empty>
      </Card>
    </Page>
  );
});

const Stage = observer(function Stage({
  query,
  founding,
}: {
  query: Query<Founding>;
  founding: Founding;
}): ReactNode {
  const { session, state, catalogue } = useRoot();
  if (session.status === 'restoring') return <Loading />;
  if (founding.founded) {
    if (session.may('manage-office')) return <Opened />;
    return catalogue.currencies.length > 0 ? <Navigate to="/" replace /> : <Loading />;
  }
  if (session.may('manage-office'))
    return <Wizard onFounded={() => catalogue.reload().then(query.refresh)} />;
  const makesManager = !founding.hasManager && state.office?.kind === 'own' && !state.kiosk;
  return makesManager ? <ManagerStep onMade={query.refresh} /> : <NotSetUp {...founding} />;
});

export default observer(function SetupPage(): ReactNode {
  const { session, state } = useRoot();
  const query = useQuery('founding.state', {}, { topics: ['catalogue'] });
  const mayChange = state.can.chooseOffice && (session.may('manage-office') || !query.data?.hasManager);
  const change = mayChange && (
    <LinkButton variant="quiet" to="/start">
      {t.change}
    </LinkButton>
  );
  return (
    <Screen action={change}>
      <Async query={query}>{(founding) => <Stage query={query} founding={founding} />}</Async>
    </Screen>
  );
});
