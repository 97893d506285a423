import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { IPC, type Boot, type Transport } from '@shared/bridge/transport';

const transport: Transport = {
  boot: ipcRenderer.sendSync(IPC.boot) as Boot,
  call: (group, name, payload) => ipcRenderer.invoke(IPC.call, group, name, payload),
  listen(group, name, listener) {
    const channel = `${IPC.event}:${group}:${name}`;
    const relay = (_event: unknown, payload: unknown): void => listener(payload);
    ipcRenderer.on(channel, relay);
    return () => void ipcRenderer.off(channel, relay);
  },
  // Only a file that really came from the user has a path; one made by a script has none.
  drop: (file) => ipcRenderer.send(IPC.drop, webUtils.getPathForFile(file as File)),
};

contextBridge.exposeInMainWorld('parapet', transport);
