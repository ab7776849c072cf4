import assert from 'node:assert/strict';
import { calls } from '#shared/api/table';
import { extraCards } from './accounts';
import { Crowd, pairs, type Operation } from './crowd';
import { Dice } from './dice';
import { shownAccount } from './model/accounts';
import { passTime } from './model/claims';
import { Office, Person, promocode, purse, rules } from './model/office';
import { AWAY, HOME, listedCodes } from './model/price-list';
import { cashCodes, codes, written, type Code } from './model/prices';
import { freeBalance } from './model/rewards';
import { checkProfit } from './profit';
import { SimulatedService, type Request } from './service';

const PASSWORD = 'demo-password';
const YEAR_SECONDS = 365 * 86_400;
const MAX_UNDER_WAY = 30;
const STEPS_BETWEEN_REPORTS = 200;

/** How often each call ended each way, such as `desk.payOut ok` or `desk.payOut claim_taken`. */
export type Tally = Record<string, number>;

type Read = (call: Request['call'], query: Request['query']) => Promise<string>;

export interface Options {
  /** After how many operations in a hundred the balances are compared. */
  auditPercent?: number;
  /** Spreads the operations over at least so many days. */
  days?: number;
  /** Asks the service more, once all has agreed. */
  atEnd?: (read: Read) => Promise<void>;
}

interface Letter extends Operation {
  key: string;
  /** The answer that every copy must now get. */
  answer?: { status: number; text: string };
}

/** The part of `actual` that `expected` speaks of. */
function partOf(actual: any, expected: any): unknown {
  if (!actual || !expected || typeof expected !== 'object') return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => partOf(item, expected[index]));
  return Object.fromEntries(Object.keys(expected).map((key) => [key, partOf(actual[key], expected[key])]));
}

function agree(actual: unknown, expected: object, what: string) {
  assert.deepEqual({ [what]: partOf(actual, expected) }, { [what]: expected });
}

class Simulation {
  readonly tally: Tally = {};
  readonly manager = new Person('manager@example.com', 'manager');
  readonly people = [this.manager];
  readonly #bearers = new Map<Person, string>();
  readonly #underWay: Letter[] = [];
  readonly #crowd;
  #keys = 0;
  done = 0;
  last?: Letter;

  constructor(
    private readonly dice: Dice,
    private readonly office: Office,
    private readonly service: SimulatedService,
  ) {
    this.#crowd = new Crowd(dice, office, this.people);
  }

