import { app, dialog, shell } from 'electron'
import path from 'node:path'

/** A text in an archive cannot be handed to another program, so a package keeps it outside. */
const licencesFile = (): string =>
  path.join(app.isPackaged ? process.resourcesPath : `${app.getAppPath()}/out`, 'licences.txt')

export async function showAbout(say: (english: string, russian: string) => string): Promise<void> {
  const { response } = await dialog.showMessageBox({
    title: say('About Stavka', 'О программе'),
    message: `${say('Stavka', 'Ставка')} ${app.getVersion()}`,
    detail: [
      say(
        'An offline campaign manager for hex-crawl game masters, under the MIT licence.',
        'Программа для мастеров гексовых кампаний, которой не нужна сеть. Лицензия MIT.',
      ),
      say(
        'Glyphs by Lorc, Delapouite and others at game-icons.net (CC BY 3.0). Fonts: Golos Text and Alegreya (OFL 1.1).',
        'Значки: Lorc, Delapouite и другие художники game-icons.net (CC BY 3.0). Шрифты: Golos Text и Alegreya (OFL 1.1).',
      ),
      `Electron ${process.versions.electron}`,
    ].join('\n\n'),
    buttons: [say('Close', 'Закрыть'), say('Credits and licences', 'Авторы и лицензии')],
    cancelId: 0,
  })
  if (response === 1) await shell.openPath(licencesFile())
}
