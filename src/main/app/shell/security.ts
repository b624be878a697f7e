import { app, session } from 'electron'
import { isOurs } from './protocol'

const PERMISSIONS = new Set(['clipboard-sanitized-write'])

/** The page goes nowhere, opens nothing, and reaches no network. */
export function lockDown(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_, name, answer) => answer(PERMISSIONS.has(name)))
  defaultSession.setPermissionCheckHandler((_, name) => PERMISSIONS.has(name))
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !isOurs(url) && !url.startsWith('devtools:') }),
  )
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.url === contents.getURL()
      if (!isReload) event.preventDefault()
    })
  })
}
