import type { Rectangle } from 'electron';

function sharedArea(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Brings a window wholly into the work area that has most of it, or into the middle of the primary one if none has any. */
export function fitToDisplays(window: Rectangle, primary: Rectangle, all: Rectangle[]): Rectangle {
  const area = all.reduce(
    (best, next) => (sharedArea(window, next) > sharedArea(window, best) ? next : best),
    primary,
  );
  const isLost = sharedArea(window, area) === 0;
  const place = (wanted: number, from: number, room: number): number =>
    isLost ? from + Math.floor(room / 2) : Math.min(Math.max(wanted, from), from + room);
  const width = Math.min(window.width, area.width);
  const height = Math.min(window.height, area.height);
  return {
    x: place(window.x, area.x, area.width - width),
    y: place(window.y, area.y, area.height - height),
    width,
    height,
  };
}
