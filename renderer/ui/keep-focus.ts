/** Where the focus may go when `element` is gone, nearest first: its row, the rows beside that, its card, the page. */
function heirsOf(element: Element): Element[] {
  const holder = element.parentElement?.closest('tr, li, section, main');
  if (!holder) return [];
  const beside = holder.matches('tr, li') ? [holder.nextElementSibling, holder.previousElementSibling] : [];
  return [holder, ...beside.filter((row) => row !== null), ...heirsOf(holder)];
}

/**
 * A control that is removed or disabled drops the focus, and the keyboard loses its place. This hands
 * it to what stood around the control; never to another button, which a second Enter would press.
 */
export function keepFocusIn(main: HTMLElement): () => void {
  let last: Element | undefined;
  let heirs: Element[] = [];
  let frame = 0;

  const remember = ({ target }: FocusEvent): void => {
    last = target as Element;
    heirs = heirsOf(last);
  };
  const recover = (): void => {
    if (document.activeElement !== document.body && !document.activeElement?.matches(':disabled')) return;
    const heir = heirs.find(({ isConnected }) => isConnected);
    if (!(heir instanceof HTMLElement)) return;
    heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  };
  // A frame later, so that a page or a closing dialog which places the focus itself goes first.
  const changes = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    if (last && (!last.isConnected || last.matches(':disabled'))) frame = requestAnimationFrame(recover);
  });

  main.addEventListener('focusin', remember);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    main.removeEventListener('focusin', remember);
    changes.disconnect();
    cancelAnimationFrame(frame);
  };
}
