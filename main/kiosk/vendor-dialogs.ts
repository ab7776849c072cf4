import type { WebContents } from 'electron';

/** Sent to the page, and to each frame of another site before that frame runs. */
const RULES: [method: string, params?: object][] = [
  ['Page.enable'],
  ['Page.setInterceptFileChooserDialog', { enabled: true }],
  ['Page.addScriptToEvaluateOnNewDocument', { source: 'window.print = () => {}', runImmediately: true }],
  ['Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: true, flatten: true }],
  ['Runtime.runIfWaitingForDebugger'],
];

/**
 * Keeps a chat vendor's page from opening the file or print dialog, either of which is a way into the
 * machine. Electron has no event for them; Chromium's debugging protocol is the only switch.
 */
export function denyDialogs({ debugger: protocol }: WebContents): void {
  const applyRules = (sessionId?: string): void => {
    // A worker knows only some of them, and a page may be gone before it answers.
    for (const [method, params] of RULES) protocol.sendCommand(method, params, sessionId).catch(() => {});
  };
  protocol.attach();
  protocol.on('message', (_event, method, params: { sessionId?: string }) => {
    if (method === 'Target.attachedToTarget') applyRules(params.sessionId);
  });
  applyRules();
}
