import { z } from 'zod'
import { name, sum, who, type Part } from '../../core/basics/values'
import { itemised, listed, percent, plural } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { say, tally, title, verdict } from '../../core/engine/narrate'
import type { Bar } from '../../core/engine/odds-summary'
import { forbid, incidentally, mark, now, outsideOdds, refuse } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { setting } from '../../core/world/rulings'
import { need } from '../../creatures/fields'
import { passTime, readyToPassTime, sayTheTime } from '../../downtime/pass-time'
import { dryRun } from '../../odds/dry-run'
import { chanceOf } from '../../odds/enumerate'
import { checkParts, checkText } from '../../odds/forecast'
import { AVERAGE_SCORE } from '../../pathfinder/stats/abilities'
import { cannotAct } from '../../pathfinder/stats/actions'
import { check } from '../../pathfinder/stats/checks'
import { skillTotal } from '../../pathfinder/stats/skills'
import { deliver } from '../../resolver/deliver'
import type { Outcome } from '../../resolver/outcome'
import { choiceFor } from '../../spells/cast-args'
import { challenge, challengeBook, keepCopy } from '../../spells/known'
import { spellEntry, type SpellEntry } from '../../spells/spell-entry'
import { takeEntry } from '../../spells/take-entry'
import { durationText, HOUR } from '../../time/duration'
import { runningFight } from '../../time/moment'
import { casterLevel, isHerbalist, magicCheckParts } from '../caster'
import { featsOf, knownFeats } from '../casting/metamagic'
import { spellParts } from '../casting/spell'
import { FOS_YIELD, ROOTS_AN_HOUR } from '../rulings'
import { character, type Character } from '../sheet'
import { changeStock } from '../source/fos'
import { strainParts } from '../source/strain'
import { changePotions } from './stock'

const DOSES_A_LEVEL = 3
const BREWING_BONUS = 2
const SCORCHED = -4

function* mayWork(subject: Character, work: string): Rule {
  const world = yield* now()
  const reasons = cannotAct(world, subject)
  if (!isHerbalist(subject))
    yield* forbid('not-a-herbalist', `Only a Herbalist can ${work}, and ${subject.name} is none.`)
  if (reasons.length > 0)
    yield* forbid('cannot-act', `${subject.name} cannot ${work}: ${listed(reasons).toLowerCase()}.`)
}

/** Work that is cut short keeps what its whole hours made. */
const processFos = command('process-fos', { who, roots: z.int().min(1).max(10_000) }, function* (args): Rule {
  const subject = yield* character(args.who)
  const { id, name, sheet } = subject
  yield* title(`${name} processes ${plural(args.roots, 'root')}`, id)
  yield* mayWork(subject, 'process fos')
  if (args.roots > (sheet.roots ?? Infinity))
    yield* forbid('not-enough-fos', `${name} carries ${plural(sheet.roots ?? 0, 'raw root')}.`)
  yield* readyToPassTime()
  const world = yield* now()
  const hourly = setting(world, ROOTS_AN_HOUR)
  const { seconds } = yield* incidentally(passTime(Math.ceil(args.roots / hourly) * HOUR))
  const roots = Math.min(args.roots, Math.floor(seconds / HOUR) * hourly)
  const doses = roots * setting(world, FOS_YIELD)
  yield* say(`${durationText(seconds)} of work makes ${plural(doses, 'dose')}`, {
    who: id,
    ruling: FOS_YIELD.id,
  })
  yield* changeStock(id, true, -roots)
  yield* changeStock(id, false, doses)
  yield* sayTheTime()
})

const brewArgs = z.object({
  who,
  spell: name,
  metamagic: spellParts.shape.metamagic.default([]),
  /** In place of its entry's, or for a spell that has none. */
  level: spellParts.shape.level.optional(),
  choice: name.optional(),
  definition: spellEntry.optional(),
})
type BrewArgs = z.infer<typeof brewArgs>

interface Recipe {
  entry: SpellEntry | undefined
  level: number
  metamagic: string[]
  price: Part[]
}

function* recipeFor(args: BrewArgs): Rule<Recipe> {
  const entry = yield* takeEntry(args)
  const level = args.level ?? entry?.level
  if (level === undefined)
    return yield* refuse('no-spell', `No spell is called "${args.spell}". Give it a level to brew it anyway.`)
  const metamagic = yield* knownFeats(args.metamagic)
  const feats = featsOf(yield* now()).filter((feat) => metamagic.includes(feat.name))
  const price = [
    { label: `level ${level}`, amount: Math.max(1, DOSES_A_LEVEL * level) },
    ...feats.map((feat) => ({ label: feat.name, amount: feat.cost })),
  ]
  return { entry, level, metamagic, price }
}

