// The baseline: the least that Electron can do and still show a window.
import { app, BrowserWindow } from 'electron'

app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1366, height: 768, useContentSize: true }).loadFile('index.html'))
