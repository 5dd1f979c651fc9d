/**
 * Puts a special ability's paragraph into the short notation, where it is plain. The sentences up to the first save
 * must be understood whole, or nothing is. Those after it are left to the GM, and named whenever it is used.
 */
import { capitalised } from '../../core/basics/words'
import { parseAttacks } from '../../notation/attacks'
import { withoutDcRemarks } from '../notation/affliction'
import type { Sheet } from '../sheet/sheet'
import { ABILITY, AMOUNT, CONDITION, DICE, SAVE, SPAN, TAG, TYPE } from './figures'
import type { Printed } from './printed'
import { namesAttack } from './read-riders'

const re = (source: string): RegExp => new RegExp(source, 'g')
const SAVE_AT = re(
  String.raw`\bdc (\d+) (${SAVE})(?: sav(?:e|ing throw))?|\b(${SAVE})(?: save)?,? \(?dc (\d+)|\b(${SAVE}) sav(?:e|ing throw)`,
)
const TAGGED = new RegExp(
  `^this (?:ability |attack )?is an? ((?:(?:${TAG}|insanity|and|an?),? )+)[ae]ffect\\.$`,
)
const SAFE =
  /(?:cannot be affected|can't be affected|is immune|are immune|not subject).* for (?:24 hours|1 day|one day)\.$/
const IDLE =
  /^(?:an?|the) [\w -]+ can (?:suppress|resume|activate)\b[^.\d]*\.$|^this (?:ability |effect )?(?:is a function|comes from|is (?:the )?equi?)/
const SLAIN =
  /\b(?:when|if) (?:[\w -]+ is )?(?:slain|killed|destroyed|reduced to 0 hit points)|\bwhen [\w -]+ dies\b/g
const BY_A_HIT = /\b(?:(?:hit|struck|damaged|bitten) by|hits|it damages|a hit from)\b/
export const ON_A_GRAPPLE = /(?:to a grabbed \w+ )?(?:with|on|upon making) a successful grapple check/
/** Whoever does this to its owner suffers it, and no act of the owner's brings it on. */
const RETALIATES =
  /\b(?:that|who|anyone|anything|creatures?) (?:strik|attack|touch|contact|hit|grappl|slay|leav|bit(?:e|ing))/
/** Those whom it leaves out. */
const EXCEPT =
  /\b(?:except(?: for)?|other than|aside from) ([a-z -]+?)(?= within| in an? |\))|\bnon-([a-z]+)(?= creatures?\b)/
/** A state that its owner must be in, which the app does not track. */
const NEEDS =
  /\b(?:while|when) (?:[\w -]+ )?(?:in \w+ form|underwater|submerged|charg(?:es|ing)|enraged|raging|flying|airborne)\b/
/** Something else that it does, joined to what was understood. */
const MORE =
  /(?:\band|\bor|,) (?:(?:are|is|be|then|also|may|can) )*(?:push|pull|drag|knock|thrown|catch|ignit|set (?:on fire|ablaze)|drop|los(?:e|ing)|flee|trip|contract|exposed|gain|risk|blinds|deafens|sickens|staggers)/
/** It reaches only some of those whom it meets. */
const SELECTIVE =
  String.raw`except(?! that)|other than|non-?[a-z]+ (?:creature|target|foe)s?|smaller|larger|flat-footed|flanked|unaware|sleeping|wearing|` +
  String.raw`swallowed|engulfed|bleeding|wounded|injured|lawful|chaotic|(?:spell)?casters?|allies|(?:all|any) (?:undead|animals?|plants?|constructs?|fey|outsiders?)`
/** It hangs on something that the notation cannot say. */
const DOUBT = new RegExp(
  String.raw`\d|\b(?:if|per|unless|twice|with both|critical|weapons?|armor|objects?|items?|grappl\w+|grabb\w+|pinned|held|willing|` +
    String.raw`later|end of|second|already|additional|times|cumulative|success|thereafter|each (?:round|day|hour|minute)|` +
    String.raw`every|hit dice|hd|aligned|evil|good|damage|drain|negative levels?|die|dies|slays?|${SELECTIVE}|${CONDITION})\b`,
)
const COUNTS: Record<string, number> = { once: 1, twice: 2, three: 3, four: 4, five: 5, six: 6 }
const AS_CONDITION: Record<string, string> = {
  blinds: 'blinded',
  stuns: 'stunned',
  dazes: 'dazed',
  cower: 'cowering',
}

