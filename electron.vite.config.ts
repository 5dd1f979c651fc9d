import { readFileSync } from 'node:fs'
import path from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { spellCatalogue } from './build/spell-catalogue.ts'

const at = (file: string): string => path.resolve(import.meta.dirname, file)

// The targets are those of the oldest Electron that the launcher may pick, 41.
const NODE = 'node24.14'
const CHROME = 'chrome146'

/** Writes the notices of the packages that a bundle takes in. A worker is a build of its own, with one input. */
const licenses: Plugin = {
  name: 'third-party-licenses',
  config({ build }) {
    const input = build?.rolldownOptions?.input
    const bundle = typeof input === 'string' ? `-${path.parse(input).name}` : ''
    return { build: { license: { fileName: `third-party-licenses${bundle}.txt` } } }
  },
}

/** What Vite's list leaves out: the runtime, a native module, a font, and a notice that Apache's licence asks for. */
const UNLISTED = {
  electron: 'LICENSE',
  'better-sqlite3': 'LICENSE',
  '@fontsource-variable/inter': 'LICENSE',
  mathjs: 'NOTICE',
}

function noticeOf([name, notice]: [string, string]): string {
  const read = (file: string): string => readFileSync(at(`node_modules/${name}/${file}`), 'utf8')
  const { version, license } = JSON.parse(read('package.json')) as { version: string; license: string }
  return `## ${name} - ${version} (${license})\n\n${read(notice)}`
}

const unlistedLicenses: Plugin = {
  name: 'unlisted-licenses',
  generateBundle() {
    const source = Object.entries(UNLISTED).map(noticeOf).join('\n')
    this.emitFile({ type: 'asset', fileName: 'third-party-licenses-unlisted.txt', source })
  },
}

export default defineConfig({
  main: {
    plugins: [licenses, spellCatalogue()],
    // Otherwise electron-vite treats resources/ as files served beside the app, not as modules to bundle.
    publicDir: at('out/none'),
    build: {
      target: NODE,
      // Everything outside `dependencies` is bundled: resolving packages one by one slows the launch.
      rolldownOptions: {
        input: {
          index: at('src-main/shell/main.ts'),
          service: at('src-main/service/main.ts'),
          cli: at('src-main/cli/main.ts'),
        },
        output: { chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      target: NODE,
      // A sandboxed preload is one CommonJS file that can require nothing but Electron.
      isolatedEntries: true,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          preload: at('src-main/shell/preload.ts'),
          'player-preload': at('src-main/shell/player-preload.ts'),
        },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: at('src-renderer'),
    plugins: [vue(), licenses, unlistedLicenses],
    resolve: { alias: { '@api': at('src-main/api') } },
    build: {
      target: CHROME,
      minify: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: { index: at('src-renderer/index.html'), player: at('src-renderer/player.html') },
      },
    },
  },
})
