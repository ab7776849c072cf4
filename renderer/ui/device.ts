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

/** Whether the window is as narrow as a phone's. The style sheets name the same width. */
export const isPhone = matching('(width < 768px)');

/** Whether a finger does the pointing. The focus in a field then raises a keyboard over half the page. */
export const isTouch = matching('(pointer: coarse)');
