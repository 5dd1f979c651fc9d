// npm run test:package [-- PLAYWRIGHT ARGUMENTS]: plays a game session in the packaged app, and checks its
// fuses and that it never used the network.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { exitWith, run } from './launcher/process.js'
import { networkUse } from './package/net-log.ts'
import { unpackedApp } from './package/unpacked.ts'

/** A fuse is stored as the character 0 or 1. */
const HARDENED = {
  RunAsNode: '0',
  EnableNodeOptionsEnvironmentVariable: '0',
  EnableNodeCliInspectArguments: '0',
  GrantFileProtocolExtraPrivileges: '0',
  EnableEmbeddedAsarIntegrityValidation: '1',
  OnlyLoadAppFromAsar: '1',
}

async function checkFuses(executable: string): Promise<void> {
  const wire = await getCurrentFuseWire(executable)
  for (const [name, state] of Object.entries(HARDENED)) {
    const fuse = FuseV1Options[name as keyof typeof HARDENED]
    assert.equal(String.fromCharCode(wire[fuse] ?? 0), state, `the ${name} fuse`)
  }
}

function checkNetLogs(folder: string): void {
  const logs = fs.readdirSync(folder).map((file) => fs.readFileSync(path.join(folder, file), 'utf8'))
  assert.ok(logs.length > 0, 'the app wrote no network log')
  const use = logs.flatMap((log) => networkUse(JSON.parse(log)))
  assert.ok(use.length === 0, ['the app used the network:', ...new Set(use)].join('\n'))
  console.log(`The fuses are hardened, and ${logs.length} network log(s) show no request.`)
}

await exitWith(async () => {
  const { folder, executable } = unpackedApp()
  await checkFuses(path.join(folder, executable))

  // Playwright drives the main process through the inspector, so it gets a copy that differs by that fuse.
  const work = fs.mkdtempSync(path.join(tmpdir(), 'wildsurge-package-'))
  try {
    const copy = path.join(work, 'app', executable)
    const netLogs = path.join(work, 'net')
    fs.mkdirSync(netLogs)
    fs.cpSync(folder, path.join(work, 'app'), { recursive: true, verbatimSymlinks: true })
    await flipFuses(copy, {
      version: FuseVersion.V1,
      resetAdHocDarwinSignature: process.platform === 'darwin',
      [FuseV1Options.EnableNodeCliInspectArguments]: true,
    })
    const tests = process.argv.length > 2 ? process.argv.slice(2) : ['rocksfall-session.spec.ts']
    const code = await run([process.execPath, 'node_modules/@playwright/test/cli.js', 'test', ...tests], {
      WILDSURGE_PACKAGED: copy,
      WILDSURGE_NET_LOGS: netLogs,
    })
    if (code === 0) checkNetLogs(netLogs)
    return code
  } finally {
    fs.rmSync(work, { recursive: true })
  }
})
