import { app, BrowserWindow, session } from 'electron'
import { once } from 'node:events'
import { pageUrl } from './pages'

const FOOTER =
  '<div style="width: 100%; font: 8px sans-serif; color: #5b5670; text-align: center">' +
  '<span class="pageNumber"></span> / <span class="totalPages"></span></div>'

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']

/** Prints from a hidden window that runs no script. The page is served from memory, so no secret lands in a temporary file. */
export async function printPdf(html: string, signal: AbortSignal): Promise<Buffer> {
  const url = new URL(pageUrl('index'))
  const scheme = url.protocol.slice(0, -1)
  const printing = session.fromPartition('print')
  printing.setSpellCheckerLanguages([])
  printing.setSpellCheckerEnabled(false)
  printing.protocol.handle(scheme, () => new Response(html, { headers: { 'Content-Type': 'text/html' } }))
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, javascript: false, sandbox: true, spellcheck: false },
  })

  async function print(): Promise<Buffer> {
    await window.loadURL(url.href)
    return window.webContents.printToPDF({
      pageSize: LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: FOOTER,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  }

  /** Printing never settles once its process is gone. */
  async function stopped(): Promise<never> {
    await once(window.webContents, 'render-process-gone', { signal })
    throw new Error('the page could not be laid out for printing')
  }

  try {
    return await Promise.race([print(), stopped()])
  } finally {
    window.destroy()
    printing.protocol.unhandle(scheme)
  }
}
