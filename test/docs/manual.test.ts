import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { referencePage } from '../../build/reference-page'

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'resources/spells/README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n')
const anchorsOf = (path) =>
  [...read(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test('the reference is up to date: if not, run "npm run reference"', () => {
  expect(read('docs/reference.md')).toBe(referencePage())
})

test('every link in the manual leads to a file and a heading that exist', () => {
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page} ${link}`
    }),
  )
  expect(broken).toEqual([])
})
