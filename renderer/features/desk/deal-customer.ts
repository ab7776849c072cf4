import { makeAutoObservable, observableRef } from 'mobx';
import type { ShownCustomer } from '#shared/customers/shown';
import type { Decimal } from '#shared/money/amount';
import type { Pair, Direction } from '#shared/rates/schemas';
import { call, type Reply } from '../../data/client';
import { Query } from '../../data/query';

type Known = Reply<'desk.walkIn'>;

function read({ id, name, document }: ShownCustomer): Promise<Known> {
  return call('desk.walkIn', { query: { id, name, document } });
}

/** Whoever has shown an ID for the deal being typed, and the prices that their discount gives. */
export class DealCustomer {
  private readonly query = new Query<Known>();

  private constructor(
    readonly shown: ShownCustomer,
    private readonly first: Known,
  ) {
    makeAutoObservable<this, 'query' | 'first'>(this, { shown: observableRef, query: false, first: false });
  }

  static async of(shown: ShownCustomer): Promise<DealCustomer> {
    return new DealCustomer(shown, await read(shown));
  }

  get known(): Known {
    return this.query.data ?? this.first;
  }

  /** As a deal takes it. */
  get asked(): { customer: ShownCustomer; discount: Decimal } {
    return { customer: this.shown, discount: this.known.discount };
  }

  direction({ from, to }: Pair): Direction | undefined {
    return this.known.directions.find((each) => each.from === from && each.to === to);
  }

  refresh(): Promise<void> {
    return this.query.load(() => read(this.shown));
  }
}
