import type { CallReply } from '#shared/api/table';
import { firstSteps, type FirstStep } from '#shared/first-start/calls';
import { hasRecoveryKey } from '../backups/recovery-key';
import { readSecondFolder } from '../backups/second-folder';
import { takesClaims } from '../catalogue/money-accounts';
import { anyRowIn } from '../db/any-row';
import { countOf } from '../db/paging';
import { readFact, removeFact, writeFact } from '../office/facts';
import type { Tx, View } from '../office/transact';

/** Written at the founding, so an office that was upgraded is not led by the hand. */
const SHOWN = 'firstStepsShown';

export async function showFirstSteps(tx: Tx): Promise<void> {
  await writeFact(tx.db, SHOWN, tx.now);
}

export async function hideFirstSteps(tx: Tx): Promise<void> {
  await removeFact(tx.db, SHOWN);
}

export async function readFirstSteps(view: View): Promise<CallReply<'office.firstSteps'>> {
  const { db, office } = view;
  if (!(await readFact(db, SHOWN))) return { left: [], accountId: null };
  const claim = await db
    .selectFrom('claims')
    .select('depositAccountId')
    .where('depositAccountId', 'is not', null)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const matched = await db
    .selectFrom('paymentLines')
    .select('id')
    .where('booked', '=', true)
    .where('claimNumber', 'is not', null)
    .where('explainedBy', 'is', null)
    .limit(1)
    .executeTakeFirst();
  const account = office.moneyAccounts.find(takesClaims);
  const done: Record<FirstStep, boolean> = {
    recoveryKey: await hasRecoveryKey(db),
    deal: await anyRowIn(view, 'deals'),
    account: account !== undefined,
    claim: claim !== undefined,
    match: matched !== undefined,
    secondFolder: (await readSecondFolder(db)) !== null,
    staff: (await countOf(db.selectFrom('users').where('staff', 'is not', null))) > 1,
    mail: await anyRowIn(view, 'mailServer'),
    site: office.settings.publicAddress !== '',
  };
  return {
    left: firstSteps.filter((step) => !done[step]),
    accountId: claim?.depositAccountId ?? account?.id ?? null,
  };
}
