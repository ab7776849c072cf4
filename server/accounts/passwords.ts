/** The library's defaults are argon2id with 19 MiB and two passes. */
export async function hashPassword(password: string): Promise<string> {
  const { hash } = await import('@node-rs/argon2');
  return hash(password.normalize('NFKC'));
}

/** With no stored hash it takes as long as with one, so that timing does not tell who has an account. */
export async function passwordMatches(storedHash: string | undefined, password: string): Promise<boolean> {
  const { verify } = await import('@node-rs/argon2');
  if (storedHash) return verify(storedHash, password.normalize('NFKC'));
  await hashPassword(password);
  return false;
}
