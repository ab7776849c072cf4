import type { Generated } from 'kysely';
import type { Prices } from '#shared/rates/price-list';
import type { Distance, Follow } from '#shared/rates/price-list-calls';
import type { Time } from '../../clock';
import type { Json } from '../tables';

/** With `follow` or `distance`, the prices are those of the moment of saving; `pricesIn` gives the present ones. */
export interface RowTerms extends Prices {
  follow: Follow | null;
  distance: Distance | null;
}

declare module '../../db/tables' {
  interface Tables {
    priceRows: {
      id: Generated<number>;
      asset: string;
      /** Null in the main list. */
      branchId: number | null;
      terms: Json<RowTerms>;
      updatedAt: Time;
    };
  }
}
