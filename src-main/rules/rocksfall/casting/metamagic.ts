import { z } from 'zod'
import { command } from '../../core/engine/command'
import { emit, now, refuse, type Rule } from '../../core/engine/rule'
import { title } from '../../core/engine/narrate'
import { name } from '../../core/basics/values'
import { nameKey } from '../../core/basics/words'
import type { World } from '../../core/world/world'
import { changeSheet, type Sheet } from '../sheet'
import type { Feat } from '../stored'

const MOST_FEATS = 50

const STANDARD: readonly Feat[] = Object.entries({
  Empower: 2,
  Enlarge: 1,
  Extend: 1,
  Maximize: 3,
  Quicken: 4,
  Silent: 1,
  Still: 1,
  Widen: 3,
}).map(([name, cost]) => ({ name, cost }))

/** Sheets write "Empower Spell" or "Maximise" for the same feats. */
function sameFeat(a: string, b: string): boolean {
  const key = (words: string): string =>
    nameKey(words)
      .replace(/ spell$/, '')
      .replace(/ise$/, 'ize')
  return key(a) === key(b)
}

function houseFeats(world: World): Feat[] {
  return world.ruleData.metamagic ?? []
}

export function featsOf(world: World): Feat[] {
  const house = houseFeats(world)
  return [...STANDARD.filter(({ name }) => !house.some((one) => sameFeat(one.name, name))), ...house]
}

/** The feats under their proper names, each once. */
export function* knownFeats(names: readonly string[]): Rule<string[]> {
  if (names.length === 0) return []
  const feats = featsOf(yield* now())
  const proper = feats.map((one) => one.name).filter((one) => names.includes(one))
  if (proper.length === names.length) return proper
  const unknown = names.find((given) => !feats.some((one) => sameFeat(one.name, given)))
  if (unknown)
    yield* refuse(
      'no-feat',
      `"${unknown}" is not one of the metamagic feats: ${feats.map((one) => one.name).join(', ')}.`,
    )
  return feats.map((one) => one.name).filter((one) => names.some((given) => sameFeat(one, given)))
}

/** A remembered spell with a feat that is gone could never be repeated. */
function* dropLostFeats(): Rule {
  const world = yield* now<Sheet>()
  const exists = (used: string): boolean => featsOf(world).some((one) => sameFeat(one.name, used))
  for (const { id, sheet } of world.creatures) {
    if (sheet.spells.every(({ metamagic }) => metamagic.every(exists))) continue
    yield* changeSheet(id, {
      spells: sheet.spells.map((spell) => ({ ...spell, metamagic: spell.metamagic.filter(exists) })),
    })
  }
}

export const defineMetamagic = command(
  'define-metamagic',
  { name, cost: z.int().min(0).max(20).nullable() },
  function* ({ name, cost }): Rule {
    const house = houseFeats(yield* now())
    const others = house.filter((one) => !sameFeat(one.name, name))
    if (cost === null && others.length === house.length)
      yield* refuse('no-feat', `This campaign has no metamagic feat of its own called "${name}".`)
    if (others.length >= MOST_FEATS)
      yield* refuse('too-many', `A campaign holds at most ${MOST_FEATS} metamagic feats of its own.`)
    yield* title(cost === null ? `Metamagic removed: ${name}` : `Metamagic added: ${name}, +${cost} Source`)
    yield* emit({
      type: 'rule-data-changed',
      set: { metamagic: cost === null ? others : [...others, { name, cost }] },
    })
    yield* dropLostFeats()
  },
)
