import { open } from 'node:fs/promises';
import { ReadableStream } from 'node:stream/web';
import type * as Age from 'age-encryption';
import { chunksOf, type Chunks } from './streams';

/** `age` passes over a line of the header that it does not know. This one holds the office key, encrypted to the recovery key. */
const OFFICE_KEY_STANZA = 'obmen-office-key';

const FIRST_BYTES = 'age-encryption.org/';

/** What a backup is encrypted to. None of it is secret. */
export interface Lock {
  recipients: string[];
  /** The office key as an age file, in base64. */
  wrappedOfficeKey: string;
}

export class WrongKey extends Error {}

/** Loaded on demand: the service starts without it. */
export function age(): Promise<typeof Age> {
  return import('age-encryption');
}

export async function wrap(text: string, recipient: string): Promise<string> {
  const encrypter = new (await age()).Encrypter();
  encrypter.addRecipient(recipient);
  return Buffer.from(await encrypter.encrypt(text)).toString('base64');
}

/** Undefined if it was wrapped for another identity. */
export async function unwrap(wrapped: string, identity: string): Promise<string | undefined> {
  const decrypter = new (await age()).Decrypter();
  decrypter.addIdentity(identity);
  return decrypter.decrypt(Buffer.from(wrapped, 'base64'), 'text').catch(() => undefined);
}

function streamOf(chunks: Chunks): globalThis.ReadableStream<Uint8Array> {
  return ReadableStream.from(chunks) as globalThis.ReadableStream<Uint8Array>;
}

export async function encrypt(plain: Chunks, { recipients, wrappedOfficeKey }: Lock): Promise<Chunks> {
  const { Encrypter, Stanza } = await age();
  const encrypter = new Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  const officeKey = new Stanza([OFFICE_KEY_STANZA], Buffer.from(wrappedOfficeKey, 'base64'));
  encrypter.addRecipient({ wrapFileKey: () => [officeKey] });
  return encrypter.encrypt(streamOf(plain));
}

/** Rejects with `WrongKey` if none of `identities` opens it. Damage past the header fails the stream. */
export async function decrypt(
  file: string,
  identities: string[],
): Promise<{ plain: Chunks; wrappedOfficeKey?: string }> {
  const decrypter = new (await age()).Decrypter();
  let wrappedOfficeKey: string | undefined;
  // Identities are asked in order, until one answers. So the first sees every header, and the last only a foreign one.
  decrypter.addIdentity({
    unwrapFileKey(stanzas) {
      const stanza = stanzas.find(({ args }) => args[0] === OFFICE_KEY_STANZA);
      wrappedOfficeKey = stanza && Buffer.from(stanza.body).toString('base64');
      return null;
    },
  });
  for (const identity of identities) decrypter.addIdentity(identity);
  decrypter.addIdentity({ unwrapFileKey: () => Promise.reject(new WrongKey('No key opens the file.')) });
  const plain = await decrypter.decrypt(streamOf(chunksOf(file)));
  return { plain, wrappedOfficeKey };
}

/** By its first bytes, since a file can be renamed. */
export async function isEncrypted(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(FIRST_BYTES.length)).finally(() => handle.close());
  return buffer.toString() === FIRST_BYTES;
}
