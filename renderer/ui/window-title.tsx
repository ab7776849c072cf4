import { createContext, useContext, type ReactNode } from 'react';

export const OfficeName = createContext('Obmen');

export function WindowTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · ${useContext(OfficeName)}`}</title>;
}
