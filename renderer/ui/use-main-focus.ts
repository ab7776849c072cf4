import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';
import { keepFocusIn } from './keep-focus';

/** For a `main` with `tabIndex={-1}`: the keyboard carries on from it whenever it would otherwise lose its place. */
export function useMainFocus(): RefObject<HTMLElement | null> {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // A link that led here may be gone with its page.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [pathname]);
  useEffect(() => (main.current ? keepFocusIn(main.current) : undefined), []);
  return main;
}
