import { app, BrowserWindow } from 'electron'

const PAGE = `<script>requestAnimationFrame(() => setTimeout(() => performance.mark('drawn')))</script>`

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1440, height: 900 }).loadURL(`data:text/html,${PAGE}`))
