import type { Settings } from '#shared/settings/settings';
import { addBlock } from '../blocks/entries';
import { DAY_SECONDS, later } from '../clock';
import { startContest } from '../loyalty/contest-handlers';
import { memberOf } from '../loyalty/members';
import { addPromocode } from '../loyalty/promocode-handlers';
import { enrol } from '../loyalty/referrals';
import { bookReward } from '../loyalty/rewards';
import type { Tx } from '../office/transact';
import { changeSettings } from '../settings/settings';
import { addDemoUser, demoUserId } from './accounts';

/** Days ago, and the margin of the sample exchange in kopecks. */
const sampleRewards = [
  [26, 138_750n],
  [21, 69_375n],
  [17, 208_125n],
  [12, 94_350n],
  [8, 277_500n],
  [3, 152_625n],
] as const;

function inDays({ now }: Tx, days: number): string {
  return later(now, days * DAY_SECONDS);
}

async function seedPromocodes(tx: Tx, managerId: number): Promise<void> {
  const plain = {
    startsAt: null,
    endsAt: null,
    totalCap: null,
    customerCap: null,
    directions: [],
    listed: true,
    enabled: true,
  };
  for (const promocode of [
    { code: 'AUTUMN', value: '20', endsAt: inDays(tx, -20) },
    {
      code: 'TETHER',
      value: '5',
      endsAt: inDays(tx, 90),
      totalCap: 100,
      directions: ['SBERRUB', 'SBPRUB'].map((to) => ({ from: 'USDTTRC20', to })),
    },
    { code: 'WELCOME', value: '10', customerCap: 1 },
  ]) {
    await addPromocode(tx, { ...plain, ...promocode }, managerId);
  }
}

/** Stand in for the invited customer's exchanges, in a demo that has no history. */
async function seedSampleRewards(tx: Tx): Promise<void> {
  const [referrerId, inviteeId] = [await demoUserId(tx, 'customer'), await demoUserId(tx, 'invited')];
  for (const [daysAgo, marginValue] of sampleRewards) {
    await bookReward(
      { ...tx, now: inDays(tx, -daysAgo) },
      { referrerId, inviteeId, claimNumber: null, marginValue },
    );
  }
}

async function seedContests(tx: Tx, managerId: number): Promise<void> {
  const terms = {
    title: 'Розыгрыш месяца (пример)',
    titleEn: 'Draw of the month (a sample)',
    prize: '10 000 ₽ каждому победителю',
    prizeEn: '10,000 RUB for each winner',
    places: 3,
  };
  const drawnAt = inDays(tx, -1);
  const past = await tx.db
    .insertInto('contests')
    .values({
      ...terms,
      minValue: 0n,
      startsAt: inDays(tx, -31),
      endsAt: drawnAt,
      drawnAt,
      shown: false,
      entries: 214,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const winners = [
    { email: 'first@example.com', ticket: 87, tickets: 214 },
    { email: 'second@example.org', ticket: 12, tickets: 211 },
    { email: 'third@example.net', ticket: 160, tickets: 210 },
  ];
  await tx.db
    .insertInto('contestWinners')
    .values(winners.map((winner, index) => ({ ...winner, contestId: past.id, place: index + 1 })))
    .execute();
  await startContest(tx, { ...terms, minValue: '5000', endsAt: inDays(tx, 29) }, managerId);
}

/** Discounts and rewards, and a customer whom the demo's own has invited. */
export async function seedProgramme(tx: Tx): Promise<Settings> {
  const invitee = await addDemoUser(tx, 'invited', null);
  await enrol(tx, invitee.id, (await memberOf(tx, await demoUserId(tx, 'customer'))).code);
  return changeSettings(
    tx,
    {
      // Modest, like the codes: the more relief, the sooner a rate change trips the round-trip guard.
      tiers: [
        { turnover: '500000', discount: '5' },
        { turnover: '2000000', discount: '6' },
        { turnover: '5000000', discount: '8' },
        { turnover: '15000000', discount: '10' },
      ],
      referralShare: '20',
      minWithdrawal: '500',
      checkClaimFrom: '4000000',
      checkPeriodFrom: '15000000',
    },
    await demoUserId(tx, 'manager'),
  );
}

export async function seedPromotions(tx: Tx): Promise<void> {
  const managerId = await demoUserId(tx, 'manager');
  await seedPromocodes(tx, managerId);
  await seedContests(tx, managerId);
  await addBlock(tx, { kind: 'email', value: 'blocked@example.com', reason: 'Demo' }, managerId);
}

export async function seedLoyalty(tx: Tx): Promise<void> {
  const settings = await seedProgramme(tx);
  await seedSampleRewards({ ...tx, office: { ...tx.office, settings } });
  await seedPromotions(tx);
}
