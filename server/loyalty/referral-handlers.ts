import type { Page, PageQuery } from '#shared/api/fields';
import { linkTo } from '#shared/look/links';
import type { Movement, StaffWithdrawal } from '#shared/loyalty/referral-calls';
import type { RewardStatus, WithdrawalStatus } from '#shared/loyalty/statuses';
import { BASE_SCALE, toDecimal } from '#shared/money/amount';
import { maskEmail } from '#shared/requisites/mask';
import { findBlock } from '../blocks/blocks';
import { presentTaker } from '../claims/take';
import { DAY_SECONDS, later } from '../clock';
import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import type { Service } from '../office/service';
import type { View } from '../office/transact';
import { findMember, memberOf, referralBalanceOf } from './members';
import { payoutCurrencies, rewardCurrency } from './reward-currency';
import type { MemberRow, WithdrawalRow } from './tables';
import {
  leastWithdrawal,
  payWithdrawal,
  presentWithdrawal,
  rejectWithdrawal,
  releaseWithdrawal,
  takeWithdrawal,
  withdraw,
} from './withdrawals';

const CHART_DAYS = 30;

async function readMember(service: Service, { db }: View, userId: number): Promise<MemberRow> {
  return (await findMember(db, userId)) ?? service.transact((tx) => memberOf(tx, userId));
}

async function readRewards(
  view: View,
  userId: number,
  query: PageQuery,
  status: RewardStatus,
): Promise<Page<Movement>> {
  const { code, scale } = await rewardCurrency(view);
  const page = await readPage(
    view.db
      .selectFrom('rewards')
      .innerJoin('users', 'users.id', 'rewards.inviteeId')
      .select(['rewards.id', 'rewards.amount', 'rewards.createdAt', 'users.email'])
      .where('referrerId', '=', userId)
      .where('status', '=', status)
      .orderBy('rewards.id', 'desc'),
    query,
  );
  const results = page.results.map(({ id, amount, createdAt, email }) => ({
    id,
    status,
    amount: toDecimal(amount, scale),
    currency: code,
    party: maskEmail(email),
    note: null,
    createdAt,
  }));
  return { ...page, results };
}

async function readWithdrawals(
  { db, office }: View,
  userId: number,
  query: PageQuery,
  status?: WithdrawalStatus,
): Promise<Page<Movement>> {
  const own = db.selectFrom('withdrawals').selectAll().where('userId', '=', userId).orderBy('id', 'desc');
  const page = await readPage(status ? own.where('status', '=', status) : own, query);
  return { ...page, results: page.results.map((withdrawal) => presentWithdrawal(office, withdrawal)) };
}

async function earnedByDay({ db, now }: View, userId: number): Promise<Map<string, bigint>> {
  const dateOf = (index: number): string => later(now, (index + 1 - CHART_DAYS) * DAY_SECONDS).slice(0, 10);
  const days = new Map(Array.from({ length: CHART_DAYS }, (_, index) => [dateOf(index), 0n]));
  const sums = await db
    .selectFrom('rewards')
    .select((eb) => ['day', eb.fn.sum<bigint>('amount').as('earned')])
    .where('referrerId', '=', userId)
    .where('day', '>=', dateOf(0))
    .where('status', '!=', 'refback')
    .groupBy('day')
    .execute();
  for (const { day, earned } of sums) days.set(day, earned);
  return days;
}

async function obstacleTo(
  view: View,
  { status, amount, account, email }: WithdrawalRow & { email: string },
  balance: bigint,
): Promise<StaffWithdrawal['obstacle']> {
  if (status !== 'wdwait') return null;
  if (await findBlock(view, [email, account])) return 'blocked';
  return amount > balance ? 'uncovered' : null;
}

export const referralHandlers = {
  'loyalty.referral': async ({ service, view, user }) => {
    const member = await readMember(service, view, user.id);
    const currency = await rewardCurrency(view);
    const available = referralBalanceOf(member) - member.held;
    return {
      code: member.code,
      link: linkTo(view.office.settings.publicAddress, `/register?ref=${member.code}`),
      share: view.office.settings.referralShare,
      currency: currency.code,
      balance: toDecimal(referralBalanceOf(member), currency.scale),
      held: toDecimal(member.held, currency.scale),
      available: toDecimal(available > 0n ? available : 0n, currency.scale),
      minWithdrawal: toDecimal(leastWithdrawal(view.office, currency), currency.scale),
      payoutCurrencies: payoutCurrencies(view.office, currency).map(({ code }) => code),
    };
  },

  'loyalty.movements': ({ view, user, query: { status, ...query } }) =>
    status === 'refsucc' || status === 'refback'
      ? readRewards(view, user.id, query, status)
      : readWithdrawals(view, user.id, query, status),
  'loyalty.withdrawals': ({ view, user, query }) => readWithdrawals(view, user.id, query),
  'loyalty.withdraw': ({ tx, user, body }) => withdraw(tx, user, body),

  'loyalty.statistics': async ({ service, view, user }) => {
    const { completed, turnover, invited, earned, withdrawn } = await readMember(service, view, user.id);
    const { code, scale } = await rewardCurrency(view);
    return {
      completed,
      turnover: toDecimal(turnover, BASE_SCALE),
      invited,
      currency: code,
      earned: toDecimal(earned, scale),
      withdrawn: toDecimal(withdrawn, scale),
      days: [...(await earnedByDay(view, user.id))].map(([date, sum]) => ({
        date,
        earned: toDecimal(sum, scale),
      })),
    };
  },

  'office.withdrawals': async ({ view, query }) => {
    const page = await readPage(
      view.db
        .selectFrom('withdrawals')
        .innerJoin('users', 'users.id', 'withdrawals.userId')
        .innerJoin('members', 'members.userId', 'withdrawals.userId')
        .leftJoin('users as takers', 'takers.id', 'withdrawals.takenBy')
        .selectAll('withdrawals')
        .select(['users.email', 'takers.email as takerEmail', 'members.earned', 'members.withdrawn'])
        .where('status', '=', query.status)
        .orderBy('withdrawals.id', 'desc'),
      query,
    );
    const results = page.results.map(async (row) => ({
      ...presentWithdrawal(view.office, row),
      status: row.status,
      email: row.email,
      account: row.account,
      memo: row.memo,
      obstacle: await obstacleTo(view, row, referralBalanceOf(row)),
      takenBy: presentTaker(row),
      foundPaid: row.foundPaid,
    }));
    return { ...page, results: await Promise.all(results) };
  },
  'office.takeWithdrawal': ({ tx, user, params }) => takeWithdrawal(tx, params.id, user.id),
  'office.releaseWithdrawal': ({ tx, user, params }) => releaseWithdrawal(tx, params.id, user.id),
  'office.payWithdrawal': ({ tx, user, params, body }) => payWithdrawal(tx, params.id, body, user.id),
  'office.rejectWithdrawal': ({ tx, user, params, body }) =>
    rejectWithdrawal(tx, params.id, body.reason, user.id),
} satisfies Handlers;
