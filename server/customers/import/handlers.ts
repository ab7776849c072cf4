import { deserialize } from 'node:v8';
import { audit } from '../../audit/audit';
import type { Handlers } from '../../http/handler';
import type { Newcomer } from './rows';
import { writeCustomers } from './write';

export const customerImportHandlers = {
  'office.previewCustomers': ({ service, file, caller: { language }, watcher }) =>
    service.tasks.run('preview customers', { file, language }, watcher),

  'office.importCustomers': async ({ service, user, file, caller: { language }, watcher }) => {
    const { batches, skipped } = await service.tasks.run('read customers', { file, language }, watcher);
    const event = { actorId: user.id, subject: 'customers' } as const;
    await service.transact((tx) => audit(tx, { ...event, action: 'customers.import_begun' }));

    // Batch by batch, so that no desk waits.
    let [count, added] = [0, 0];
    await service.tasks.watched(watcher, async (progress) => {
      for (const [index, packed] of batches.entries()) {
        progress.report(index, batches.length);
        const batch = deserialize(packed) as Newcomer[];
        added += await service.transact((tx) => writeCustomers(tx, batch, user.id));
        count += batch.length;
      }
    });

    await service.transact(async (tx) => {
      await audit(tx, { ...event, action: 'customers.imported', details: { count, added } });
      tx.notify({ topic: 'loyalty', to: ['everyone'] });
    });
    return { added, known: count - added, skipped };
  },
} satisfies Handlers;
