import { expect, test } from 'vitest'
import { rulesId } from '../../src-main/rules/core/world/world'
import { scratch } from '../support/scratch'
import { playWithSecrets } from './secrets'

test.each(rulesId.options)('in random %s play the players learn no secret, and all else', async (rules) => {
  const named = { secrets: 0, opens: 0 }
  for (let seed = 0; seed < 4; seed++) {
    const { secrets, opens } = await playWithSecrets(scratch('secrets.wildsurge'), rules, `${seed}`, 400)
    named.secrets += secrets
    named.opens += opens
  }
  expect(named.secrets).toBeGreaterThan(30)
  expect(named.opens).toBeGreaterThan(3)
})
