/** Giving creatures a feature of the GM's own, and keeping on those that always are. */
import { z } from 'zod'
import { LIMITS } from '../../core/basics/limits'
import { targets, text } from '../../core/basics/values'
import { sameName } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { say, title } from '../../core/engine/narrate'
import { context, emit, now, refuse, secretly } from '../../core/engine/rule'
import type { RuleSet } from '../../core/engine/rule-set'
import type { Rule } from '../../core/engine/steps'
import { phrase } from '../../core/journal/phrase'
import type { Modifier, World } from '../../core/world/world'
import { creatures } from '../../creatures/creatures'
import { namesOf } from '../../creatures/names'
import { beginEffect, effectsOfKind } from '../../effects/effects'
import { sameSheets } from '../../party/changes'
import { changeSheet, type Character, type Sheet } from '../sheet/sheet'
import { modifiersOf } from './ability'
import { ownFeatures, ownLines, readOwnFeature, type OwnFeature } from './own-features'
import { abilityWords, limitWords, understanding } from './words'

function featureWords(rules: RuleSet, { how, kind, extra, ability }: OwnFeature): string {
  if (how === 'used') return understanding(rules, ability)
  return [
    how === 'switch'
      ? `A switch on ${kind ?? 'all'} attacks`
      : `Always on${kind ? `, for ${kind} attacks` : ''}`,
    abilityWords(rules, ability),
    ...extra.map(({ damage, damageType }) => `+${damage} ${damageType ?? 'damage'}`),
    limitWords(ability),
  ]
    .filter(Boolean)
    .join(' · ')
}

const lineName = (line: string): string => line.split(':')[0] ?? ''

export const giveFeature = command(
  'give-feature',
  {
    targets: targets.min(1),
    /** "Name: parts", or the name of one in the library. */
    feature: text.trim().min(1),
    /** The library's line, copied in. */
    definition: text.optional(),
    /** It is taken away instead. */
    remove: z.boolean().default(false),
  },
  function* ({ feature, definition, remove, ...args }): Rule {
    const subjects = yield* creatures<Sheet>(args.targets)
    const read = remove ? undefined : readOwnFeature(definition ?? feature)
    if (typeof read === 'string')
      return yield* refuse(
        'bad-input',
        `${feature.includes(':') ? '' : `The library has no feature “${feature}”. `}${read}.`,
      )
    const name = read?.name ?? lineName(feature)
    const heading = title(phrase`${name} is ${remove ? 'taken from' : 'given to'} ${namesOf(subjects)}`)
    yield* subjects.some(({ kind }) => kind === 'npc') ? secretly(heading) : heading
    for (const { id, sheet, name: owner } of subjects) {
      const others = ownLines(sheet).filter((line) => !sameName(lineName(line), name))
      if (!read && others.length === ownLines(sheet).length)
        yield* refuse('no-feat', `${owner} has no feature “${name}”.`)
      const features = [...others, ...(read ? [`${name}: ${read.line}`] : [])].join('\n')
      if (features.length > LIMITS.text) yield* refuse('too-long', `${owner}’s features are too long.`)
      yield* changeSheet(id, { ownFeatures: features })
    }
    if (read) yield* say(featureWords((yield* context()).rules, read), { audience: 'gm' })
  },
)

function* switchOn({ id, kind: side }: Character, { name, kind, extra, ability }: OwnFeature): Rule {
  const limited = (one: Modifier): Modifier =>
    kind && /^(attack|damage)$/.test(one.stat)
      ? { ...one, against: one.against?.map((tag) => `${tag} and ${kind}`) ?? [kind] }
      : one
  const of = kind ? [kind] : ['melee', 'ranged']
  yield* beginEffect({
    label: name,
    kind: 'note',
    targets: [id],
    modifiers: modifiersOf(ability.delivery?.outcomes).map(limited),
    weapons: extra.map(({ damage, damageType }) => ({
      of,
      extra: [damage, damageType].filter(Boolean).join(' '),
    })),
    data: { kind: 'feature', of: ALWAYS },
    until: 'always',
    audience: side === 'npc' ? 'gm' : 'all',
    quiet: true,
  })
}

const ALWAYS = 'always'

export function* keepOwnFeatures(before: World<Sheet>): Rule {
  const world = yield* now<Sheet>()
  if (sameSheets(before, world)) return
  const had = new Map(
    before.creatures.flatMap(({ id, sheet }) => (sheet.ownFeatures ? [[id, sheet.ownFeatures]] : [])),
  )
  for (const owner of world.creatures) {
    if ((had.get(owner.id) ?? '') === owner.sheet.ownFeatures) continue
    for (const { id, data } of effectsOfKind(world, owner.id, 'feature'))
      if (data.of === ALWAYS) yield* emit({ type: 'effect-ended', id })
    for (const feature of ownFeatures(owner.sheet, 'always')) yield* switchOn(owner, feature)
  }
}
