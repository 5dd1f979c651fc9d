import { expect, test } from 'vitest'
import { rulesId } from '../../src-main/rules/core/world/world'
import { scratch } from '../support/scratch'
import { playTwoEvenings } from './two-evenings'

test.each(rulesId.options)(
  'two %s evenings that differ only in secret actions give the players the same screen and exports',
  async (rules) => {
    const total = { secret: 0, open: 0, retold: 0 }
    for (let seed = 0; seed < 3; seed++) {
      const paths = [scratch('open.wildsurge'), scratch('secret.wildsurge')]
      const counts = await playTwoEvenings(paths, rules, `${seed}`, 150)
      for (const key of Object.keys(total)) total[key] += counts[key]
    }
    expect(total.secret).toBeGreaterThan(30)
    expect(total.open).toBeGreaterThan(100)
    expect(total.retold).toBeGreaterThan(3)
  },
)