type Term = [pattern: RegExp, item: (...parts: (string | undefined)[]) => string]

const FEET = String.raw`(\d+)[- ](?:foot|feet|ft\.?)`

const USAGE: Term[] = [
  [re(`(?:once )?every (${SPAN})`), (span) => `every ${span}`],
  [re('once (?:per|an?|every) (minute|hour)'), (unit) => `every 1 ${unit}`],
  [
    re(String.raw`\b(once|twice|(?:three|four|five|six|\d+)(?= times))(?: times)? (?:per|a) (day|week)`),
    (count = '', unit) => `${COUNTS[count] ?? count}/${unit}`,
  ],
  [re('(?:each|once per) round,? as a free action|as a free action once per round'), () => ''],
  [
    re(`${FEET}[- ](?:long[- ])?(cone|line|radius|burst|spread|cube)`),
    (feet, shape) => `${feet}-ft. ${shape}`,
  ],
  [re(`(?<=within |range |range of |, )${FEET}(?! (?:high|wide))`), (feet) => `${feet}-ft.`],
  [re(FEET), () => ''],
]

const EFFECTS: Term[] = [
  [re(`(${AMOUNT}) (?:points? of )?(${ABILITY}) (damage|drain)`), (...parts) => parts.join(' ')],
  [re(`(${AMOUNT}) points? of bleed damage`), (amount) => `${amount} bleed`],
  [
    re(String.raw`continues to bleed, losing (\d+) hit points? per round thereafter`),
    (amount) => `${amount} bleed`,
  ],
  [
    re(`(?:an additional )?(${AMOUNT}) (?:points? of |(?=${TYPE}))((?:nonlethal )?(?:${TYPE} )?)damage`),
    (amount, type) => `${amount} ${type}damage`,
  ],
  [re(`damage (${DICE}) (${TYPE})`), (amount, type) => `${amount} ${type}`],
  [
    re(
      `(${CONDITION})(?: (?:by|in|with) \\w+| \\(as (?:per )?the (?:spell )?\\w+(?: spell)?\\))? (for ${SPAN}|permanently)`,
    ),
    (...parts) => parts.join(' '),
  ],
  [re(`permanently (${CONDITION})`), (condition) => `${condition} permanently`],
  [
    re(`(blinds|stuns|dazes|cower)(?: the target(?: struck)?)? (for ${SPAN})`),
    (verb = '', span) => `${AS_CONDITION[verb]} ${span}`,
  ],
  [re(`lose consciousness (for ${SPAN})`), (span) => `unconscious ${span}`],
  [re(`(?:as (?:though|if) )?by a slow spell (for ${SPAN})`), (span) => `slowed ${span}`],
  [re(`slow effect, as the spell`), () => 'slowed'],
  [re(`duration of (${SPAN})`), (span) => `for ${span}`],
  [re('turn(?:s|ed)? to stone permanently'), () => 'petrified'],
  [re('(?:falls?|knocked) prone'), () => 'prone'],
]

interface Found {
  item: string
  at: number
}

/** Blanks what it takes, so that every place in the text stays what it was. */
function takeOut(text: string, terms: Term[]): { found: Found[]; rest: string } {
  const found: Found[] = []
  let rest = text
  for (const [pattern, item] of terms)
    for (const { 0: whole, index: at, length, ...parts } of [...rest.matchAll(pattern)]) {
      found.push({ item: item(...Array.from({ length: length - 1 }, (_, place) => parts[place + 1])), at })
      rest = rest.slice(0, at) + '_'.repeat(whole.length) + rest.slice(at + whole.length)
    }
  return { found: found.toSorted((a, b) => a.at - b.at), rest }
}

const AN_ACTION = /\bas an? (?:standard|free|move|swift|full-round) action\b/

/** The attacks whose hit it speaks of. */
export function attacksIn(text: string, sheet: Sheet): string[] {
  const sentence =
    text
      .toLowerCase()
      .split('. ')
      .find((one) => BY_A_HIT.test(one) && !RETALIATES.test(one)) ?? ''
  const words = sentence.split(/[^a-z]+/)
  const named = parseAttacks(sheet).attacks.filter(
    ({ name, kind }) =>
      words.includes(kind) || words.some((word) => namesAttack(word, name.split(' ')[0] ?? '')),
  )
  return [...new Set(named.map(({ name }) => name.toLowerCase()))]
}

