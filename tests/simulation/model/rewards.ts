import type { Claim } from './claims';
import { promocode, rules, type Office, type Person } from './office';
import { floor, multiply, ratioOf, subtract, written } from './prices';
import { verdict } from './verdict';

const WITHDRAWALS_A_DAY = 20;

export interface Withdrawal {
  id: number;
  person: Person;
  amount: bigint;
  waits: boolean;
}

const kopecks = (roubles: string) => BigInt(roubles) * 100n;

export function reliefOf(person: Person, withCode: boolean) {
  const tier = rules.tiers.findLast(({ turnover }) => person.turnover >= kopecks(turnover));
  return Number(tier?.discount ?? 0) + (withCode ? Number(promocode.value) : 0);
}

/** A claim counts for its customer and their inviter while it is completed: 1 as it becomes so, -1 as it ceases. */
export function credit({ owner, give, price, worth }: Claim, sign: 1n | -1n) {
  if (owner.role === 'guest') return;
  owner.turnover += sign * floor(multiply([give, 1n], worth.from));
  const margin = floor(multiply(multiply([give, 1n], subtract(price.base, price.offered)), worth.to));
  if (owner.inviter && margin > 0n) {
    owner.inviter.earned += sign * floor(multiply([margin, 100n], ratioOf(rules.referralShare)));
  }
}

export function freeBalance(office: Office, person: Person) {
  const waiting = office.withdrawals.filter((withdrawal) => withdrawal.waits && withdrawal.person === person);
  return waiting.reduce((left, { amount }) => left - amount, person.earned - person.withdrawn);
}

export function withdraw(office: Office, person: Person, amount: bigint) {
  const today =
    office.now < person.withdrawalsToday.until
      ? person.withdrawalsToday
      : { count: 0, until: office.now + 86_400 };
  return verdict(
    {
      invalid: amount < kopecks(rules.minWithdrawal) || amount > freeBalance(office, person),
      too_many_requests: today.count >= WITHDRAWALS_A_DAY,
    },
    ({ id }) => {
      person.withdrawalsToday = { ...today, count: today.count + 1 };
      office.withdrawals.push({ id, person, amount, waits: true });
      return { status: 'wdwait', amount: written(amount, 'SBERRUB') };
    },
  );
}

export function payWithdrawal(office: Office, withdrawal: Withdrawal) {
  const { person, amount, waits } = withdrawal;
  return verdict(
    {
      wrong_status: !waits,
      insufficient_balance: amount > person.earned - person.withdrawn,
      insufficient_reserve: amount > office.available('SBERRUB'),
    },
    () => {
      withdrawal.waits = false;
      person.withdrawn += amount;
      office.flow(null, 'SBERRUB', -amount);
      return { status: 'wdsucc' };
    },
  );
}

export function rejectWithdrawal(withdrawal: Withdrawal) {
  return verdict({ wrong_status: !withdrawal.waits }, () => {
    withdrawal.waits = false;
    return { status: 'wdfail' };
  });
}
