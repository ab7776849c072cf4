/** What an office may do without. Its pages stay out of the menus until it has something of the kind. */
export const features = [
  'cash',
  'transfers',
  'claims',
  'site',
  'feeds',
  'checks',
  'blocks',
  'loyalty',
] as const;
export type Feature = (typeof features)[number];
