import type { Handlers } from '../../http/handler';
import { applySheet, previewOutdated } from './apply';

/** A sheet is planned again if a colleague changes one of its directions before the plan is applied. */
const MAX_PLANS = 3;

export const rateSheetHandlers = {
  'office.rateSheet': ({ service, query, caller: { language }, watcher }) =>
    service.tasks.file('export rate sheet', { ...query, language }, watcher),

  'office.previewRateSheet': ({ service, file, caller: { language }, watcher }) =>
    service.tasks.run('preview rate sheet', { file, language }, watcher),

  'office.applyRateSheet': async ({ service, file, query, user, caller: { language }, watcher }) => {
    const order = { ...query, file, language, actorId: user.id };
    for (let plans = 0; plans < MAX_PLANS; plans++) {
      const prepared = await service.tasks.run('prepare rate sheet', order, watcher);
      if (await service.transact((tx) => applySheet(tx, prepared, query))) return prepared.preview;
    }
    return previewOutdated();
  },
} satisfies Handlers;
