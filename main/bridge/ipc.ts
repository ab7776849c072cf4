import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { channels } from '#shared/bridge/bridge';
import type { FrontServer } from '../front-server';
import { isAppUrl } from '../window/bundle';

/** Only the top frame of one of the app's own pages may use the bridge. */
function isTrusted({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame !== null && senderFrame === sender.mainFrame && isAppUrl(senderFrame.url);
}

/** Listens from the very start; calls wait while the front server loads. */
export function serveBridge(loading: Promise<FrontServer>): void {
  for (const kind of ['call', 'front'] as const) {
    ipcMain.handle(channels[kind], async (event, name: unknown, input: unknown) => {
      if (!isTrusted(event)) throw new Error('This page may not use the bridge');
      return (await loading).answer(kind, event.sender, name, input);
    });
  }
}
