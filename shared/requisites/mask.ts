const HIDDEN = '••••';

/** Enough for the owner to know the account again, and too little for anyone else to use it. */
export function maskAccount(account: string): string {
  if (account.length < 10) return HIDDEN;
  const isLong = account.length > 20;
  return `${isLong ? `${account.slice(0, 4)} ` : ''}${HIDDEN} ${account.slice(-4)}`;
}

export function maskEmail(email: string): string {
  const at = email.lastIndexOf('@');
  if (at < 0) return HIDDEN;
  return `${at > 2 ? email.charAt(0) : ''}${HIDDEN}${email.slice(at)}`;
}

/** Initials only. */
export function maskName(name: string): string {
  return (name.match(/(?<!\S)\S/gu) ?? []).map((initial) => `${initial}.`).join(' ');
}
