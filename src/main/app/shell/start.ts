import { app } from 'electron'
import log from 'electron-log/main'
import { Application } from './application'
import { answer } from './calls'
import { packLaunch, readLaunch, unpackLaunch, type Launch } from './launch'
import { registerScheme } from './protocol'
import { SessionThread } from './session-thread'

log.errorHandler.startCatching({ showDialog: false })
registerScheme()
// Nothing goes to the network, so its service needs no process of its own.
app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')

const launch = readLaunch(process.argv.slice(1), app.getAppPath())

// A second start hands its file to the first, so that one process owns the preferences.
if (app.requestSingleInstanceLock(packLaunch(launch))) {
  // The thread loads its code while Electron gets ready and the page loads its own.
  const session = new SessionThread()
  const started = app.whenReady().then(() => new Application(session, launch, answer))
  const relaunch = (next: Launch) => void started.then((running) => running.relaunch(next))
  app.on('second-instance', (_event, _argv, _folder, next) => relaunch(unpackLaunch(next)))
  app.on('open-file', (event, file) => {
    event.preventDefault()
    relaunch({ file })
  })
  app.on('window-all-closed', () => app.quit())
} else {
  app.quit()
}
