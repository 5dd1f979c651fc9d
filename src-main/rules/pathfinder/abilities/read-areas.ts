/** The fixed notations of breath weapons, webs, channelled energy and auras. Each fills in what its rule leaves unsaid. */
import { energyType } from '../../core/basics/damage-types'
import { sum, type Part } from '../../core/basics/values'
import { capitalised } from '../../core/basics/words'
import { parseHitDice } from '../../dice/hit-dice'
import { parseAttacks } from '../../notation/attacks'
import { flatDc } from '../../resolver/delivery'
import type { Outcome } from '../../resolver/outcome'
import { parseAffliction, withoutDcRemarks } from '../notation/affliction'
import { SIZES, type Sheet } from '../sheet/sheet'
import { sizeAbove } from '../sheet/size'
import type { AbilityDelivery } from './ability'
import { DICE, limitsOf, readFigures, SAVE, SPAN, type Figures } from './figures'
import { printedAbilities, type Printed, type Reader } from './printed'
import { fromFigures, readStated } from './read-figures'
import { leftOver, namesAttack } from './read-riders'
import { casterLevelIn } from './spell-lists'

type Read = ReturnType<Reader>
type Fixed = (printed: Printed, figures: Figures, sheet: Sheet) => Read

const BREATH = /^(?:b\.|br\.|breath) weapon$/
const BREATH_POOL = 'Breath weapon'
const AGE_CATEGORIES = 12
const WEBS_A_DAY = 8
const PANICS_UP_TO = 4

function hitDiceOf({ hitDice }: Sheet): number | undefined {
  return parseHitDice(hitDice)?.dice.reduce((all, { count }) => all + count, 0)
}

/** Damage of no stated type is a choice among the energies that its paragraph names. */
function byEnergy(delivery: AbilityDelivery, { description }: Printed): AbilityDelivery {
  const named = energyType.options.filter((type) =>
    description.toLowerCase().replace('lightning', 'electricity').includes(type),
  )
  const outcomes = delivery.outcomes.flatMap((one): Outcome[] =>
    one.kind === 'damage' && !one.type && named.length > 1
      ? named.map((type) => ({ ...one, type, choice: capitalised(type) }))
      : [one],
  )
  return { ...delivery, outcomes }
}

function poisonous({ name, description }: Printed): Read {
  const read = /\bfrequency\b/.test(description) ? parseAffliction(description, name) : ''
  if (typeof read === 'string') return undefined
  return {
    when: 'action',
    affliction: read.affliction,
    byHand: [read.before, read.after].filter(Boolean).join(' ') || undefined,
  }
}

/** A true dragon's line leaves out what all of them share: Reflex for half, every 1d4 rounds. */
const breath: Fixed = (printed, figures, sheet) => {
  const { save, half, uses, recharge, outcomes } = figures
  const stated = readStated({ ...printed, listed: ['specialAttacks'], nature: 'su' }, sheet)
  const damaging = outcomes.some(({ kind }) => kind === 'damage')
  const line = [
    printed.figures,
    damaging && !save && 'Reflex',
    damaging && half === undefined && 'half',
    !(save ?? uses ?? recharge) && 'every 1d4 rounds',
    printed.description && `by hand: ${withoutDcRemarks(printed.description)}`,
  ]
    .filter(Boolean)
    .join(', ')
  const read =
    stated ??
    poisonous(printed) ??
    fromFigures({ ...printed, nature: 'su' }, { area: 'area', when: 'action', ...readFigures(line) }, line)
  if (!read) return undefined
  const every = new RegExp(`\\bevery (${SPAN})`).exec(printed.description)?.[1]
  const limit =
    (read.uses ?? read.recharge)
      ? {}
      : every
        ? { recharge: every }
        : { byHand: read.byHand ?? 'How often it can be used is not printed.' }
  return {
    ...read,
    ...limit,
    ...(read.delivery && { delivery: byEnergy(read.delivery, printed) }),
    pool: BREATH_POOL,
  }
}

/** A true dragon's breath has two dice for each age category, which turns “plus 1 round per age category” into a figure. */
function atItsAge(description: string, { outcomes: [first] }: AbilityDelivery): string {
  const age = first?.kind === 'damage' ? Number(/^(\d+)d\d+$/.exec(String(first.amount))?.[1]) / 2 : 0
  if (!Number.isInteger(age) || age < 1 || age > AGE_CATEGORIES) return description
  return description.replace(
    /(\d+d\d+) rounds,? plus 1 round per age category(?: of the dragon)?/,
    `$1+${age} rounds`,
  )
}

