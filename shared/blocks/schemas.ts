import { z } from 'zod';
import { id, line, reason, time } from '../api/fields';
import { requisiteKind } from '../rates/schemas';

const addressKind = z.enum(['email', ...requisiteKind.options]);
const personalKind = z.enum(['name', 'document']);
const blockKind = z.enum([...addressKind.options, ...personalKind.options]);
export type BlockKind = z.infer<typeof blockKind>;

export const newBlock = z.object({ kind: blockKind, value: line(254).min(1), reason });
export type NewBlock = z.infer<typeof newBlock>;

/** The list of a claim's customer, or of a customer's record, is named by that number. */
const listLabel = z.object({ name: z.string(), source: z.enum(['file', 'claim', 'customer']) });
export type ListLabel = z.infer<typeof listLabel>;

export const block = newBlock.extend({
  id,
  /** `text` for a name or a document, which released apps do not know. */
  kind: addressKind,
  personal: personalKind.optional(),
  /** Null if it was typed in. */
  list: listLabel.nullable().optional(),
  createdAt: time,
});
export type Block = z.infer<typeof block>;

/** A file's entries, or all that was blocked of one customer. */
export const blockList = listLabel.extend({
  id,
  count: z.int(),
  /** False while a file is being imported, and if that was cut short. */
  whole: z.boolean(),
  updatedAt: time,
});
export type BlockList = z.infer<typeof blockList>;

export const listPreview = z.object({
  format: z.enum(['plain', 'table', 'ofac']),
  counts: z.partialRecord(blockKind, z.int()),
  /** Against the list of the same name. */
  added: z.int(),
  removed: z.int(),
  kept: z.int(),
  /** That list's revision; 0 if there is none. */
  revision: z.int(),
  sample: z.array(newBlock),
  skipped: z.int(),
  /** The first few of those skipped. */
  problems: z.array(z.object({ row: z.int(), text: z.string(), why: z.string() })),
});
export type ListPreview = z.infer<typeof listPreview>;

/** Somebody's name, account or document, and the entry that it meets. */
export const blockMatch = z.object({
  /** Stands for this person and this entry in a decision. */
  ticket: z.string(),
  role: z.enum(['customer', 'payee', 'payer']),
  kind: blockKind,
  seen: z.string(),
  listed: z.string(),
  reason: z.string(),
  list: listLabel.nullable(),
  /** `certain`: an account or a document, or a name that staff have said is this person's. */
  likeness: z.enum(['certain', 'same', 'near']),
  /** It holds money that has come in, which a manager can let go. */
  holdsMoney: z.boolean(),
});
export type BlockMatch = z.infer<typeof blockMatch>;

export const matchVerdict = z.enum(['other_person', 'same_person', 'released']);
export type MatchVerdict = z.infer<typeof matchVerdict>;

export const matchDecision = z.object({
  id,
  verdict: matchVerdict,
  seen: z.string(),
  listed: z.string(),
  by: z.string(),
  at: time,
});

/** Money that has moved although the list names its owner. */
export const blockFlag = z.object({
  id,
  /** `line`: a payment that was seen on an account. `receipt`: one that staff recorded. `deal`: one from paper. */
  about: z.enum(['line', 'receipt', 'deal']),
  sum: z.string(),
  /** The uuid of the claim that the payment is counted towards. */
  claim: z.string().nullable(),
  seen: z.string(),
  listed: z.string(),
  reason: z.string(),
  at: time,
});
export type BlockFlag = z.infer<typeof blockFlag>;

/** Something of a customer's that could be listed. */
export const blockable = z.object({
  key: z.string(),
  kind: blockKind,
  value: z.string(),
  /**
   * Why listing it may hurt somebody else. `typed`: nothing shows that it is theirs. `shared`: another customer has it
   * too. `sender`: money came from it, so it may be a victim's or an exchange's.
   */
  doubt: z.enum(['typed', 'shared', 'sender']).nullable(),
  listed: z.boolean(),
});
export type Blockable = z.infer<typeof blockable>;