/** When it comes into play, as an item of the notation. */
function occasionIn({ key, listed }: Printed, core: string, sheet: Sheet): string | undefined {
  const acts = AN_ACTION.test(core)
  if (RETALIATES.test(core)) return undefined
  if (core.match(SLAIN)) return 'when slain'
  if (listed.includes('attack')) return acts || /\bnon-/.test(core) ? undefined : 'on a hit'
  if (listed.includes('aura')) return 'aura'
  if (acts) return 'action'
  if (/\bgaze$/.test(key)) return 'gaze'
  if (ON_A_GRAPPLE.test(core)) return 'on a grapple check'
  const attacks = attacksIn(core, sheet)
  if (attacks.length > 0) return /\bnon-/.test(core) ? undefined : `with ${attacks.join(' or ')}`
  const elsewhere = BY_A_HIT.test(core) && !/\bcan\b/.test(core)
  return listed.length > 0 && !elsewhere && core.match(SAVE_AT) ? 'action' : undefined
}

/** What the save does, if that is plain for every one of the effects. */
function saveResult(after: string, at: number, effects: Found[]): string | undefined {
  const damage = effects.filter(({ item }) => /^\d/.test(item))
  if (/^[_ ]*\)? ?(?:each round )?(?:or|to avoid)\b/.test(after))
    return effects.every((one) => one.at > at) && !/\bhal(?:f|ves)\b/.test(after) ? 'negates' : undefined
  const mixed = damage.length > 0 && damage.length < effects.length
  const halved = damage.filter(({ item }) => !new RegExp(` (?:${ABILITY}|bleed)\\b`).test(item))
  // "negates the blindness" leaves whatever else there is.
  if (
    halved.length === 0 &&
    effects.length > 1 &&
    /\bnegates? (?!th(?:e|is|ese) effects?\b)[a-z]/.test(after)
  )
    return undefined
  if (/^[_ ]*\)? ?(?:for )?(?:halves|half|reduces the damage by half)\b/.test(after))
    return halved.length > 0 && (halved.length === effects.length || /\bnegates\b/.test(after))
      ? 'half'
      : undefined
  return !mixed && /^[_ ]*(?:\)? ?(?:negates|resists|to negate)\b|\.)/.test(after) ? 'negates' : undefined
}

function coreItems(
  printed: Printed,
  whole: string,
  occasion: string,
): { items: string[]; sure: boolean } | undefined {
  const core = whole.replace(SLAIN, '').replace(ON_A_GRAPPLE, '').replace(EXCEPT, '')
  const except = EXCEPT.exec(whole)?.slice(1).join('')
  const saves = [...core.matchAll(SAVE_AT)]
  const [save] = saves
  if (saves.length > 1) return undefined
  const usage = takeOut(
    core.replace(SAVE_AT, (words) => '_'.repeat(words.length)),
    USAGE,
  )
  const { found: effects, rest } = takeOut(usage.rest, EFFECTS)
  const after = save ? rest.slice(save.index + save[0].length) : ''
  const does = save && saveResult(after, save.index, effects)
  const [, dc, ...others] = save ?? []
  const stat = others.slice(0, 2).find(Boolean) ?? others[3]
  const aimed = occasion === 'action' && /(?:([+-]\d+) )?(ranged |melee )?touch attack/.exec(rest)
  const left = rest
    .replace(
      /(?:halves|half|reduces) (?:the|this) damage|half damage|\bunless \w+ (?:succeeds on|makes|resists)|\bbreath weapon/g,
      '',
    )
    .replace(/[+-]\d+ (?:ranged |melee )?touch attack|\bdamaged?s? by|the damage an?/g, '')
    .replace(/aura|gaze/.test(occasion) ? /\beach round\b/g : /$^/, '')
  const lead = left.slice(0, left.lastIndexOf('_') + 1)
  if ((save && !does) || DOUBT.test(effects.length > 0 ? left : lead)) return undefined
  if (effects.length === 0 && (!save || /\b(?:damage|drain|half)\b/.test(after))) return undefined
  const isChoice = effects.slice(1).some(({ at }, place) => /\bor\b/.test(rest.slice(effects[place]?.at, at)))
  if (isChoice) return undefined
  const areas = usage.found.filter(({ item }) => item.includes('-ft.'))
  const area = areas.find(({ item }) => !item.endsWith('.')) ?? areas[0]
  const either = /(?:line|cone) or an? \d/.test(core) && areas.map(({ item }) => item).join(' or ')
  const items = [
    occasion === 'on a hit' || occasion.startsWith('with')
      ? ''
      : either || (area?.item ?? '').replace(/-ft\.$/, ' ft.'),
    except ? `except ${except}` : '',
    occasion === 'action' &&
    !/ (?:cone|line|radius|burst|spread)/.test(area?.item ?? '') &&
    /\b(?:one|single) (?:target|creature|opponent)|\bthe target\b/.test(core)
      ? 'one target'
      : '',
    aimed && !printed.figures.includes('touch') ? `${aimed[1] ?? ''} ${aimed[2] ?? ''}touch`.trim() : '',
    /\bliving (?:creature|opponent|target)/.test(core)
      ? 'living only'
      : /\b(?:all|any) humanoids?\b/.test(core)
        ? 'humanoids only'
        : '',
    ...effects.map(({ item }) => item),
    stat
      ? [capitalised(stat), (dc ?? others[2]) && `DC ${dc ?? others[2]}`, does].filter(Boolean).join(' ')
      : '',
    ...usage.found.filter((one) => !areas.includes(one)).map(({ item }) => item),
  ]
  return {
    items,
    sure:
      effects.length > 0 &&
      !/\b(?:until|as long as|while|or be|penalty|bonus)\b/.test(left.slice(lead.length)),
  }
}

