import { hash, verify } from '@node-rs/argon2';

/** The library's defaults are argon2id with 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** With no stored hash it takes as long as with one, so that timing does not tell who has an account. */
export async function passwordMatches(storedHash: string | undefined, password: string): Promise<boolean> {
  if (storedHash) return verify(storedHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
