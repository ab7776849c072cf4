import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { app, clipboard, dialog, shell } from 'electron';
import { Refusal } from '../api/refusal';
import type { FrontServer } from '../front-server';
import { showMenu } from '../menu/menu';
import type { FrontHandlers } from './front-handler';

export function appHandlers(front: FrontServer): FrontHandlers<'/front-api/app/'> {
  const { configuration, screen, preferences } = front.parts;
  const refuseOnKiosk = (): void => {
    if (configuration.kiosk) throw Refusal.of('forbidden');
  };
  return {
    '/front-api/app/state'() {
      // Every page begins with this call.
      screen.listening();
      return front.state;
    },
    '/front-api/app/preferences'({ language, theme }) {
      const current = preferences.get();
      preferences.set({ language: language ?? current.language, theme: theme ?? current.theme });
      if (language) showMenu(front);
      front.announce();
      return preferences.get();
    },
    '/front-api/app/copy': ({ text }) => clipboard.writeText(text),
    async '/front-api/app/open-external'({ url }) {
      refuseOnKiosk();
      await shell.openExternal(url);
    },
    async '/front-api/app/save-file'({ name, bytes }) {
      refuseOnKiosk();
      const defaultPath = path.join(app.getPath('downloads'), path.basename(name));
      const { canceled, filePath } = await dialog.showSaveDialog(screen.window, { defaultPath });
      if (!canceled) await writeFile(filePath, bytes);
      return { saved: !canceled };
    },
  };
}
