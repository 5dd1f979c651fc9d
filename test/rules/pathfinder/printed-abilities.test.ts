import { expect, test } from 'vitest'
import { printedAbilities } from '../../../src-main/rules/pathfinder/abilities/printed'
import { sheet } from '../../../src-main/rules/pathfinder/sheet/sheet'

test('what the lines of a sheet say of one ability is gathered under its name', () => {
  const printed = printedAbilities(
    sheet.parse({
      melee: 'bite +3 (1d6+1 plus paralysis and grab)',
      specialAttacks: 'paralysis (1d4+1 rounds, DC 13), sneak attack +2d6',
      specialAbilities: 'Paralysis (Su) It spares elves.\nSpit (DC 13) (Ex) It spits.',
    }),
  )
  expect(printed).toMatchObject([
    {
      key: 'paralysis',
      listed: ['specialAttacks', 'attack'],
      figures: '1d4+1 rounds, DC 13',
      description: 'It spares elves.',
      nature: 'su',
    },
    { key: 'sneak attack', figures: '+2d6' },
    { key: 'grab', listed: ['attack'], figures: '' },
    { key: 'spit', listed: [], figures: 'DC 13', description: 'It spits.' },
  ])
})
