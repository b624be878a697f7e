import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, ShellEvent } from '@api/app/shell'
import { CHANNELS } from '@api/base/channels'

const bridge: Bridge = {
  call: (request, asText) => ipcRenderer.invoke(CHANNELS.call, request, asText),
  subscribe(listener) {
    ipcRenderer.on(CHANNELS.event, (_, event: ShellEvent) => listener(event))
  },
}

contextBridge.exposeInMainWorld('stavka', bridge)
