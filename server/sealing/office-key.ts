import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';

declare const sealed: unique symbol;

/** Text that only the office key opens. The same text seals differently each time, so look it up by its `digest`. */
export type Sealed = string & { readonly [sealed]: true };
export type SealedBytes = Buffer & { readonly [sealed]: true };

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const KEY_TEXT = /^[\w+/-]{43}=?$/;

/** Encrypts what a copy of the database must not give away. Its fields are private, so no log can show it. */
export class OfficeKey {
  /** Tells this key from others, and gives nothing away. */
  readonly id: string;
  readonly #bytes: Buffer;
  readonly #forSealing: Buffer;
  readonly #forDigests: Buffer;

  private constructor(bytes: Buffer) {
    const derive = (use: string): Buffer => Buffer.from(hkdfSync('sha256', bytes, '', use, KEY_BYTES));
    this.#bytes = bytes;
    this.#forSealing = derive('obmen sealing');
    this.#forDigests = derive('obmen digests');
    this.id = derive('obmen key id').toString('hex', 0, 8);
  }

  static random(): OfficeKey {
    return new OfficeKey(randomBytes(KEY_BYTES));
  }

  static isText(text: string): boolean {
    return KEY_TEXT.test(text.trim());
  }

  static fromText(text: string): OfficeKey {
    if (!OfficeKey.isText(text)) throw new Error('A key is 32 bytes in base64.');
    return new OfficeKey(Buffer.from(text.trim(), 'base64'));
  }

  /** The key in `text`, if it is the one with this id. */
  static withId(text: string, id: string): OfficeKey | undefined {
    const key = OfficeKey.isText(text) ? OfficeKey.fromText(text) : undefined;
    return key?.id === id ? key : undefined;
  }

  /** The key itself, in base64. */
  toText(): string {
    return this.#bytes.toString('base64');
  }

  seal(text: string): Sealed;
  seal(text: string | null | undefined): Sealed | null;
  seal(text: string | null | undefined): Sealed | null {
    if (text === null || text === undefined) return null;
    return this.sealBytes(Buffer.from(text)).toString('base64') as Sealed;
  }

  unseal(text: Sealed): string;
  unseal(text: Sealed | null | undefined): string | null;
  unseal(text: Sealed | null | undefined): string | null {
    if (text === null || text === undefined) return null;
    return this.unsealBytes(Buffer.from(text, 'base64') as SealedBytes).toString();
  }

  /** The nonce, the ciphertext and the tag. */
  sealBytes(bytes: Uint8Array): SealedBytes {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#forSealing, nonce);
    return Buffer.concat([nonce, cipher.update(bytes), cipher.final(), cipher.getAuthTag()]) as SealedBytes;
  }

  /** Throws if another key sealed them, or they have been changed. */
  unsealBytes(bytes: SealedBytes): Buffer {
    const decipher = createDecipheriv(CIPHER, this.#forSealing, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  }

  /**
   * Equal for equal texts of one `kind`, so a sealed value can be looked up. Without the key nobody can try
   * every card or passport number against it.
   */
  digest(kind: string, text: string): string {
    return createHmac('sha256', this.#forDigests)
      .update(`${kind}\0${text}`)
      .digest()
      .toString('base64url', 0, 18);
  }
}
