// A bare browser with none of the application in it: one window, as wide as a phone.
import { app, BrowserWindow } from 'electron'

void app.whenReady().then(() => {
  const size = { width: 390, height: 844, useContentSize: true }
  return new BrowserWindow({ ...size, autoHideMenuBar: true }).loadURL('about:blank')
})
