/** Where session storage notes what became of a claim's ticket, so that neither Back nor a reload prints a second one. */
export function ticketKey({ number }: { number: number }): string {
  return `ticket-${number}`;
}
