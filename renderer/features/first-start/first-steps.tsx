import { ArrowLeftRight, CreditCard, FileCheck, KeyRound, ReceiptText, TrendingUp } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { FirstStep } from '#shared/first-start/calls';
import type { Feature } from '#shared/first-start/features';
import { directionPath } from '#shared/look/links';
import type { Pair } from '#shared/rates/schemas';
import { call, type Reply } from '../../data/client';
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
  direction: <TrendingUp />,
  claim: <ReceiptText />,
  match: <FileCheck />,
};

/** A direction that is paid by transfer: one that the office can pay out, if there is any. */
function trialDirection(catalogue: CatalogueStore): Pair | undefined {
  const byTransfer = [...catalogue.directions.values()].filter(
    ({ from }) => catalogue.currency(from)?.kind !== 'cash',
  );
  return byTransfer.find(({ to }) => Number(catalogue.reserves.get(to)?.available) > 0) ?? byTransfer[0];
}

/** The next on the way to a payment that finds its claim. Each needs the one before it. */
function transferStep(
  { left, accountId }: Reply<'office.firstSteps'>,
  trial: Pair | undefined,
): Step<keyof typeof icons> | undefined {
  if (!left.includes('match')) return undefined;
  if (left.includes('account')) return ['account', '/office/money-accounts'];
  if (!left.includes('claim')) return ['match', `/office/money-accounts/${accountId}`];
  return trial ? ['claim', directionPath(trial)] : ['direction', '/office/directions'];
}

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
  const { left } = query.data;
  const isLeft = ([name, , feature]: Step<FirstStep>): boolean =>
    left.includes(name) && (!feature || features.uses(feature));
  const needsKey = left.includes('recoveryKey');
  const deal: Step<'deal'> = ['deal', '/desk/deal', 'cash'];
  const transfer = features.uses('transfers') && transferStep(query.data, trialDirection(root.catalogue));
  const main = [isLeft(deal) && deal, transfer].filter((step) => !!step);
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
