import { spellList } from '../../src-main/campaign/spells/list'
import { spellOffers } from '../../src-main/campaign/spells/offers'
import { sample } from './campaigns'
import { aside, figure, FRAME, inTurns, ratio, timed } from './measure'

export async function spells(folder) {
  const rows = []
  const campaign = await sample(folder, 'rocksfall')
  const context = { world: campaign.world, rules: campaign.rules, library: { spells: [], trouble: null } }
  const caster = context.world.creatures.find(({ name }) => name.startsWith('Maeve'))
  const list = (words) => spellList(context, { words, who: caster.id, most: 80 }).rows
  const searches = {
    'all of them': () => list(''),
    'one letter': () => list('s'),
    'a level and school': () => list('level 2 illusion'),
    'the Cast panel': () => spellOffers(context, 'gl', caster),
  }
  for (const [name, search] of Object.entries(searches)) {
    if (search().length < 2) throw new Error(`A search for ${name} finds too little to measure.`)
    const [ours] = await inTurns(200, () => timed(search))
    rows.push(ratio(`Spells: ${name}`, ours, FRAME, 0.25))
  }
  const [first] = await inTurns(50, () =>
    timed(() =>
      spellList({ ...context, world: { ...context.world } }, { words: 's', who: caster.id, most: 80 }),
    ),
  )
  rows.push(aside('Spells: the first list after an action', figure(first, 'ms')))
  campaign.close()
  return rows
}
