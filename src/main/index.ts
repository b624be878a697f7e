import { app } from 'electron'
import { enableCompileCache } from 'node:module'
import path from 'node:path'

// The rest is loaded afterwards, so that a second start finds it compiled.
enableCompileCache(path.join(app.getPath('userData'), 'Compile Cache'))
await import('./app/shell/start')
