/** The `ref` of a list's chosen row: it scrolls the row into view. */
export function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}
