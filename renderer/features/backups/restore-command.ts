import { useRoot } from '../../stores/root';

export function useRestoreCommand(): string {
  return `obmen restore ${useRoot().catalogue.settings?.office.demo ? '--demo ' : ''}FILE`;
}
