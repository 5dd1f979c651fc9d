import { expect, test } from 'vitest'
import { route } from '../../build/launcher/arguments.js'

test.each([
  { args: [] },
  { args: ['--user-data-dir=/a/b'] },
  { args: ['Deep Roads.wildsurge'], campaign: 'Deep Roads.wildsurge' },
  { args: ['--user-data-dir=data', './show'], campaign: './show' },
  { args: ['games\\north', '--disable-gpu'], campaign: 'games\\north' },
])('$args opens the console', ({ args, campaign }) => {
  expect(route(args)).toEqual({ to: 'console', campaign })
})

test.each([
  { args: ['show', 'a.wildsurge'] },
  { args: ['help'] },
  { args: ['--version'] },
  { args: ['tabel'] },
  { args: ['--rules=a.b'] },
  { args: ['a.wildsurge', 'show'] },
  { args: ['--no-sandbox'] },
])('$args goes to the command line', ({ args }) => {
  expect(route(args)).toEqual({ to: 'command line' })
})
