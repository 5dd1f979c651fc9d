import { z } from 'zod'
import { sum, who } from '../../core/basics/values'
import { capitalised, signed } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { sequel, title, verdict } from '../../core/engine/narrate'
import { choose, mark, now, refuse, type Rule } from '../../core/engine/rule'
import type { World } from '../../core/world/world'
import { concerning } from '../../effects/effects'
import { chanceOf } from '../../odds/enumerate'
import { advantage, save } from '../character/checks'
import { whySenseless } from '../character/conditions'
import { character, type Character } from '../character/sheet'
import { total } from '../character/totals'
import { concentrationOf, endConcentration } from './held-spells'

export const USUAL_DC = 11
const MOST_DC = 200
const steadying = z.enum(['vigor', 'spirit'])
type Steadying = z.infer<typeof steadying>

function bonus(world: World, caster: Character, stat: Steadying): number {
  return sum(total(world, caster, `${stat}-save`) ?? [])
}

function betterSave(world: World, caster: Character): Steadying {
  return bonus(world, caster, 'vigor') > bonus(world, caster, 'spirit') ? 'vigor' : 'spirit'
}

function* concentrate(caster: Character, stat: Steadying, dc: number, edge = 0): Rule<boolean> {
  const { passed } = yield* save(caster.id, stat, {
    why: 'to keep Concentration',
    dc: [{ label: 'set by the GM', amount: dc }],
    advantage: edge,
    ruling: 'concentration',
  })
  if (!passed) yield* endConcentration(caster.id, 'Concentration is broken')
  return passed
}

/** Injury calls for a save from whoever is concentrating. */
export function* testConcentration(ref: string): Rule {
  const caster = yield* character(ref)
  const world = yield* now()
  const spell = concentrationOf(world, caster.id)
  if (!spell || whySenseless(world, caster)) return
  const dc = yield* choose(
    {
      who: caster.id,
      purpose: 'concentration DC',
      label: `${caster.name} is hurt: the DC to keep ${spell.label}`,
    },
    { type: 'number', min: 0, max: MOST_DC, suggested: USUAL_DC },
  )
  const options = steadying.options.map((value) => ({
    value,
    label: capitalised(value),
    detail: signed(bonus(world, caster, value)),
  }))
  const stat = yield* choose(
    { who: caster.id, purpose: 'concentration stat', label: `Which save does ${caster.name} make?` },
    { type: 'one', options, suggested: betterSave(world, caster) },
  )
  const kept = yield* concerning(spell, concentrate(caster, steadying.parse(stat), dc))
  const words = `${caster.name} ${kept ? 'keeps' : 'loses'} Concentration`
  yield* concerning(spell, sequel('magic', words, kept ? 'good' : 'bad', caster.id))
}

export const concentrationCommand = command(
  'concentration',
  { who, dc: z.int().min(0).max(MOST_DC).default(USUAL_DC), save: steadying.optional(), advantage },
  function* (args): Rule {
    const caster = yield* character(args.who)
    const world = yield* now()
    const spell = concentrationOf(world, caster.id)
    if (!spell) return yield* refuse('not-concentrating', `${caster.name} is not concentrating on a spell.`)
    const stat = args.save ?? betterSave(world, caster)
    yield* concerning(spell, title(`${caster.name} tries to keep Concentration on ${spell.label}`, caster.id))
    const kept = yield* concerning(spell, concentrate(caster, stat, args.dc, args.advantage))
    yield* mark(kept ? 'kept' : 'broken')
    yield* concerning(
      spell,
      verdict(kept ? 'Concentration holds' : 'Concentration is broken', kept ? 'good' : 'bad', caster.id),
    )
  },
  (_, odds) => ({
    bars: [
      { label: 'holds', chance: chanceOf(odds, 'kept'), tone: 'good' },
      { label: 'broken', chance: chanceOf(odds, 'broken'), tone: 'bad' },
    ],
  }),
)
