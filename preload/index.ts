import { contextBridge, ipcRenderer } from 'electron';
import { type Bridge, channels, type Push } from '#shared/bridge/bridge';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(channels.call, name, input),
  front: (name, input) => ipcRenderer.invoke(channels.front, name, input),
  onPush(listener) {
    // The event is left out, because its `sender` is ipcRenderer itself.
    const forward = (_event: unknown, push: Push): void => listener(push);
    ipcRenderer.on(channels.push, forward);
    return () => void ipcRenderer.off(channels.push, forward);
  },
};

contextBridge.exposeInMainWorld('obmen', bridge);
