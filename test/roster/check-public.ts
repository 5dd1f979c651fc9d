// Checks a folder of other people's roster files against its expected.json. They cannot be part of the
// project, so this is no part of `npm test`:  npx node test/roster/check-public.ts FOLDER
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { createServer } from 'vite'

const folder = process.argv[2]
if (!folder) throw new Error('Give the folder that holds expected.json.')

// Vite resolves the source's imports, which Node alone cannot. It listens on no port.
const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
})
const { readRoster, RosterError } = await vite.ssrLoadModule('/src-main/roster/read.ts')
const { rosterJson } = await vite.ssrLoadModule('/src-main/roster/report.ts')

for (const { file, refused, characters } of JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))) {
  let passed: boolean
  let detail: string
  try {
    const json = rosterJson(await readRoster({ name: file, bytes: readFileSync(join(folder, file)) }))
    const keys = Object.keys(characters?.[0] ?? {})
    const found = json.characters.map((character: Record<string, unknown>) =>
      Object.fromEntries(keys.map((key) => [key, character[key]])),
    )
    passed = isDeepStrictEqual(found, characters)
    detail = passed ? file : `${file} gave ${JSON.stringify(found)}`
  } catch (error) {
    passed = refused !== undefined && error instanceof RosterError
    detail = String(error)
  }
  console.log(passed ? 'ok  ' : 'FAIL', detail)
  if (!passed) process.exitCode = 1
}
await vite.close()
