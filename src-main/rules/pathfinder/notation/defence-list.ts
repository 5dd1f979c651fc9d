/** All the defences that a sheet's text gives. What cannot be applied is kept, to be named. */
import { damageType, energyType } from '../../core/basics/damage-types'
import { KNOWN_TAGS, tagOf, type Tags } from '../../core/basics/tags'
import { listed } from '../../core/basics/words'
import type { HeldDefence } from '../../core/engine/game'
import { bonusType } from '../../core/world/bonus-types'
import type { Defence } from '../../core/world/defence'
import type { Modifier } from '../../core/world/world'
import { listItems, namedDamageType, plain, splitTopLevel } from '../../notation/text'
import { parseDamageReduction, parseResistances } from './defences'
import { defensiveFeats } from './feats'
import { BEARS_ON, DEFENSIVE_ABILITIES, TRAITS } from './traits'

type Written = Record<
  'creatureType' | 'size' | 'immune' | 'resist' | 'vulnerable' | 'dr' | 'defensive' | 'saveBonuses' | 'feats',
  string
>

export interface SheetDefences {
  defences: HeldDefence[]
  /** Each counts only against its tags. */
  saveBonuses: Modifier[]
}

const ANYTHING = ['spell', 'row', 'attack', 'ability', 'call']
const MAGIC = ['spell', 'row', 'ability']

/** A copy from a PDF may lose the comma at the end of a line. */
const LOST_COMMA =
  /\b(acid|cold|electricity|fire|sonic)(?= (?!damage|energy|effects|attacks|iron|spells)[a-z])/g

const unapplied = (label: string, against: Tags): Defence => ({
  kind: 'unapplied',
  label,
  against: [...against],
})

function tagFor(words: string): string {
  const type = namedDamageType(words)
  return type && type !== 'weapon' ? type : words === 'magic' ? 'allows spell resistance' : tagOf(words)
}

/** "fire (60 points)" as its words and what qualifies them. */
function parted(item: string): [words: string, qualifier?: string] {
  const [, words = item, qualifier] = /^(.*?) ?\((.*)\)$/.exec(item) ?? []
  return [words, qualifier]
}

/** A qualifier gives a pool, says where the defence comes from, or else limits it in a way that only the GM can judge. */
function qualified(defence: Defence, qualifier: string | undefined, printed: string): HeldDefence {
  const points = /^(?:up to )?(\d{1,4}) (?:points|hp)\b/i.exec(qualifier ?? '')?.[1]
  if (points) return { ...defence, left: Number(points) }
  const sure = qualifier === undefined || /^(?:see |from )|^(?:stoneskin|ring|amulet|armor)/i.test(qualifier)
  return sure ? defence : unapplied(printed, defence.against)
}

function immunities(items: string[]): HeldDefence[] {
  const plainly: string[] = []
  const others: HeldDefence[] = []
  for (const item of items.filter((one) => !one.endsWith('traits'))) {
    const [words, qualifier] = parted(item)
    const tag = tagFor(words.replace(/^mind.?affecting.*/, 'mind-affecting'))
    if (qualifier ?? words === 'magic')
      others.push(qualified({ kind: 'immune', against: [tag], label: words }, qualifier, `immune to ${item}`))
    else plainly.push(tag)
    if (words !== 'magic' && !KNOWN_TAGS.includes(tag)) others.push(unapplied(`immune to ${item}`, MAGIC))
  }
  return [...(plainly.length > 0 ? [{ kind: 'immune', against: plainly } as const] : []), ...others]
}

function reductions(text: string): HeldDefence[] {
  const { reductions, unread } = parseDamageReduction(text)
  const read = reductions.map(({ amount, overcomeBy, qualifier }) => {
    const missiles = /arrows|ranged/i.test(qualifier ?? '')
    const unless = overcomeBy.map((needs) => needs.join(' and '))
    const against = [missiles ? 'weapon damage and ranged' : 'weapon damage']
    return qualified(
      { kind: 'dr', amount, against, unless },
      missiles ? undefined : qualifier,
      `DR ${amount} (${qualifier})`,
    )
  })
  return [...read, ...unread.map((piece) => unapplied(`DR ${piece}`, ['weapon damage']))]
}

function resistances(text: string): Defence[] {
  const { amounts, unread } = parseResistances(text)
  return [
    ...Object.entries(amounts).map(([type, amount]): Defence => ({
      kind: 'resist',
      against: [type],
      amount,
    })),
    ...unread.map((piece) => {
      const types = damageType.options.filter((type) => piece.toLowerCase().includes(type))
      return unapplied(`resist ${piece}`, types.length > 0 ? types : ANYTHING)
    }),
  ]
}

