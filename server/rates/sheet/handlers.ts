import type { Handlers } from '../../http/handler';
import { applySheet, previewOutdated } from './apply';
import { withChains } from './preview';
import { chainsAfter } from './writes';

/** A sheet is planned again if a colleague changes one of its directions before the plan is applied. */
const MAX_PLANS = 3;

export const rateSheetHandlers = {
  'office.rateSheet': ({ service, query, caller: { language }, watcher }) =>
    service.tasks.file('export rate sheet', { ...query, language }, watcher),

  'office.previewRateSheet': async ({ service, file, query, user, caller: { language }, watcher }) => {
    const upload = { ...query, file, language, actorId: user.id };
    const { preview, writes } = await service.tasks.run('preview rate sheet', upload, watcher);
    return writes
      ? withChains(preview, await service.transact((tx) => chainsAfter(tx, writes)), language)
      : preview;
  },

  'office.applyRateSheet': async ({ service, file, query, user, caller: { language }, watcher }) => {
    const order = { ...query, file, language, actorId: user.id };
    for (let plans = 0; plans < MAX_PLANS; plans++) {
      const prepared = await service.tasks.run('prepare rate sheet', order, watcher);
      if (await service.transact((tx) => applySheet(tx, prepared, query))) return prepared.preview;
    }
    return previewOutdated();
  },
} satisfies Handlers;
