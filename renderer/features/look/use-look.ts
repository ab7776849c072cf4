import { useEffect, useLayoutEffect } from 'react';
import type { Palette } from '#shared/look/calls';
import { useRoot } from '../../stores/root';
import { loadLogo } from './logo-pictures';

/** The CSS variables that stand in for those of `tokens.css`. */
export function variablesOf(palette: Palette): Record<string, string> {
  return Object.fromEntries(
    Object.entries(palette).map(([name, { light, dark }]) => [`--${name}`, `light-dark(${light}, ${dark})`]),
  );
}

/** Gives the window the office's colour before it is painted, and fetches its logo. */
export function useLook(): void {
  const { catalogue, state } = useRoot();
  const { palette, logo } = catalogue.settings?.office ?? {};
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const variables = Object.entries(palette ? variablesOf(palette) : {});
    for (const [name, value] of variables) style.setProperty(name, value);
    return () => variables.forEach(([name]) => style.removeProperty(name));
  }, [palette]);
  useEffect(() => {
    if (state.online) void loadLogo(logo?.digest);
  }, [logo, state.online]);
}
