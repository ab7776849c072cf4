import { events } from './events';
import { throughput } from './throughput';

export default async function* () {
  yield* throughput('sqlite', 1, '');
  yield await events('sqlite', 1, '');
}