/** Nothing for a paragraph that is doubtful. `byHand` is the sentences that the line does not cover. */
export function fromProse(printed: Printed, sheet: Sheet): { line: string; byHand: string } | undefined {
  if (/\bfrequency\b/.test(printed.description)) return undefined
  const extras: string[] = []
  const sentences = withoutDcRemarks(printed.description)
    .split(/(?<=\.) ?(?=[A-Z(])/)
    .filter((sentence) => {
      const words = sentence.toLowerCase()
      const tags = TAGGED.exec(words)?.[1]?.match(re(TAG))
      const safe = SAFE.test(words) && /\bsav/.test(words)
      if (safe)
        extras.push(
          `${/whether|regardless|affected by .* or that/.test(words) ? 'any exposure' : 'a save'} spares for 24 hours`,
        )
      extras.push(...(tags ?? []))
      return !tags && !safe && !IDLE.test(words) && !/^th\w+ save is \w+-based\.$/.test(words)
    })
  const lower = sentences.map((sentence) => sentence.toLowerCase())
  const acts = (sentence: string): boolean => takeOut(sentence, EFFECTS).found.length > 0
  const saveAt = lower.findIndex((sentence) => sentence.match(SAVE_AT))
  const effectAt = lower.findIndex(acts)
  // "Will DC 15 negates" may stand before the sentence that says what it negates.
  const spelledOut =
    /\bnegates\b/.test(lower[saveAt] ?? '') ||
    (effectAt === saveAt + 1 && /^this [a-z ]+ (?:causes|deals) \d/.test(lower[effectAt] ?? ''))
  const last = saveAt < 0 || spelledOut ? Math.max(saveAt, effectAt) : saveAt
  if (last < 0 || (saveAt < 0 && /\bsav(?:es?|ing)\b/.test(lower.join(' ').replace('no save', ''))))
    return undefined
  const core = lower.slice(0, last + 1).join(' ')
  const occasion = occasionIn(printed, core, sheet)
  const read = occasion && coreItems(printed, core, occasion)
  const needs = NEEDS.exec(core)?.[0]
  // What comes with a hit is rolled unasked, and an aura that grows with age may have grown.
  const isUnasked = /^(?:on a|with) /.test(occasion ?? '')
  const grows = /\b(?:ancient|wyrm)\b[^.]*\d/.test(lower.slice(last + 1).join(' '))
  if (!read || (needs && isUnasked) || grows) return undefined
  const more = lower.findIndex((sentence) => MORE.test(takeOut(sentence, EFFECTS).rest))
  const from = Math.min(read.sure ? last + 1 : last, more < 0 ? Infinity : more)
  return {
    line: [occasion, ...read.items, ...extras].filter(Boolean).join(', '),
    byHand: [...(needs ? [`Only ${needs}.`] : []), ...sentences.slice(from)].join(' '),
  }
}
