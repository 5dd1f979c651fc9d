const arch = process.arch === 'x64' ? '' : `-${process.arch}`

/** Where electron-builder leaves the unpacked app on Linux. */
export const linuxFolder = `dist/linux${arch}-unpacked`

/** Where it leaves the unpacked app on this system, and the executable inside that. */
export function unpackedApp(): { folder: string; executable: string } {
  if (process.platform === 'win32') return { folder: `dist/win${arch}-unpacked`, executable: 'Wildsurge.exe' }
  if (process.platform === 'darwin') {
    return { folder: `dist/mac${arch}`, executable: 'Wildsurge.app/Contents/MacOS/Wildsurge' }
  }
  return { folder: linuxFolder, executable: 'wildsurge' }
}