/** Gives back what the Craft check then suffers, or null if the fos is lost. */
function* infuse(subject: Character, { level, price }: Recipe): Rule<number | null> {
  const { id } = subject
  const parts = [...magicCheckParts(yield* now(), subject), { label: 'brewing', amount: BREWING_BONUS }]
  const dc = [{ label: 'base', amount: 10 }, { label: 'doses', amount: sum(price) }, ...strainParts(subject)]
  const bands = [sum(dc) - sum(parts) - 4]
  const { passed, margin } = yield* check(id, {
    purpose: 'magic check',
    label: 'Magic check',
    parts,
    dc,
    bands,
    ruling: 'potions',
  })
  if (passed) return 0
  yield* mark('explodes')
  yield* say('The brew explodes', { who: id, tone: 'bad' })
  const outcomes: Outcome[] = level > 0 ? [{ kind: 'damage', amount: `${level}d4` }] : []
  yield* outsideOdds('', deliver({ kind: 'call', name: 'Explosion', who: null, targets: [id], outcomes }))
  return margin > -5 ? SCORCHED : null
}

function* bottle(who: string, level: number, penalty: number): Rule<boolean> {
  const parts = [
    ...skillTotal(yield* now(), yield* character(who), 'craft', 'alchemy'),
    ...(penalty ? [{ label: 'the explosion', amount: penalty }] : []),
  ]
  const dc = [
    { label: 'base', amount: 15 },
    { label: 'spell level', amount: level },
  ]
  return (yield* check(who, { purpose: 'craft check', label: 'Craft (alchemy)', parts, dc })).passed
}

function* brewPotion(args: BrewArgs): Rule {
  const { id, name } = yield* character(args.who)
  const recipe = yield* recipeFor(args)
  const { entry, level, metamagic, price } = recipe
  const spell = entry?.name ?? args.spell
  yield* title(`${name} brews a potion of ${spell}`, id)
  yield* mayWork(yield* character(id), 'brew potions')
  if (runningFight(yield* now())) yield* forbid('fight-running', 'Nobody brews in the middle of a fight.')
  if (!args.definition) yield* challengeBook(spell)
  if (entry) yield* challenge(entry, false)
  if (args.definition) yield* keepCopy(spell, args.definition)
  yield* need(id, 'level', 1)
  yield* need(id, 'int', AVERAGE_SCORE)
  const choice = entry && (yield* choiceFor(entry, id, args.choice))
  const subject = yield* character(id)
  const potion = {
    spell,
    casterLevel: casterLevel(yield* now(), subject),
    metamagic,
    ...(choice && { choice }),
  }
  yield* say(`It takes ${plural(sum(price), 'dose')}${price.length > 1 ? `: ${itemised(price)}` : ''}`, {
    who: id,
  })
  yield* changeStock(id, false, -sum(price))
  yield* tally(id, 'fos', `a potion of ${spell}`, sum(price))
  const penalty = yield* infuse(subject, recipe)
  const made = penalty !== null && (yield* bottle(id, level, penalty))
  const exploded = penalty !== 0
  yield* mark(`${made} ${exploded}`)
  if (made) yield* changePotions(id, potion, 1)
  const words = `${made ? 'One potion' : 'The fos is lost'}${exploded ? ', after an explosion' : ''}`
  yield* verdict(words, made ? (exploded ? 'warn' : 'good') : 'bad', id)
}

const brew = command('brew', brewArgs.shape, brewPotion, (args, odds, start) => {
  const { level, price } = dryRun(start, recipeFor(args)).result
  const bars: Bar[] = [
    { label: 'a potion', chance: chanceOf(odds, 'true false'), tone: 'good' },
    { label: 'explodes, yet a potion', chance: chanceOf(odds, 'true true'), tone: 'warn' },
    { label: 'fos lost', chance: chanceOf(odds, 'false false'), tone: 'plain' },
    { label: 'explodes, fos lost', chance: chanceOf(odds, 'false true'), tone: 'bad' },
  ]
  const risk = `${percent(chanceOf(odds, 'explodes'))} risk of an explosion${level > 0 ? `, for ${level}d4` : ''}`
  const [magic] = odds.rolls
  const craft = odds.rolls.find(({ purpose }) => purpose === 'craft check')
  const unscorched = craft && {
    ...craft,
    parts: craft.parts.filter(({ label }) => label !== 'the explosion'),
  }
  return {
    summary: `${plural(sum(price), 'dose')} · ${risk}`,
    details: [magic, unscorched].flatMap((roll) => (roll ? `${checkText(roll)} (${checkParts(roll)})` : [])),
    bars: bars.filter(({ chance }) => chance > 0),
    notes: [],
  }
})

export const herbalistCommands = [processFos, brew] as const
