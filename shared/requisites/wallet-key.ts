/** An extended public key of a Bitcoin wallet, which an office's account can be in place of an address. */
export function isWalletKey(account: string): boolean {
  return /^[xyz]pub[1-9A-HJ-NP-Za-km-z]{107}$/.test(account);
}