/** A dragon's second breath has the first one's DC and recharge. */
const otherBreath: Fixed = (printed, _, sheet) => {
  if (!/^instead of a (?:line|cone)\b|\bcan use its breath weapon to\b/i.test(printed.description))
    return undefined
  const first = printedAbilities(sheet).find(({ key }) => BREATH.test(key))
  const main = first && breath(first, readFigures(first.figures), sheet)
  if (!main?.delivery?.dc) return undefined
  const shared = { uses: main.uses, recharge: main.recharge, pool: BREATH_POOL }
  const [, save] = new RegExp(`\\ban? (${SAVE}) save or\\b`, 'i').exec(printed.description) ?? []
  const tags = printed.description.match(/\b(?:sleep|mind-affecting|compulsion)\b|paraly(?=z)/g) ?? []
  const dc = `DC ${sum(main.delivery.dc)}`
  const description = atItsAge(printed.description, main.delivery)
  const hasDc = /\bDC \d/.test(`${printed.figures} ${description}`)
  const figures = [printed.figures, !hasDc && dc].filter(Boolean).join(', ')
  const line = [`${save} ${dc}`, ...new Set(tags), `by hand: ${description}`]
    .join(', ')
    .replace(/\bparaly,/, 'paralysis,')
  const isGas =
    save && !hasDc && /^instead/i.test(printed.description) && !/\bdamage\b/.test(printed.description)
  const read =
    readStated({ ...printed, figures, description }, sheet) ??
    (isGas ? fromFigures(printed, readFigures(line), line) : undefined)
  return { when: 'action', ...read, ...shared }
}

const web: Fixed = (printed, _, sheet) => {
  const { attack, attackBonus, dc, unread, uses = WEBS_A_DAY } = readFigures(printed.figures)
  const [points = '', ...others] = unread
  const hp = /^(?:hp (\d+)|(\d+) hp)$/i.exec(points)?.slice(1).join('')
  if (attack !== 'ray' || attackBonus === undefined || !dc || others.length > 0 || (points && !hp))
    return undefined
  const note = `Escape Artist DC ${dc}, or a Strength check at −4, frees them${hp ? `; the web has ${hp} hp` : ''}.`
  return {
    when: 'action',
    targets: 'one',
    uses,
    area: '50 ft.',
    largest: sizeAbove(sheet.size, 1),
    delivery: { attack, attackBonus, note, outcomes: [{ kind: 'condition', condition: 'entangled' }] },
    ...leftOver(printed),
  }
}

/** A burst that either heals one kind of creature or harms the other. */
export function channelled(energy: 'positive' | 'negative', amount: string, dc: Part[]): NonNullable<Read> {
  const [healed, harmed] =
    energy === 'positive' ? (['living', 'undead'] as const) : (['undead', 'living'] as const)
  const heal: Outcome = {
    kind: 'healing',
    amount,
    only: [healed],
    onSave: 'nothing',
    choice: `Heal the ${healed}`,
  }
  const harm: Outcome = { kind: 'damage', amount, type: energy, only: [harmed], choice: `Harm the ${harmed}` }
  const outcomes = energy === 'positive' ? [heal, harm] : [harm, heal]
  const tags = ['channel', 'area', 'supernatural', energy]
  return { when: 'action', area: '30-ft. burst', delivery: { tags, save: 'will', dc, half: true, outcomes } }
}

const channel: Fixed = (printed, figures) => {
  const { dice, dc, unread, outcomes } = figures
  if (!dice || !dc || unread.length + outcomes.length > 0) return undefined
  const energy = printed.key.includes('positive') ? 'positive' : 'negative'
  return { ...channelled(energy, dice, flatDc(dc, 'printed')), ...limitsOf(figures), ...leftOver(printed) }
}

/** An ability whose line gives a DC, and perhaps a range and a time, while its rule gives the rest. */
function byRule(
  rule: (lasts: string | undefined, sheet: Sheet) => Partial<Figures> & Pick<AbilityDelivery, 'maxHd'>,
): Fixed {
  return (printed, figures, sheet) => {
    const own = printed.description ? readStated(printed, sheet) : undefined
    if (own ?? figures.outcomes.length > 0) return own
    const { maxHd, ...usual } = rule(figures.lasts, sheet)
    const { byHand } = leftOver(printed, [figures.byHand ?? usual.byHand ?? ''])
    const read = fromFigures(printed, {
      ...usual,
      ...figures,
      outcomes: usual.outcomes ?? [],
      tags: usual.tags ?? [],
      byHand,
    })
    return read?.delivery && maxHd !== undefined ? { ...read, delivery: { ...read.delivery, maxHd } } : read
  }
}

