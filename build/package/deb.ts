import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import manifest from '../../package.json' with { type: 'json' }

const DEPENDS = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
  'fontconfig',
]

const ICONS = 'usr/share/icons/hicolor'
const FILES = {
  'build/package/debian/postinst': 'DEBIAN/postinst',
  'build/package/debian/postrm': 'DEBIAN/postrm',
  'build/package/debian/apparmor-profile': 'usr/share/wildsurge/apparmor-profile',
  'build/package/debian/wildsurge.desktop': 'usr/share/applications/wildsurge.desktop',
  'build/package/debian/wildsurge.xml': 'usr/share/mime/packages/wildsurge.xml',
  'resources/icons/icon.svg': `${ICONS}/scalable/apps/wildsurge.svg`,
  LICENSE: 'usr/share/doc/wildsurge/copyright',
  'OPEN-GAME-LICENSE.txt': 'usr/share/doc/wildsurge/OPEN-GAME-LICENSE.txt',
}

const output = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: 'utf8' }).trim()

/** Makes a .deb of the unpacked app with Debian's own tools, which need no download, and gives its path. */
export function buildDeb(unpacked: string): string {
  const architecture = output('dpkg', '--print-architecture')
  const deb = `dist/wildsurge_${manifest.version}_${architecture}.deb`
  const root = fs.mkdtempSync('dist/deb-')
  try {
    layOut(root, unpacked)
    const kibibytes = parseInt(output('du', '-sk', '--apparent-size', root))
    fs.writeFileSync(path.join(root, 'DEBIAN/control'), control(architecture, kibibytes))
    // The modes must not depend on the builder's umask.
    output('chmod', '-R', 'u=rwX,go=rX', root)
    output('dpkg-deb', '--root-owner-group', '-Zxz', '-z3', '--build', root, deb)
  } finally {
    fs.rmSync(root, { recursive: true })
  }
  return deb
}

function layOut(root: string, unpacked: string): void {
  const copy = (from: string, to: string): void => fs.cpSync(from, path.join(root, to), { recursive: true })
  copy(unpacked, 'opt/Wildsurge')
  for (const [from, to] of Object.entries(FILES)) copy(from, to)
  for (const icon of fs.readdirSync('resources/icons/png')) {
    copy(`resources/icons/png/${icon}`, `${ICONS}/${path.parse(icon).name}/apps/wildsurge.png`)
  }
  fs.mkdirSync(path.join(root, 'usr/bin'))
  fs.symlinkSync('/opt/Wildsurge/wildsurge', path.join(root, 'usr/bin/wildsurge'))
}

function control(architecture: string, kibibytes: number): string {
  return `Package: wildsurge
Version: ${manifest.version}
Architecture: ${architecture}
Maintainer: ${manifest.author}
Installed-Size: ${kibibytes}
Depends: ${DEPENDS.join(', ')}
Section: games
Priority: optional
Description: ${manifest.description}
 Tracks the party, the fight and the clock, resolves every cast and what
 follows from it, and keeps each campaign in one file.
`
}
