import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Feed } from '#shared/rates/feed-calls';
import { feedDefaults } from '#shared/rates/feed-kinds';
import { localize } from '../../i18n/language';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/tone';
import { healthNames } from './texts';

const tones: Record<Feed['health'], Tone> = {
  off: 'neutral',
  waiting: 'info',
  ok: 'success',
  failing: 'warning',
  stale: 'danger',
};

export const FeedHealth = observer(function FeedHealth({ feed }: { feed: Feed }): ReactNode {
  return <Badge tone={tones[feed.health]}>{healthNames[feed.health]}</Badge>;
});

/** A feed that was given no name of its own goes by its source's. */
export function feedTitle({ id, kind }: Feed): string {
  return id === kind ? localize(feedDefaults[kind].name) : id;
}
