import { contextBridge, ipcRenderer } from 'electron'
import type { PlayerBridge, PlayerView } from '../api/player'

const bridge: PlayerBridge = {
  onView(listener) {
    ipcRenderer.on('wildsurge:player-view', (_event, view: PlayerView | null) => listener(view))
  },
}

contextBridge.exposeInMainWorld('playerScreen', bridge)
