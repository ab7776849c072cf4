import { reaction } from 'mobx';
import { useCallback, useEffect, useLayoutEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { askIn, searchOf } from '../rates/ask';
import type { CalculatorStore } from './calculator-store';

const PAUSE_MS = 400;

/**
 * Sets the calculator from the address, and on the home page keeps the address in step, so that Back
 * and a reload return to the same sums. The returned function writes it at once.
 */
export function useAskAddress(calculator: CalculatorStore): () => void {
  const location = useLocation();
  useLayoutEffect(() => calculator.open(askIn(location.search)), [calculator, location]);

  const save = useCallback(() => {
    if (window.location.pathname !== '/') return;
    // Bypasses the router, because a navigation would redraw the page and close any open dialog.
    window.history.replaceState(window.history.state, '', searchOf(calculator.ask));
  }, [calculator]);
  useEffect(() => reaction(() => searchOf(calculator.ask), save, { delay: PAUSE_MS }), [calculator, save]);
  return save;
}
