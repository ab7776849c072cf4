/** The app logs none of these on purpose, but an error message may quote one. */
const SECRETS: [RegExp, string][] = [
  // An address keeps its host, and loses its password, path and query.
  [/\b([a-z]{2,10}:\/\/)(?:[^\s/"]*@)?([^\s/?"]*)[^\s"]*/gi, '$1$2'],
  [/(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+/g, '[e-mail]'],
  [/\b\d(?:[ -]?\d){12,}\b/g, '[number]'],
  // Tokens, claim secrets and ids, wallets and IBANs.
  [/(?<![\w.-])(?=[\w.-]*\d)[\w.-]{22,}/g, '[secret]'],
];

export function redact(line: string): string {
  return SECRETS.reduce((text, [secret, mark]) => text.replace(secret, mark), line);
}
