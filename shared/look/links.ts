/**
 * Where a customer is sent for a page: to the office's site, or to the app if it has none. Staff work only in the app.
 * A secret belongs after `#`, which a browser sends to no server.
 */
export function linkTo(publicAddress: string | undefined, path: string): string {
  const forStaff = /^\/(desk|office)\b/.test(path);
  return publicAddress && !forStaff ? publicAddress + path : `obmen:/${path}`;
}

export function directionPath({ from, to }: { from: string; to: string }): string {
  return `/?from=${from}&to=${to}`;
}
