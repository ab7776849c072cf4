/** The pickup code of the ticket last scanned. It waits here for the payout, out of the address and its history. */
export class ScannedCode {
  private last: { uuid: string; code: string } | undefined;

  keep(uuid: string, code = ''): void {
    this.last = { uuid, code };
  }

  for(uuid: string): string {
    return this.last?.uuid === uuid ? this.last.code : '';
  }
}
