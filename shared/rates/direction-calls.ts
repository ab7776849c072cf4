import { z } from 'zod';
import { defineCalls } from '../api/call';
import { decimal, percent, positiveDecimal, saying, unsignedDecimal } from '../api/fields';
import { pair } from './schemas';

/** A direction as the manager sets it: the base rate, with the margin apart. */
export const officeDirection = z.object({
  from: z.string(),
  to: z.string(),
  rate: z.object({ in: decimal, out: decimal }),
  margin: decimal,
  fee: decimal,
  min: decimal,
  max: decimal,
  enabled: z.boolean(),
});
export type OfficeDirection = z.infer<typeof officeDirection>;

export const directionInput = z.object({
  rate: z.object({ in: positiveDecimal, out: positiveDecimal }),
  margin: percent.refine(
    (margin) => !/^0*100/.test(margin),
    saying('Маржа должна быть меньше 100%', 'The margin must be below 100%'),
  ),
  fee: unsignedDecimal,
  min: unsignedDecimal,
  max: positiveDecimal,
  enabled: z.boolean(),
  confirm: z.boolean().optional(),
});
export type DirectionInput = z.infer<typeof directionInput>;

export const directionCalls = defineCalls({
  'office.setDirection': {
    method: 'PUT',
    path: '/office/directions/{from}/{to}/',
    summary: 'Add or change a direction',
    access: 'manager',
    params: pair,
    body: directionInput,
    reply: officeDirection,
  },
});
