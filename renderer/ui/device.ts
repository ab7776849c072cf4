import { createAtom } from 'mobx';

function matching(query: string): () => boolean {
  const media = window.matchMedia(query);
  const atom = createAtom(query);
  media.addEventListener('change', () => atom.reportChanged());
  return () => {
    atom.reportObserved();
    return media.matches;
  };
}

/** Whether the window is a phone's, upright or on its side. The style sheets have the same query. */
export const isPhone = matching('(width < 768px), (width < 1000px) and (height < 500px)');

/** Whether a finger does the pointing. The focus in a field then raises a keyboard over half the page. */
export const isTouch = matching('(pointer: coarse)');
