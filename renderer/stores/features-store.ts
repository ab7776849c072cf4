import type { Topic } from '#shared/api/events';
import type { Feature } from '#shared/first-start/features';
import { call, onStale, type Reply } from '../data/client';
import { Query } from '../data/query';

/** Those that tell of a feature's first use. */
const topics: Topic[] = [
  'access',
  'catalogue',
  'chat',
  'content',
  'feeds',
  'loyalty',
  'queue',
  'settings',
  'verification',
];

/** Which features the office uses, kept live. For staff. */
export class FeaturesStore {
  private readonly inUse = new Query<Reply<'desk.features'>>();
  readonly dispose = onStale({ topics }, this.inUse.refresh);

  constructor() {
    void this.inUse.load(() => call('desk.features', {}));
  }

  get loading(): boolean {
    return !this.inUse.data && !this.inUse.error;
  }

  /** True while it is unknown, so that a failed read hides nothing. */
  uses(feature: Feature): boolean {
    return this.inUse.data?.[feature] ?? true;
  }
}
