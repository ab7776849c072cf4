/** `name+tag@host` is delivered to `name@host`. */
export function mailboxOf(email: string): string {
  return email.replace(/\+[^@]*@/, '@');
}
