import type { KeyboardEvent } from 'react';

/** Whether an arrow should leave the cell: all of it is selected, or the caret is at that end. */
function isAtEdge({ selectionStart, selectionEnd, value }: HTMLInputElement, side: 'start' | 'end'): boolean {
  return side === 'start' ? selectionStart === 0 : selectionEnd === value.length;
}

function targetOf({
  key,
  shiftKey,
  currentTarget: cell,
}: KeyboardEvent<HTMLInputElement>): HTMLElement | null | undefined {
  const column = (name: string): HTMLElement[] => [
    ...(cell.form?.querySelectorAll<HTMLElement>(`input[name="${name}"]`) ?? []),
  ];
  const step = (cells: HTMLElement[], by: number): HTMLElement | undefined => cells[cells.indexOf(cell) + by];
  const beside = (name: string): HTMLElement | undefined => column(name)[column(cell.name).indexOf(cell)];
  if (key === 'ArrowDown' || key === 'ArrowUp')
    return step(column(cell.name), key === 'ArrowUp' ? -1 : 1) ?? cell;
  if (key === 'Enter') {
    const typed = [...column('buy'), ...column('sell')].filter(
      (one) => one === cell || !one.matches('[readonly]'),
    );
    if (shiftKey) return step(typed, -1) ?? cell;
    return step(typed, 1) ?? cell.form?.querySelector<HTMLElement>('[type="submit"]:enabled') ?? cell;
  }
  if (shiftKey) return undefined;
  if (key === 'ArrowLeft' && cell.name === 'sell' && isAtEdge(cell, 'start')) return beside('buy');
  if (key === 'ArrowRight' && cell.name === 'buy' && isAtEdge(cell, 'end')) return beside('sell');
  return undefined;
}

/**
 * Moves as a spreadsheet does. Enter goes down the buy column and then the sell column, past the rows that follow a
 * feed, and ends on the button that saves.
 */
export function moveBetweenCells(event: KeyboardEvent<HTMLInputElement>): void {
  const target = event.ctrlKey || event.metaKey || event.altKey ? undefined : targetOf(event);
  if (!target) return;
  event.preventDefault();
  // A key that is held down must not reach the button and press it.
  if (!event.repeat || target instanceof HTMLInputElement) target.focus();
}
