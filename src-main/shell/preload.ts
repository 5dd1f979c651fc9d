import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import type { Bridge } from '../api/contract'

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('wildsurge:call', name, input),
  on(name, listener) {
    const forward = (_event: IpcRendererEvent, payload: never): void => listener(payload)
    ipcRenderer.on(`wildsurge:${name}`, forward as never)
    return () => ipcRenderer.off(`wildsurge:${name}`, forward as never)
  },
}

contextBridge.exposeInMainWorld('wildsurge', bridge)
