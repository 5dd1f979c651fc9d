import { z } from 'zod'
import { LIMITS } from '../../core/basics/limits'
import { name, who } from '../../core/basics/values'
import { listed, sameName } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { say, title } from '../../core/engine/narrate'
import { forbid, now, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { orElse, phrase } from '../../core/journal/phrase'
import type { World } from '../../core/world/world'
import { findCreatures } from '../../creatures/creatures'
import { cannotAct } from '../../pathfinder/stats/actions'
import { flatDc } from '../../resolver/delivery'
import { applySpell } from '../../spells/apply-spell'
import { choiceFor } from '../../spells/cast-args'
import { keepCopy, knownSpell } from '../../spells/known'
import type { SpellCast } from '../../spells/spell-cast'
import { spellEntry, type SpellEntry } from '../../spells/spell-entry'
import { takeEntry } from '../../spells/take-entry'
import { metamagicOn } from '../casting/from-entry'
import { character, type Potion, type Sheet } from '../sheet'
import { carried, changePotions, foundPotion, potionCount, potionName } from './stock'

/** The drinker is both its caster and its willing target. */
function asCast({ casterLevel, metamagic, choice }: Potion, spell: SpellEntry, who: string): SpellCast {
  return {
    spell,
    who,
    targets: [who],
    scale: { level: casterLevel, power: spell.level },
    dc: flatDc(10 + Math.floor(1.5 * spell.level), 'the potion’s'),
    willing: true,
    ...(choice && { choice }),
    ...metamagicOn(spell, metamagic),
  }
}

const drink = command(
  'drink',
  { who, spell: name, from: who.optional() },
  function* (args): Rule {
    const drinker = yield* character(args.who)
    const holder = yield* character(args.from ?? drinker.id)
    const potion = yield* carried(holder, args.spell)
    const drinks = `${drinker.name} drinks a potion of ${potion.spell}`
    yield* title(holder === drinker ? drinks : orElse(phrase`${drinks} from ${holder}`, drinks), drinker.id)
    if (drinker.status !== 'active') yield* forbid('not-in-play', `${drinker.name} is ${drinker.status}.`)
    const world = yield* now()
    const reasons = cannotAct(world, holder)
    // Whoever can act may take it from a friend, or pour it for one.
    if (reasons.length > 0 && cannotAct(world, drinker).length > 0)
      yield* forbid('cannot-act', `${holder.name} cannot use a potion: ${listed(reasons).toLowerCase()}.`)
    yield* changePotions(holder.id, potion, -1)
    const entry = yield* takeEntry({ spell: potion.spell })
    if (!entry) return yield* say('This spell has no entry, so what it does is the GM’s', { audience: 'gm' })
    const choice = yield* choiceFor(entry, drinker.id, potion.choice)
    yield* applySpell(asCast({ ...potion, choice }, entry, drinker.id))
  },
  (args, _, { world }) => {
    const [holder] = findCreatures(world as World<Sheet>, args.from ?? args.who)
    const potion = holder?.sheet.potions.find((one) => sameName(potionName(one), args.spell))
    const summary = knownSpell(world, potion?.spell ?? args.spell)?.summary
    return { showCertain: true, notes: summary ? [summary] : [] }
  },
)

const givePotion = command(
  'give-potion',
  {
    /** Left out, it is sold, lost or given away. */
    who: who.optional(),
    /** Left out, it is found or bought. */
    from: who.optional(),
    spell: name,
    count: potionCount.default(1),
    casterLevel: z.int().min(1).max(LIMITS.level).optional(),
    definition: spellEntry.optional(),
  },
  function* (args): Rule {
    const taker = args.who ? yield* character(args.who) : null
    const giver = args.from ? yield* character(args.from) : null
    if (taker === giver)
      yield* refuse('bad-input', 'A potion must change hands: say who gives it, or who gets it.')
    const potion = yield* giver ? carried(giver, args.spell) : foundPotion(args.spell, args, args.definition)
    const what = `${args.count > 1 ? `${args.count} potions` : 'a potion'} of ${potion.spell}`
    const gains = taker ? `${taker.name} gains ${what}` : `${giver?.name} parts with ${what}`
    yield* title(
      taker && giver ? orElse(phrase`${giver} gives ${taker.name} ${what}`, gains) : gains,
      (taker ?? giver)?.id,
    )
    if (args.definition) yield* keepCopy(args.definition.name, args.definition)
    if (giver) yield* changePotions(giver.id, potion, -args.count)
    if (taker) yield* changePotions(taker.id, potion, args.count)
  },
)

export const potionCommands = [drink, givePotion] as const
