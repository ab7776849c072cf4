import { events } from './events';
import { throughput } from './throughput';

export default async function* () {
  for (const instances of [1, 2]) {
    const label = `, PostgreSQL, ${instances === 1 ? 'one instance' : 'two instances'}`;
    yield* throughput('postgres', instances, label);
    yield await events('postgres', instances, label);
  }
}
