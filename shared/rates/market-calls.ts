import { z } from 'zod';

/** In the order of precedence: a feed's price, else the middle of the price list, else a typed one. */
export const priceOrigin = z.enum(['feed', 'list', 'typed']);
export type PriceOrigin = z.infer<typeof priceOrigin>;