const frightfulPresence = byRule((lasts = '5d6 rounds', sheet) => {
  const own = hitDiceOf(sheet)
  return {
    save: 'will',
    lasts,
    safeAfter: 'saved',
    tags: ['fear'],
    outcomes: [
      { kind: 'condition', condition: 'panicked', maxHd: PANICS_UP_TO },
      { kind: 'condition', condition: 'shaken', minHd: PANICS_UP_TO + 1 },
    ],
    ...(own ? { maxHd: own - 1 } : { byHand: 'It affects only those with fewer Hit Dice than its own.' }),
  }
})

const stench = byRule((lasts) => ({
  save: 'fort',
  area: '30 ft.',
  safeAfter: 'saved',
  only: ['living'],
  tags: ['poison'],
  outcomes: lasts ? [{ kind: 'condition', condition: 'sickened' }] : [],
}))

/** As the spell fear, at its owner's caster level. */
const fear = byRule((given, sheet) => {
  const level = casterLevelIn(sheet.spellLikeAbilities) ?? hitDiceOf(sheet)
  const lasts = given ?? (level && `${level} rounds`)
  const outcomes: Outcome[] = [
    { kind: 'condition', condition: 'panicked' },
    { kind: 'condition', condition: 'shaken', lasts: '1 round', onSave: 'only' },
  ]
  return lasts
    ? {
        save: 'will',
        lasts,
        only: ['living'],
        tags: ['fear'],
        outcomes,
        byHand: 'It is taken to work as the spell fear.',
      }
    : {}
})

/** What a bare “fear” does differs from creature to creature. */
const someFear = byRule(() => ({
  save: 'will',
  tags: ['fear'],
  byHand: 'What a failed save brings is not printed.',
}))

const stunningFist = byRule(() => ({
  save: 'fort',
  targets: 'one',
  outcomes: [{ kind: 'condition', condition: 'stunned', lasts: '1 round' }],
  byHand: 'Use it once the blow has hit. A miss spends it too.',
}))

const frightfulMoan = byRule((lasts = '2d4 rounds') => ({
  save: 'will',
  area: '30-ft. spread',
  lasts,
  safeAfter: 'saved',
  only: ['living'],
  tags: ['sonic', 'mind-affecting', 'fear'],
  outcomes: [{ kind: 'condition', condition: 'panicked' }],
}))

/** Only the Charisma damage allows a save. */
const corruptingGaze: Fixed = (printed, { dice, dc, outcomes: [loss, other], unread }) => {
  if (!dice || !dc || loss?.kind !== 'ability-damage' || other || unread.length > 0) return undefined
  const outcomes: Outcome[] = [{ kind: 'damage', amount: dice, onSave: 'nothing' }, loss]
  const tags = ['gaze', 'visual', 'supernatural']
  return {
    when: 'gaze',
    area: '30 ft.',
    delivery: { tags, save: 'fort', dc: flatDc(dc, 'printed'), outcomes },
    ...leftOver(printed),
  }
}

const menace = byRule(() => ({
  save: 'will',
  area: '20 ft.',
  lasts: '24 hours',
  safeAfter: 'all',
  outcomes: [{ kind: 'modifier', stats: ['attack', 'ac', 'saves'], amount: 2, penalty: true }],
  byHand: 'The penalty ends for whoever hits it.',
}))

/** Reflex for half or for none, with the dice as the line prints them. */
function blowFor(half: boolean): Fixed {
  return (printed, figures, sheet) => {
    const slam = parseAttacks(sheet).attacks.find(({ name }) => namesAttack('slam', name))?.damage
    const [stated] = figures.outcomes
    const amount = figures.dice ?? (stated?.kind === 'damage' ? stated.amount : half ? undefined : slam)
    const rest = figures.unread.filter((item) => !/^\d+-\d+ (?:ft\.?|feet)(?: high| tall)?$/.test(item))
    const largest = SIZES.find((size) => rest.some((item) => item.startsWith(size)))
    if (!amount || !figures.dc || rest.length > Number(largest !== undefined)) return undefined
    const outcomes: Outcome[] = [{ kind: 'damage', amount, type: 'bludgeoning' }]
    return {
      when: 'action',
      ...limitsOf(figures),
      largest: largest ?? sizeAbove(sheet.size, -1),
      delivery: { save: 'ref', dc: flatDc(figures.dc, 'printed'), half, tags: ['area'], outcomes },
      ...leftOver(printed),
    }
  }
}

