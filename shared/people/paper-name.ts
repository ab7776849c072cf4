/** What papers call a member of staff. A login address is half of a login, so with no name they go by their number. */
export function paperName({ id, name }: { id: number; name?: string | null }): string {
  return name ?? `№\u00a0${id}`;
}
