import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { channels, type CallResult } from '#shared/bridge/bridge';
import { isAppUrl } from '../window/bundle';

export interface Answerer {
  answer(
    kind: 'call' | 'front',
    sender: WebContents,
    name: unknown,
    input: unknown,
  ): Promise<CallResult<unknown>>;
}

/** Only the top frame of one of the app's own pages may use the bridge. */
function isTrusted({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame !== null && senderFrame === sender.mainFrame && isAppUrl(senderFrame.url);
}

/** Listens from the very start; calls wait while the front server loads. */
export function serveBridge(loading: Promise<Answerer>): void {
  for (const kind of ['call', 'front'] as const) {
    ipcMain.handle(channels[kind], async (event, name: unknown, input: unknown) => {
      if (!isTrusted(event)) throw new Error('This page may not use the bridge');
      return (await loading).answer(kind, event.sender, name, input);
    });
  }
}
