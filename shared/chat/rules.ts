export const slotNames = ['main', 'alternative', 'cash'] as const;
export type SlotName = (typeof slotNames)[number];

export const MAX_MESSAGE_LENGTH = 2000;

/** The first that matches wins. */
const slotsByPath: [path: RegExp, slot: SlotName][] = [
  [/^\/claim\/(success|fail)\/?$/i, 'alternative'],
  [/^\/(claim(\/[^/]+)?\/?)?$/i, 'main'],
  [/^\/cash\/?$/i, 'cash'],
];

/** Which of the office's chats a page shows. */
export function slotAt(pathname: string): SlotName {
  return slotsByPath.find(([path]) => path.test(pathname))?.[1] ?? 'alternative';
}