/** The sentences that only say that it is the common whirlwind, and where it can be raised. */
const AS_WHIRLWIND =
  /^[^.\d]* can (?:create a whirlpool|transform into a vortex)\b[^.]*\. This ability functions identically to the whirlwind\b[^.\d]*\.$/

/** Whether or not the first save spares them the blow, a second keeps each from being picked up. The form lasts a round for two Hit Dice. */
const whirlwind: Fixed = (printed, figures, sheet) => {
  const isCommon = AS_WHIRLWIND.test(printed.description)
  const read = blowFor(false)(isCommon ? { ...printed, description: '' } : printed, figures, sheet)
  const [blow] = read?.delivery?.outcomes ?? []
  if (!read?.delivery || blow?.kind !== 'damage') return undefined
  const hitDice = hitDiceOf(sheet)
  const rounds = hitDice && Math.max(1, Math.floor(hitDice / 2))
  const secondDelivery: AbilityDelivery = {
    ...read.delivery,
    purpose: 'picked up',
    ...(rounds && { lasts: `${rounds} rounds` }),
    label: `Held in the ${printed.key}`,
    note: `End it sooner if it lets go or changes back. One who can ${printed.key === 'vortex' ? 'swim' : 'fly'} may try the save again each round. Casting takes a concentration check, DC 15 + the spell’s level.`,
    outcomes: [
      { kind: 'modifier', stats: ['dex'], amount: 4, penalty: true },
      { kind: 'modifier', stats: ['attack'], amount: 2, penalty: true },
      { kind: 'ongoing-damage', amount: blow.amount, type: blow.type, rounds },
    ],
  }
  return { ...read, secondDelivery, ...(isCommon && { area: 'underwater only' }) }
}

/** Its touch deals more damage, with each of its melee attacks that does not print it already. */
const heat: Fixed = (printed, { outcomes: [stated] }, sheet) => {
  const [first = ''] = printed.description.split('. ')
  const prose = /\b(?:additional|hits in melee)\b/.test(first)
    ? new RegExp(`(${DICE}) points of fire`).exec(first)?.[1]
    : undefined
  const amount = stated?.kind === 'damage' ? stated.amount : prose
  if (!amount) return undefined
  const { attacks } = parseAttacks({ melee: sheet.melee })
  const cool = attacks.filter(({ extra }) => !extra.some(({ damageType }) => damageType === 'fire'))
  if (cool.length === 0) return { when: 'passive', rule: { kind: 'part of', ability: 'its attacks' } }
  const outcomes: Outcome[] = [{ kind: 'damage', amount, type: 'fire' }]
  return {
    when: 'hit',
    with: cool.map(({ name }) => name),
    delivery: { each: true, outcomes },
    ...(/\bgrappl/.test(printed.description) && { byHand: 'It also burns in each round of a grapple.' }),
  }
}

const deathRoll: Fixed = ({ figures }, _, { size }) => {
  const amount = new RegExp(`^(${DICE}) plus trip$`).exec(figures)?.[1]
  if (!amount) return undefined
  const outcomes: Outcome[] = [
    { kind: 'damage', amount, type: 'weapon' },
    { kind: 'condition', condition: 'prone' },
  ]
  return { when: 'hold', largest: sizeAbove(size, 0), delivery: { outcomes } }
}

const BY_NAME: [RegExp, Fixed][] = [
  [BREATH, breath],
  [/^webs?$/, web],
  [/^channel (?:posi|nega)tive energy$/, channel],
  [/^frightful presence$/, frightfulPresence],
  [/^stench$/, stench],
  [/^fear (?:aura|cone)$/, fear],
  [/^fear$/, someFear],
  [/^corrupting gaze$/, corruptingGaze],
  [/^frightful moan$/, frightfulMoan],
  [/^stunning fist$/, stunningFist],
  [/^death roll$/, deathRoll],
  [/^aura of menace$/, menace],
  [/^tail sweep$/, blowFor(true)],
  [/^(?:whirlwind|vortex)$/, whirlwind],
  [/^heat$/, heat],
]

export const readArea: Reader = (printed, sheet) =>
  (BY_NAME.find(([name]) => name.test(printed.key))?.[1] ?? otherBreath)(
    printed,
    readFigures(printed.figures),
    sheet,
  )
