import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function broken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  return messages.map(({ ruleId }) => ruleId)
}

test.each([
  ['src-main/shell/a.ts', "import 'electron'"],
  ['src-main/cli/a.ts', "import '../campaign/open'"],
  ['src-main/export/a.ts', "import '../api/views'"],
  ['src-main/api/a.ts', "export type { Draft } from '../roster/draft'"],
  ['src-main/rules/rule-sets.ts', "import './red-age/rule-set'"],
  ['src-main/rules/rocksfall/a.ts', "import '../../../resources/tables/a.json'"],
  ['src-renderer/a.ts', "export type { View } from '@api/views'"],
])('%s may %s', async (file, code) => {
  expect(await broken(file, code)).toEqual([])
})

test.each([
  ['src-main/cli/a.ts', "import 'electron'"],
  ['src-main/service/a.ts', "import 'electron'"],
  ['src-main/campaign/a.ts', "import '../library/library'"],
  ['src-main/store/a.ts', "await import('../campaign/open')"],
  ['src-main/export/a.ts', "export * from '../store/journal'"],
  ['src-main/api/a.ts', "import '../roster/draft'"],
  ['src-main/rules/time/a.ts', "import 'node:fs'"],
  ['src-main/rules/core/world/a.ts', "export type { Stat } from '../../rocksfall/stats'"],
  ['src-main/rules/time/a.ts', "export type { Appointment } from '../effects/timers'"],
  ['src-main/rules/pathfinder/a.ts', "import '../red-age/stored'"],
  ['src-main/rules/unlisted/a.ts', "import '../core/basics/limits'"],
  ['src-main/rules/time/a.ts', "import '../rocksfall/source'"],
  ['src-main/rules/red-age/a.ts', "import '../rocksfall/source'"],
  ['src-main/rules/pathfinder/a.ts', "import '../rocksfall/source'"],
  ['src-renderer/a.ts', "import '@api/views'"],
  ['src-renderer/a.ts', "export type Dice = import('../src-main/rules/dice').Dice"],
  ['src-renderer/A.vue', '<script setup lang="ts">import "../src-main/api/views"</script>'],
])('%s may not %s', async (file, code) => {
  expect(await broken(file, code)).toEqual(['wildsurge/layers'])
})

test('in rules/, an import circle may not even carry types', async () => {
  const file = 'src-main/rules/core/engine/rule.ts'
  expect(await broken(file, "export { say } from './narrate'")).toEqual(['wildsurge/circles'])
  expect(await broken(file, "export type { say } from './narrate'")).toEqual(['wildsurge/circles'])
})

test('a rule may neither roll its own dice nor read the wall clock', async () => {
  expect(await broken('src-main/rules/a.ts', 'export const a = Math.random() + Date.now()')).toEqual([
    'no-restricted-properties',
    'no-restricted-globals',
  ])
})

test('a page may not render text as HTML', async () => {
  expect(await broken('src-renderer/A.vue', '<template><p v-html="a" /></template>')).toEqual([
    'vue/no-v-html',
  ])
})
