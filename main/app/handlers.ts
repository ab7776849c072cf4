import { writeFile } from 'node:fs/promises';
import { clipboard, shell } from 'electron';
import type { FrontHandlers } from '#shared/bridge/front-table';
import type { AppState } from '#shared/bridge/state';
import { CallFailure } from '#shared/visit/call-failure';
import { askWhereToSave } from '../window/save-dialog';
import type { Screen } from '../window/screen';
import type { PreferenceStore } from './preferences';

export interface AppParts {
  kiosk: boolean;
  screen: Screen;
  preferences: PreferenceStore;
  state: () => AppState;
  onLanguageChosen: () => void;
  onChange: () => void;
}

export function appHandlers(parts: AppParts): FrontHandlers<'/front-api/app/'> {
  const { kiosk, screen, preferences } = parts;
  const refuseOnKiosk = (): void => {
    if (kiosk) throw CallFailure.of('forbidden');
  };
  return {
    '/front-api/app/state'() {
      // Every page begins with this call.
      screen.pageIsListening();
      return parts.state();
    },
    '/front-api/app/preferences'({ language, theme }) {
      const current = preferences.get();
      preferences.set({ language: language ?? current.language, theme: theme ?? current.theme });
      if (language) parts.onLanguageChosen();
      parts.onChange();
      return preferences.get();
    },
    '/front-api/app/copy': ({ text }) => clipboard.writeText(text),
    async '/front-api/app/open-external'({ url }) {
      refuseOnKiosk();
      await shell.openExternal(url);
    },
    async '/front-api/app/save-file'({ name, bytes }) {
      refuseOnKiosk();
      const file = await askWhereToSave(screen.window, name);
      if (file) await writeFile(file, bytes);
      return { saved: file !== null };
    },
  };
}
