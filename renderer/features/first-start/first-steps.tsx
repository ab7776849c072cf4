import { ArrowLeftRight, CreditCard, FileCheck, KeyRound, ReceiptText } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { FirstStep } from '#shared/first-start/calls';
import type { Feature } from '#shared/first-start/features';
import { directionPath } from '#shared/look/links';
import { call } from '../../data/client';
import { useQuery } from '../../data/query';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { FeaturesStore } from '../../stores/features-store';
import { useRoot } from '../../stores/root';
import { Button, LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Text } from '../../ui/text';
import { NewKeyDialog } from '../backups/key-dialogs';
import { t } from './step-texts';
import { Suggestion, Suggestions } from './suggestion';

type Step<Name> = [name: Name, path: string, feature?: Feature];

const icons = {
  deal: <ArrowLeftRight />,
  account: <CreditCard />,
  claim: <ReceiptText />,
  match: <FileCheck />,
};

/** The calculator, open on a direction that is paid by transfer: one that the office can pay out, if there is any. */
function trialPath(catalogue: CatalogueStore): string {
  const byTransfer = [...catalogue.directions.values()].filter(
    ({ from }) => catalogue.currency(from)?.kind !== 'cash',
  );
  const trial =
    byTransfer.find(({ to }) => Number(catalogue.reserves.get(to)?.available) > 0) ?? byTransfer[0];
  return trial ? directionPath(trial) : '/';
}

/** In the order in which they are taken, after the recovery key. A statement is uploaded on the page of its account. */
const mainSteps = (catalogue: CatalogueStore, accountId: number | null): Step<keyof typeof icons>[] => [
  ['deal', '/desk/deal', 'cash'],
  ['account', '/office/money-accounts', 'transfers'],
  ['claim', trialPath(catalogue), 'transfers'],
  ['match', `/office/money-accounts/${accountId ?? ''}`, 'transfers'],
];

const laterSteps: Step<keyof typeof t.later>[] = [
  ['secondFolder', '/office/backups'],
  ['staff', '/office/staff'],
  ['mail', '/office/mail'],
  ['site', '/office/look', 'transfers'],
];

/** What a new office has yet to do. A step goes when it is done, wherever that was. */
export const FirstSteps = observer(function FirstSteps({ mayHide }: { mayHide?: boolean }): ReactNode {
  const root = useRoot();
  const features = root.store(FeaturesStore);
  const query = useQuery('office.firstSteps', {}, { topics: ['catalogue', 'queue', 'settings', 'till'] });
  if (!query.data || features.loading) return null;
  const { left, accountId } = query.data;
  const isLeft = ([name, , feature]: Step<FirstStep>): boolean =>
    left.includes(name) && (!feature || features.uses(feature));
  const needsKey = left.includes('recoveryKey');
  const main = mainSteps(root.catalogue, accountId).filter(isLeft);
  const later = laterSteps.filter(isLeft);
  if (!needsKey && main.length + later.length === 0) return null;

  const makeKey = (): void => modal.open(<NewKeyDialog replaces={undefined} onChange={query.refresh} />);
  const hide = (): Promise<void> => call('office.hideFirstSteps', {}).then(() => query.reload());
  return (
    <Card
      title={t.title}
      actions={
        mayHide && (
          <Button variant="quiet" size="small" onPress={hide}>
            {t.hide}
          </Button>
        )
      }
    >
      {(needsKey || main.length > 0) && (
        <Suggestions>
          {needsKey && (
            <Suggestion mark={<KeyRound />} title={t.main.recoveryKey.title} about={t.main.recoveryKey.about}>
              <Button variant="primary" onPress={makeKey}>
                {t.main.recoveryKey.begin}
              </Button>
            </Suggestion>
          )}
          {main.map(([name, path], index) => (
            <Suggestion key={name} mark={icons[name]} title={t.main[name].title} about={t.main[name].about}>
              <LinkButton to={path} variant={!needsKey && index === 0 ? 'primary' : undefined}>
                {t.main[name].begin}
              </LinkButton>
            </Suggestion>
          ))}
        </Suggestions>
      )}
      {later.length > 0 && (
        <Row>
          <Text tone="neutral">{t.whenYouHaveTime}</Text>
          {later.map(([name, path]) => (
            <LinkButton key={name} to={path} size="small">
              {t.later[name]}
            </LinkButton>
          ))}
        </Row>
      )}
    </Card>
  );
});
