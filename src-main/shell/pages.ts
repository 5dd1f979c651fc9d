import { app, protocol, type ProtocolResponse } from 'electron'
import { existsSync, readFileSync } from 'node:fs'
import { extname, join, sep } from 'node:path'

const SCHEME = 'wildsurge'
const HOST = 'app'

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

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

/** A file of the build. */
export function built(...path: string[]): string {
  return join(app.getAppPath(), 'out', ...path)
}

export function pageUrl(page: 'index' | 'player'): string {
  return `${SCHEME}://${HOST}/${page}.html`
}

/** By protocol and host: a custom scheme's origin is only the string "null". */
export function isOurPage(address: string): boolean {
  const url = URL.parse(address)
  return url?.protocol === `${SCHEME}:` && url.host === HOST
}

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function page(url: string): ProtocolResponse {
  const root = built('renderer')
  const path = join(root, new URL(url).pathname)
  const type = TYPES[extname(path)]
  if (!type || !isOurPage(url) || !path.startsWith(root + sep) || !existsSync(path))
    return { statusCode: 404, data: Buffer.alloc(0) }
  return { data: readFileSync(path), headers: { 'Content-Type': type, 'Content-Security-Policy': POLICY } }
}

export function servePages(): void {
  // Not `protocol.handle`, which loads all of Node's fetch first: that costs a tenth of the launch.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => answer(page(url)))
}
