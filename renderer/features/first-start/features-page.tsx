import {
  Ban,
  BadgePercent,
  Banknote,
  CreditCard,
  Globe,
  Inbox,
  Rss,
  ShieldCheck,
  type LucideIcon,
} from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { features, type Feature } from '#shared/first-start/features';
import { FeaturesStore } from '../../stores/features-store';
import { useRoot } from '../../stores/root';
import { LinkButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Page } from '../../ui/page';
import { Loading } from '../../ui/spinner';
import { t } from './feature-texts';
import { Suggestion, Suggestions } from './suggestion';

/** With the page where each is taken up. */
const beginnings: Record<Feature, [icon: LucideIcon, path: string]> = {
  cash: [Banknote, '/office/currencies'],
  transfers: [CreditCard, '/office/currencies'],
  claims: [Inbox, '/office/hours'],
  site: [Globe, '/office/content'],
  feeds: [Rss, '/office/feeds'],
  checks: [ShieldCheck, '/office/verification'],
  blocks: [Ban, '/office/blocks'],
  loyalty: [BadgePercent, '/office/loyalty'],
};

const FeaturesCard = observer(function FeaturesCard({ inUse }: { inUse: boolean }): ReactNode {
  const store = useRoot().store(FeaturesStore);
  const listed = features.filter((feature) => store.uses(feature) === inUse);
  if (listed.length === 0) return null;
  return (
    <Card title={inUse ? t.inUse : t.unused}>
      <Suggestions>
        {listed.map((feature) => {
          const [Icon, path] = beginnings[feature];
          const { title, about, begin } = t.feature[feature];
          return (
            <Suggestion key={feature} mark={<Icon />} title={title} about={about}>
              {!inUse && <LinkButton to={path}>{begin}</LinkButton>}
            </Suggestion>
          );
        })}
      </Suggestions>
    </Card>
  );
});

export default observer(function FeaturesPage(): ReactNode {
  if (useRoot().store(FeaturesStore).loading) return <Loading />;
  return (
    <Page title={t.title} description={t.about} width="form">
      <FeaturesCard inUse={false} />
      <FeaturesCard inUse />
    </Page>
  );
});