function vulnerabilities(text: string): Defence[] {
  return listItems(text.toLowerCase().replace(/\bvulnerab(?:le|ility|ilities)(?: to)?\b/g, '')).map((item) =>
    namedDamageType(item)
      ? { kind: 'vulnerable', against: [tagFor(item)] }
      : unapplied(`weakness: ${item}`, MAGIC),
  )
}

const SAVE_BONUS = /^([+-] ?\d{1,2})([a-z ]*?) (?:vs\.?|versus|against) (.+)$/

/** "+2 vs. fear, +4 racial bonus against poison, spells and spell-like abilities" */
function saveBonuses(text: string): SheetDefences {
  const found: SheetDefences = { defences: [], saveBonuses: [] }
  for (const piece of splitTopLevel(
    plain(text)
      .toLowerCase()
      .replace(/^\((.*)\)$/, '$1'),
    /[,;](?: and)? ?(?=[+-] ?\d)|;/g,
  )) {
    const [, amount, words = '', list = ''] = SAVE_BONUS.exec(piece) ?? []
    const against = listItems(list)
      .filter((item) => item !== 'effects')
      .map(tagFor)
    const known = amount !== undefined && against.every((tag) => KNOWN_TAGS.includes(tag))
    found.defences.push(unapplied(piece, known ? ['untagged'] : ['save']))
    if (!known) continue
    const type = bonusType.options.find((one) => words.includes(one))
    const stat = (['fort', 'ref', 'will'] as const).find((one) => words.includes(one)) ?? 'saves'
    found.saveBonuses.push({ stat, amount: Number(amount.replace(' ', '')), against, ...(type && { type }) })
  }
  return found
}

/** Two abilities that are bonuses on saves under another name. */
const AS_SAVE_BONUS: Record<string, string | undefined> = { 'channel resistance': 'channel', bravery: 'fear' }

export function readDefences(sheet: Written): SheetDefences {
  const immune = listItems(sheet.immune.toLowerCase().replace(LOST_COMMA, '$1,'))
  const abilities = splitTopLevel(plain(sheet.defensive).toLowerCase(), /[,;]/g)
  const cited = [...immune, ...abilities].filter((item) => item.endsWith('traits') || item === 'incorporeal')
  const traits = new Set([sheet.creatureType.toLowerCase(), ...cited].join(' ').split(/[^a-z]+/))
  if (traits.has('swarm')) traits.add(`${sheet.size.toLowerCase() || 'unsized'} swarm`)

  const bonuses = [sheet.saveBonuses]
  const own = abilities
    .filter((item) => !cited.includes(item) && item !== 'none')
    .flatMap((item): readonly Defence[] => {
      const [, name = item, amount] = /^([a-z' -]+?)(?: \+?(\d+))?(?: ?\(.*)?$/.exec(item) ?? []
      const tag = Object.hasOwn(AS_SAVE_BONUS, name) && AS_SAVE_BONUS[name]
      if (tag && amount) {
        if (!sheet.saveBonuses.includes(tag)) bonuses.push(`+${amount} vs. ${tag}`)
        return []
      }
      if (name === 'hardness' && amount)
        return [
          {
            kind: 'dr',
            amount: Number(amount),
            against: ['weapon damage', ...energyType.options],
            unless: ['adamantine'],
          },
        ]
      if (Object.hasOwn(DEFENSIVE_ABILITIES, name) && !item.includes('('))
        return DEFENSIVE_ABILITIES[name] ?? []
      return [unapplied(item, (Object.hasOwn(BEARS_ON, name) && BEARS_ON[name]) || ANYTHING)]
    })
  const saves = saveBonuses(bonuses.join('; '))
  const immunitiesHeld = [
    ...immunities(immune),
    ...Object.entries(TRAITS).flatMap(([trait, list]) => (traits.has(trait) ? list : [])),
  ]
  const unsure = ['poison', 'disease', 'mind-affecting', 'fear', 'death'].filter((tag) =>
    immunitiesHeld.some(({ kind, against }) => kind === 'immune' && against.includes(tag)),
  )
  return {
    saveBonuses: saves.saveBonuses,
    defences: [
      ...immunitiesHeld,
      ...(unsure.length > 0
        ? [unapplied(`immune to ${listed(unsure)}`, ['untagged and fort save', 'untagged and will save'])]
        : []),
      ...reductions(sheet.dr),
      ...resistances(sheet.resist),
      ...vulnerabilities(sheet.vulnerable),
      ...own,
      ...defensiveFeats(sheet.feats),
      ...saves.defences,
    ],
  }
}
