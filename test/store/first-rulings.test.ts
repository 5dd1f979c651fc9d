import { expect, test } from 'vitest'
import { stateJson } from '../../src-main/campaign/views/state'
import { copyOf } from './released'
import { open } from './support'

test.each(['format-1', 'format-2'])(
  'a Red Age campaign of %s keeps the rules that it was played under',
  (format) => {
    expect(stateJson(open(copyOf(`${format}/red-age`))).rulings).toMatchObject({
      'spell-dc': 'power',
      life: 'off',
      recovery: 'typed',
    })
  },
)
