import { reaches } from '#shared/accounts/branch-ties';
import type { Handlers } from '../http/handler';
import { closeShift, previewClosing } from './closing';
import { baseRateOf, makeDeal, makeJointDeal } from './deals';
import { takeForPrinting } from './documents';
import { openShift, previewOpening } from './opening';
import { readOwnShift } from './own-shift';
import { enterPaperDeal } from './paper-deals';
import { readRegister } from './register';
import { xReportOf } from './report';
import { reverseDeal } from './reversals';
import { findShift, readShifts } from './shifts';
import { readTills } from './tills';

export const deskHandlers = {
  'desk.tills': async ({ view, query, user }) =>
    (await readTills(view, query.show === 'all')).filter(({ branchId }) => reaches(user, branchId)),
  'desk.shifts': ({ view, query, user }) => readShifts(view, query, user),
  'desk.ownShift': ({ view, user }) => readOwnShift(view, user.id),
  'desk.report': async ({ view, params }) => {
    const shift = await findShift(view, params.id);
    return shift.report ?? xReportOf(view, shift);
  },

  'desk.previewOpening': async ({ service, params, body, user }) => ({
    lines: await service.transact((tx) => previewOpening(tx, params.id, body.counts, user.id)),
  }),
  'desk.openShift': ({ tx, body, user }) => openShift(tx, body, user.id),
  'desk.previewClosing': async ({ service, params, body, user }) => ({
    lines: await service.transact((tx) => previewClosing(tx, params.id, body.counts, user)),
  }),
  'desk.closeShift': ({ tx, params, body, user }) => closeShift(tx, params.id, body, user),

  'desk.deal': ({ tx, body, user }) => makeDeal(tx, body, user),
  'desk.jointDeal': ({ tx, body, user }) => makeJointDeal(tx, body, user),
  'desk.baseRate': ({ view, query }) => baseRateOf(view, query),
  'desk.reverseDeal': ({ tx, params, body, user }) => reverseDeal(tx, params.id, body, user),
  'office.paperDeal': ({ tx, params, body, user }) => enterPaperDeal(tx, params.id, body, user),

  'desk.register': ({ service, view, query, user }) => {
    const wanted = { ...query, reader: user };
    return query.search ? service.tasks.run('search register', wanted) : readRegister(view, wanted);
  },
  'desk.exportRegister': ({ service, query, user, caller: { language }, watcher }) =>
    service.tasks.file('export register', { ...query, reader: user, language }, watcher),
  'desk.printDocument': ({ service, params }) => service.transact((tx) => takeForPrinting(tx, params.id)),
} satisfies Handlers;
