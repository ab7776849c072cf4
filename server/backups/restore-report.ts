import { actionNames, type AuditAction } from '#shared/audit/actions';
import type { Db } from '../db/database';
import { countOf } from '../db/paging';
import { skippedUpTo } from '../office/numbers';
import { readLastRestore } from './aftermath';
import { lostEvents } from './lost-events';
import { stillUnchecked } from './restore-handlers';

const MAX_PRINTED = 200;

async function lossesOf(db: Db): Promise<string[]> {
  if (!(await readLastRestore(db))?.compared)
    return [
      'There is no readable database of this office to compare with, so what was lost is not known.',
      'Staff rights and passwords are as they were in the backup: check them first.',
    ];
  const count = await countOf(db.selectFrom('lostEvents'));
  if (count === 0) return ['The replaced database had nothing that the backup lacks.'];
  const lines = (await lostEvents(db).limit(MAX_PRINTED).execute()).map(
    ({ at, action, subject, particulars }) =>
      // Customers wrote some of this, and a terminal obeys control characters.
      `  ${at}  ${actionNames[action as AuditAction]?.en ?? action}  ${subject}  ${particulars}`.replace(
        /\p{Cc}/gu,
        ' ',
      ),
  );
  const rest = count > MAX_PRINTED ? [`  …and ${count - MAX_PRINTED} more, listed in the app.`] : [];
  return [
    'The replaced database had this, and the backup lacks it. Only changes of rights and passwords were kept:',
    ...lines,
    ...rest,
  ];
}

/** What the person who ran a restore must know. */
export async function reportOfRestore(db: Db): Promise<string> {
  return [
    `Every login has ended. Claims go on from number ${(await skippedUpTo(db, 'claims')) + 1}; other numbers have jumped too.`,
    `Sums frozen until a manager checks them, under Backups in the app: ${await countOf(stillUnchecked(db))}.`,
    ...(await lossesOf(db)),
  ].join('\n');
}
