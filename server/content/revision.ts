import { conflict } from '../refusal';

/** The number of the next revision, unless saving would wipe out someone's work unseen. */
export function nextRevision(current: number, edited: number | undefined): number {
  if (edited === undefined || edited === current) return current + 1;
  const detail = {
    ru: 'Пока вы редактировали, этот текст сохранил кто-то ещё',
    en: 'Someone else saved this text while you were editing it',
  };
  throw conflict('edited_meanwhile', detail, { revision: current });
}
