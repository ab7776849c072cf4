import { app, dialog, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Language } from '#shared/i18n/language';
import { messageOf } from '../log';
import type { Screen } from '../window/screen';
import { labels } from './labels';

export interface MenuParts {
  screen: Screen;
  language: Language;
  checkForUpdates: () => void;
  saveDiagnostics: () => Promise<unknown>;
}

type Name = keyof typeof labels;

const isMac = process.platform === 'darwin';
const line: Item = { type: 'separator' };

function template({ screen, language, checkForUpdates, saveDiagnostics }: MenuParts): Item[] {
  const item = (id: Name, rest: Item): Item => ({ id, label: labels[id][language], ...rest });
  const roles = (...names: (Name & Item['role'])[]): Item[] => names.map((role) => item(role, { role }));
  const history = (): Electron.NavigationHistory => screen.window.webContents.navigationHistory;

  const about = item('about', { click: () => screen.bringForward('/about') });
  const checkUpdates = item('checkUpdates', {
    click() {
      checkForUpdates();
      screen.bringForward('/about');
    },
  });
  const diagnostics = item('diagnostics', {
    click: () => void saveDiagnostics().catch((error) => dialog.showErrorBox(app.name, messageOf(error))),
  });
  const quit = item('quit', { role: 'quit', accelerator: 'CmdOrCtrl+Q' });
  const macMenu = [
    about,
    checkUpdates,
    line,
    ...roles('services', 'hide', 'hideOthers', 'unhide'),
    line,
    quit,
  ];

  return [
    isMac ? { label: app.name, submenu: macMenu } : item('file', { submenu: [quit] }),
    item('edit', {
      submenu: [...roles('undo', 'redo'), line, ...roles('cut', 'copy', 'paste', 'selectAll')],
    }),
    item('view', {
      submenu: [
        item('back', { accelerator: isMac ? 'Cmd+[' : 'Alt+Left', click: () => history().goBack() }),
        item('forward', { accelerator: isMac ? 'Cmd+]' : 'Alt+Right', click: () => history().goForward() }),
        ...roles('reload'),
        ...(app.isPackaged ? [] : roles('toggleDevTools')),
        line,
        ...roles('resetZoom'),
        // The role's own shortcut is Plus, which needs Shift.
        item('zoomIn', { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' }),
        ...roles('zoomOut'),
        line,
        ...roles('togglefullscreen'),
      ],
    }),
    item('window', { role: 'window', submenu: roles('minimize', 'close') }),
    item('help', { role: 'help', submenu: isMac ? [diagnostics] : [checkUpdates, diagnostics, line, about] }),
  ];
}

export function showMenu(parts: MenuParts): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(parts)));
}
