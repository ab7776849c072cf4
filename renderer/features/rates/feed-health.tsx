import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Feed } from '#shared/rates/feed-calls';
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
