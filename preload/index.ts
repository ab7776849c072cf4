import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, channels, type Push } from '#shared/bridge/bridge';

const MAX_BACKLOG = 500;

const listeners = new Set<(push: Push) => void>();
/** A page reads the state and then subscribes. What arrives in between waits here. */
let backlog: Push[] | undefined = [];

function deliver(push: Push): void {
  for (const listener of listeners) listener(push);
}

ipcRenderer.on(channels.push, (_event, push: Push) => {
  if (backlog) backlog = [...backlog, push].slice(-MAX_BACKLOG);
  else deliver(push);
});

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(channels.call, name, input),
  front: (name, input) => ipcRenderer.invoke(channels.front, name, input),
  onPush(listener) {
    listeners.add(listener);
    // Later, so that all who subscribe as the page starts get the backlog.
    setTimeout(() => {
      const missed = backlog;
      backlog = undefined;
      missed?.forEach(deliver);
    });
    return () => void listeners.delete(listener);
  },
};

contextBridge.exposeInMainWorld('obmen', bridge);
