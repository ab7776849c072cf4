import type { SelectQueryBuilder } from 'kysely';
import type { Decimal } from '#shared/money/amount';
import type { Db } from '../../db/database';
import type { Tables } from '../../db/tables';
import { bookDay } from '../../office/office';
import type { View } from '../../office/transact';

function historyOf(db: Db, asset: string): SelectQueryBuilder<Tables, 'marketHistory', object> {
  return db.selectFrom('marketHistory').where('asset', '=', asset);
}

/** It also stands for the time before the asset had a price. */
async function firstPrice(db: Db, asset: string): Promise<Decimal> {
  const first = historyOf(db, asset).select('price').orderBy('afterTransaction').orderBy('id').limit(1);
  return (await first.executeTakeFirstOrThrow()).price;
}

/** The market price at the end of a day, or so far if the day has not ended. */
export async function closingPrice({ db, office, now }: View, asset: string, day: string): Promise<Decimal> {
  const current = day >= bookDay(office, now) && office.market.get(asset);
  if (current) return current.price;
  const last = await historyOf(db, asset)
    .select('price')
    .where('day', '<=', day)
    .orderBy('day', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.price ?? firstPrice(db, asset);
}

/** A price that held for the transactions past `after`, up to and including `through`. */
interface Spell {
  price: Decimal;
  after: number;
  through: number;
}

/** The prices that held when transactions were booked. It is quickest when asked in the ledger's order. */
export class BookingPrices {
  private readonly spells = new Map<string, Spell>();

  constructor(private readonly db: Db) {}

  async at(asset: string, transactionId: number): Promise<Decimal> {
    let spell = this.spells.get(asset);
    if (!spell || transactionId <= spell.after || transactionId > spell.through) {
      spell = await this.readSpell(asset, transactionId);
      this.spells.set(asset, spell);
    }
    return spell.price;
  }

  private async readSpell(asset: string, transactionId: number): Promise<Spell> {
    const prices = historyOf(this.db, asset).select(['price', 'afterTransaction']).limit(1);
    const held = await prices
      .where('afterTransaction', '<', transactionId)
      .orderBy('afterTransaction', 'desc')
      .orderBy('id', 'desc')
      .executeTakeFirst();
    const next = await prices
      .where('afterTransaction', '>=', transactionId)
      .orderBy('afterTransaction')
      .executeTakeFirst();
    return {
      price: held?.price ?? (await firstPrice(this.db, asset)),
      after: held?.afterTransaction ?? 0,
      through: next?.afterTransaction ?? Infinity,
    };
  }
}
