import { BrowserWindow } from 'electron'
import { Refusal } from '@api/base/errors'
import { offerPrintPage } from './protocol'

/** Prints a page body in a hidden window that runs no script. */
export async function printPdf(body: string, signal: AbortSignal): Promise<Buffer> {
  const printer = new BrowserWindow({
    show: false,
    webPreferences: { sandbox: true, javascript: false },
  })
  const close = () => printer.isDestroyed() || printer.destroy()
  const cancelled = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(new Refusal('import.cancelled'))),
  )
  const print = async () => {
    await printer.loadURL(offerPrintPage(body))
    return printer.webContents.printToPDF({
      pageSize: 'A4',
      margins: { top: 0.8, bottom: 0.8, left: 0.9, right: 0.9 },
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate:
        '<div style="width: 100%; font-size: 9px; text-align: center" class="pageNumber"></div>',
    })
  }
  try {
    return await Promise.race([print(), cancelled])
  } finally {
    close()
  }
}