  #headers(by?: Person): Record<string, string> {
    const bearer = by && this.#bearers.get(by);
    return bearer ? { authorization: `Bearer ${bearer}` } : {};
  }

  async #ask(by: Person | undefined, call: Request['call'], body?: object, params?: Request['params']) {
    const { status, text } = await this.service.send({ call, body, params }, this.#headers(by));
    assert.ok(status < 400, `${call} answered ${text}`);
    return JSON.parse(text);
  }

  /** As the manager. */
  readonly read: Read = async (call, query) => {
    const { status, text } = await this.service.send({ call, query }, this.#headers(this.manager));
    assert.equal(status, 200, `${call} answered ${text}`);
    return text;
  };

  async #signIn(person: Person) {
    const { access } = await this.#ask(undefined, 'token.obtain', {
      email: person.email,
      password: PASSWORD,
    });
    this.#bearers.set(person, access);
  }

  async #admit(name: string, role: Person['role'], inviter?: Person) {
    const person = new Person(`${name}@example.com`, role, inviter);
    this.people.push(person);
    if (role === 'guest') return person;
    const account = { email: person.email, password: PASSWORD };
    const referrer = inviter && (await this.#ask(inviter, 'loyalty.referral')).code;
    if (role === 'customer') await this.#ask(undefined, 'users.signUp', { ...account, referrer });
    else await this.#ask(this.manager, 'office.addStaff', { ...account, staff: role });
    await this.#signIn(person);
    return person;
  }

  async setUp() {
    await this.#signIn(this.manager);
    await this.#ask(this.manager, 'office.changeSettings', {
      ...rules,
      accessTtlSeconds: YEAR_SECONDS,
      refreshTtlSeconds: YEAR_SECONDS,
      claimsPerMinute: 1_000_000,
    });
    await this.#signIn(this.manager);
    await this.#ask(this.manager, 'office.addPromocode', promocode);
    for (const name of ['till-1', 'till-2']) await this.#admit(name, 'cashier');
    for (let guest = 1; guest <= 6; guest++) await this.#admit(`guest-${guest}`, 'guest');
    const first = await this.#admit('first', 'customer');
    const second = await this.#admit('second', 'customer', first);
    await this.#admit('third', 'customer', first);
    await this.#admit('fourth', 'customer', second);

    for (const { id } of await this.#ask(this.manager, 'desk.tills'))
      this.office.tills.push({ id, cash: purse(), lastReceipt: 0 });
    await this.#ask(this.manager, 'office.addBranch', {
      name: 'Away',
      address: 'Away',
      timeZone: 'UTC',
      hours: '',
    });
    await this.#ask(this.manager, 'office.addTill', { name: 'Idle' }, { id: AWAY });
    for (const card of extraCards)
      await this.#ask(this.manager, 'office.addDepositAccount', card, { code: 'SBERRUB' });
    for (const { id, currency, enabled, pays } of await this.#ask(this.manager, 'office.moneyAccounts'))
      this.office.accounts[currency as Code]?.named.push({ id, currency, takes: enabled, pays, balance: 0n });
    for (const pair of pairs) await this.#deliver(this.#seal(this.#crowd.setDirection(pair, true)));
    for (const code of listedCodes) await this.#deliver(this.#seal(this.#crowd.savePrices(code)));
    for (const code of codes) await this.#deliver(this.#seal(this.#crowd.adjust(code)));
  }

  #seal(operation: Operation): Letter {
    return { ...operation, key: `key-${++this.#keys}` };
  }

  #count(outcome: string) {
    this.tally[outcome] = (this.tally[outcome] ?? 0) + 1;
  }

  /** Sends a request, in several copies at once if asked, and holds the answers against the model. */
  async #deliver(letter: Letter, copies = 1) {
    const { call, by, key, secret } = (this.last = letter);
    const headers = {
      ...this.#headers(by),
      'idempotency-key': key,
      ...(secret && { 'x-claim-secret': secret }),
    };
    const answers = await Promise.all(
      Array.from({ length: copies }, () => this.service.send(letter, headers)),
    );
    const answer = answers[0]!;
    this.done += copies;
    for (const other of answers)
      assert.deepEqual(other, letter.answer ?? answer, 'A copy got another answer');
    if (letter.answer) return this.#count('replayed');

    const { refusals, book } = letter.predict();
    const reply = JSON.parse(answer.text);
    const outcome = answer.status < 400 ? 'ok' : reply.code;
    const allowed = refusals.length > 0 ? refusals : ['ok'];
    assert.ok(allowed.includes(outcome), `Expected ${allowed.join(' or ')}, and got ${answer.text}`);
    if (outcome === 'ok') agree(reply, book(reply), 'reply');
    this.office.books.takeStock(this.people);
    if ('idempotency' in calls[call] && (outcome === 'ok' || answer.status === 409)) letter.answer = answer;
    this.#count(`${call} ${outcome}`);
  }

  /** Not after every operation: a read makes the service notice expiry, which would hide a write that fails to. */
  async audit() {
    const { office } = this;
    const only = (lines: { currency: string }[], wanted: string[]) =>
      wanted.map((code) => lines.find(({ currency }) => currency === code));
    agree(
      only(await this.#ask(this.manager, 'calculator.reserves'), codes),
      codes.map((currency) => ({ currency, available: written(office.available(currency), currency) })),
      'reserves',
    );
    const tills: { branchId: number; balances: [] }[] = await this.#ask(this.manager, 'desk.tills');
    agree(
      tills.filter(({ branchId }) => branchId === HOME).map(({ balances }) => only(balances, cashCodes)),
      office.tills.map(({ cash }) => cashCodes.map((code) => ({ amount: written(cash[code], code) }))),
      'tills',
    );
    const accounts: { id: number }[] = await this.#ask(this.manager, 'office.moneyAccounts');
    const modelled = codes.flatMap((code) => office.accounts[code].named);
    agree(
      modelled.map(({ id }) => accounts.find((account) => account.id === id)),
      modelled.map(shownAccount),
      'accounts',
    );
    const customer = this.dice.pick(this.people.filter(({ role }) => role === 'customer'));
    const roubles = (kopecks: bigint) => written(kopecks, 'SBERRUB');
    agree(
      {
        ...(await this.#ask(customer, 'loyalty.referral')),
        ...(await this.#ask(customer, 'loyalty.discounts')).mine,
      },
      {
        balance: roubles(customer.earned - customer.withdrawn),
        available: roubles(freeBalance(office, customer) > 0n ? freeBalance(office, customer) : 0n),
        turnover: roubles(customer.turnover),
      },
      'loyalty',
    );
  }

  /** For all days, today, and the later half of the days before it. Part of them is not yet kept. */
  async auditProfit() {
    const days = [...this.office.books.days.keys()];
    const past = days.slice(Math.floor(days.length / 2), -1);
    for (const some of [days, days.slice(-1), past].filter(({ length }) => length > 0)) {
      const report = await this.read('office.profit', { from: some[0]!, to: some.at(-1)! });
      checkProfit(JSON.parse(report), this.office.books);
    }
    await this.service.keepDays();
  }

  async step(auditPercent: number) {
    const { dice, office } = this;
    const underWay = this.#underWay;
    const late = underWay.length > 0 && (underWay.length >= MAX_UNDER_WAY || dice.percent(15));
    const letter = late
      ? underWay.splice(dice.below(underWay.length), 1)[0]!
      : this.#seal(this.#crowd.next());
    if (!late && dice.percent(10)) return void underWay.push(letter);
    await this.#deliver(letter, 'idempotency' in calls[letter.call] && dice.percent(3) ? 2 : 1);
    if (dice.percent(5)) underWay.push(letter);

    // Whole minutes, so that requests often land exactly on a deadline.
    if (dice.percent(12)) passTime(office, 60 * (dice.percent(4) ? dice.below(60) : 1));
    if (dice.percent(auditPercent)) await this.audit();
    if (dice.percent(0.3)) {
      await this.service.restart();
      this.#count('restarted');
    }
  }

  async checkLedger() {
    agree(await this.#ask(this.manager, 'office.checkLedger'), { problems: [] }, 'ledger');
  }
}

/** Runs one office's life. The same seed does the same things, so a longer run begins with a shorter one. */
export async function simulate(
  seed: number,
  operations: number,
  { auditPercent = 4, days = 1, atEnd }: Options = {},
): Promise<Tally> {
  const office = new Office();
  const service = await SimulatedService.found(() => office.now);
  const simulation = new Simulation(new Dice(seed), office, service);
  try {
    await simulation.setUp();
    for (let step = 1, day = 1; simulation.done < operations; step++) {
      for (; day < (simulation.done / operations) * days; day++) passTime(office, 86_400);
      await simulation.step(auditPercent);
      if (step % STEPS_BETWEEN_REPORTS === 0) await simulation.auditProfit();
    }
    await simulation.auditProfit();
    await simulation.audit();
    await simulation.checkLedger();
    await atEnd?.(simulation.read);
    return simulation.tally;
  } catch (error) {
    const { call, by, params, body } = simulation.last ?? {};
    throw new Error(
      [
        `The service and the model disagree after ${simulation.done} operations.`,
        `The last: ${call} by ${by?.email}, ${JSON.stringify({ params, body })}`,
        (error as Error).message,
        days === 1 ? `Replay: npm run simulate -- --seed ${seed} --operations ${simulation.done}` : '',
      ].join('\n'),
      { cause: error },
    );
  } finally {
    await service.discard();
  }
}
