import { app, protocol } from 'electron'
import fs from 'node:fs/promises'
import path from 'node:path'
import { PICTURE_PATH, PICTURE_TYPES } from '@api/base/picture'
import type { Picture } from '@main/store/pictures'

const SCHEME = 'stavka'
const OWN_PAGE = `${SCHEME}://app/`

/** `npm run dev` serves the page itself, in order to reload it. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const PAGE_URL = DEV_SERVER ? new URL(DEV_SERVER).href : OWN_PAGE

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** Hunspell is WebAssembly, which its worker alone may compile. */
const SPELLER = /^\/assets\/hunspell\.worker-/
const SPELLER_POLICY = POLICY.replace("script-src 'self'", "script-src 'wasm-unsafe-eval'")

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
}

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export const isOurs = (url: string): boolean =>
  [OWN_PAGE, PAGE_URL, PAGE_URL.replace(/^http/, 'ws')].some((start) => url.startsWith(start))

const respond = (bytes: Uint8Array, type: string, policy = POLICY) =>
  new Response(new Uint8Array(bytes), {
    headers: {
      'content-type': type,
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
    },
  })

const PRINT_PATH = '/print.html'
let toPrint = ''

/** Returns the address at which this body is served, once, in the page for printing. */
export function offerPrintPage(body: string): string {
  toPrint = body
  return new URL(PRINT_PATH, OWN_PAGE).href
}

function filledIn(page: Buffer): Buffer {
  const filled = page.toString().replace('<body>', () => `<body>${toPrint}`)
  toPrint = ''
  return Buffer.from(filled)
}

/** Serves the built page and the open campaign's pictures, and nothing else. */
export function serve(findPicture: (hash: string) => Promise<Picture | undefined>): void {
  const folder = path.join(app.getAppPath(), 'out', 'renderer')
  const missing = () => new Response(null, { status: 404 })

  protocol.handle(SCHEME, async ({ url }) => {
    if (url.startsWith(PICTURE_PATH)) {
      const picture = await findPicture(url.slice(PICTURE_PATH.length))
      return picture && PICTURE_TYPES.includes(picture.type)
        ? respond(picture.bytes, picture.type)
        : missing()
    }
    const { pathname } = new URL(url)
    const name = pathname === '/' ? '/index.html' : pathname
    const type = TYPES[path.extname(name)]
    if (!type || !/^\/(assets\/)?\w[\w.-]*$/.test(name)) return missing()
    const policy = SPELLER.test(name) ? SPELLER_POLICY : POLICY
    return fs
      .readFile(path.join(folder, name))
      .then(
        (bytes) => respond(name === PRINT_PATH ? filledIn(bytes) : bytes, type, policy),
        missing,
      )
  })
}
