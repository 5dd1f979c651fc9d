/**
 * The line of a poison, a disease or a curse.
 *
 *     parseAffliction('Bite—injury; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save')
 */
import { z } from 'zod'
import { alterations } from '../../core/basics/alterations'
import { LIMITS } from '../../core/basics/limits'
import { capitalised } from '../../core/basics/words'
import { plain } from '../../notation/text'
import { DAY, fixedSeconds, parseSpan } from '../../time/duration'
import { harm, parseHarm } from './harm'

const TYPES = ['poison', 'disease', 'curse'] as const
const ROUTES = ['injury', 'contact', 'inhaled', 'ingested'] as const

/** An effect stores one, so it is part of the file format. */
export const affliction = z.object({
  name: z.string(),
  types: z.array(z.enum(TYPES)),
  routes: z.array(z.enum(ROUTES)),
  save: z.enum(['fort', 'ref', 'will']),
  dc: z.int(),
  /** For the saves after the first, if it differs. */
  laterDc: z.int().optional(),
  onset: z.string().optional(),
  /** Seconds between saves. Left out, it strikes once. */
  every: z.int().min(1).optional(),
  /** Left out, it goes on until it is cured. */
  times: z.int().min(1).optional(),
  effect: harm,
  /** In place of `effect`, from the second failure on. */
  secondary: harm.optional(),
  /** Saves running. Left out, only magic cures it. */
  cure: z.int().min(1).optional(),
  /** What metamagic or a backlash did to the spell that gave it. */
  altered: alterations.optional(),
  /** Its course, in the words that it was read from. */
  line: z.string(),
})
export type Affliction = z.infer<typeof affliction>

export interface AfflictionLine {
  affliction: Affliction
  /** What brings it, in lower case: "bite-injury". */
  carrier: string
  /** The sentences before and after the line, less those that only explain the DC. */
  before: string
  after: string
}

const SAVE =
  /(?:^|[;,:] ?|\b(?=save ))(?:save:? )?(fort(?:itude)?|ref(?:lex)?|will|(?<=save:? )(?=DC))\.? ?(?:save )?(?:DC ?)?(\d{1,3})(?= ?(?:negates)?[;,])/gi
const HEADING = /[;,] ?(onset|frequency|initial effect|secondary effect|effect|cure)\b[:_]? ?/gi
const LATER_DC = /^(?:negates)?(?:, (?:fort\w*|will) DC (\d{1,3}) to avoid effects)?$/i
const FREQUENCY = /^(?:1 ?\/ ?|once (?:per|a) |1 )([a-z]+)\.?(?: for (.+))?$/i
const CURE = /^(\d{1,2}|one|two|three) (?:consecutive |successful )*saves?(?: running)?$/i
const NO_CASTER = { level: 1, power: 0 }

/** Sentences such as "The save DC is Constitution-based" change nothing in play. */
export function withoutDcRemarks(text: string): string {
  return text
    .replace(/(?:The|This|These) (?:\w+ )?DCs? (?:is|are|includes)\b[^.]*?(?:based|bonus)[^.]*\.? ?/gi, '')
    .trim()
}

function paceOf(frequency = 'once'): Pick<Affliction, 'every' | 'times'> | null {
  if (/^(?:once|-+|none)$/i.test(frequency)) return {}
  const [, unit, span] = FREQUENCY.exec(frequency) ?? []
  const every = unit ? fixedSeconds(`1 ${unit}`, NO_CASTER) : null
  if (!every) return null
  if (!span) return { every }
  const times = (fixedSeconds(span, NO_CASTER) ?? 0) / every
  return times >= 1 && Number.isInteger(times) ? { every, times } : null
}

/** "Poison (Ex) Black Smear: Bite-injury" is named by the last title before its carrier. */
function nameIn(head: string): string | undefined {
  const titled = /^(.+): /.exec(head)?.[1]
  if (titled) return titled
  const first = head.split(/ ?[-;,] ?(?=injury|contact|inhaled|ingested|poison|disease|curse)|[;,]/i)[0] ?? ''
  const attack =
    /^(?:bites?|stings?|claws?|slams?|swarm|touch|tentacles?|tail|gore|spit|weapon|injury|contact|inhaled|ingested|curse and|poison|disease|curse)(?:$|[ -](?!\w+ (?:venom|poison|fever)))/i
  return first && first.split(' ').length <= 4 && !attack.test(first) ? first : undefined
}

function fieldsOf(text: string): { fields: Map<string, string>; after: string } {
  const end = /(?<!\b(?:min|rds?|ft))\.(?= |[A-Z]|$)|\.(?= [A-Z]|$)/.exec(text)?.index ?? text.length
  const [first = '', ...pairs] = text.slice(0, end).split(HEADING)
  const fields = new Map([['save', first.trim()]])
  for (let at = 0; at < pairs.length; at += 2)
    fields.set(pairs[at]?.toLowerCase() ?? '', pairs[at + 1]?.trim() ?? '')
  return { fields, after: text.slice(end + 1) }
}

/** `title` is that of its paragraph. In place of a line that is in any doubt, it gives the reason. */
export function parseAffliction(written: string, title = ''): AfflictionLine | string {
  const whole = plain(written)
  const [, own = title, text = whole] = /^([^.;]{1,60}?) ?\((?:Ex|Su|Sp)\):? ?(.*)$/i.exec(whole) ?? []
  const saves = [...text.matchAll(SAVE)].filter(({ 0: found, index }) =>
    /^[^.]*?[;,] ?(?:onset|frequency|initial|effect)\b/i.test(text.slice(index + found.length)),
  )
  const [save, other] = saves
  if (!save) return 'it needs a save and an effect, such as “save Fort DC 14; effect 1d2 Str”'
  if (other) return 'it holds more than one affliction'
  const [found, stat = '', dc] = save
  const lead = text.slice(0, save.index)
  const head = lead.slice(lead.lastIndexOf('.') + 1).trim()
  const { fields, after } = fieldsOf(text.slice(save.index + found.length))

  const later = LATER_DC.exec(fields.get('save') ?? '')
  if (!later) return `“${fields.get('save')}” after its DC cannot be read`
  const onset = fields.get('onset')?.replace(/^(?:immediate|instant\w*|none|-+)$/i, '')
  if (onset && !parseSpan(onset)) return `the onset “${onset}” is no length of time`
  const pace = paceOf(fields.get('frequency'))
  if (!pace) return `the frequency “${fields.get('frequency')}” is not like “1/round for 4 rounds” or “1/day”`
  const effect = fields.get('effect') ?? fields.get('initial effect')
  if (!effect) return 'it needs an effect'
  const cure = CURE.exec(fields.get('cure') ?? '')?.[1]?.toLowerCase()
  if (!cure && /\bsaves?\b/i.test(fields.get('cure') ?? ''))
    return `the cure “${fields.get('cure')}” is not like “1 save” or “2 consecutive saves”`

  const said = `${own} ${head}`.toLowerCase()
  const named = TYPES.filter((type) => said.includes(type))
  const secondary = fields.get('secondary effect')
  const which = affliction.shape.save.options.find((one) => stat.toLowerCase().startsWith(one)) ?? 'fort'
  // A line that does not say what it is goes by its save and its pace.
  const slow = (pace.every ?? 0) >= DAY && !/venom|toxin/.test(said)
  const likely = which === 'will' ? 'curse' : slow ? 'disease' : 'poison'
  const saveName = `${capitalised(which)} DC ${dc}`
  return {
    affliction: {
      name: capitalised((nameIn(head) ?? own).slice(0, LIMITS.name) || (named[0] ?? likely)),
      types: named.length > 0 ? named : [likely],
      routes: ROUTES.filter((route) => said.includes(route)),
      save: which,
      dc: Number(dc),
      ...(later[1] && { laterDc: Number(later[1]) }),
      ...(onset && { onset }),
      ...pace,
      effect: parseHarm(effect),
      ...(secondary && { secondary: parseHarm(secondary) }),
      ...(cure && { cure: ['one', 'two', 'three'].indexOf(cure) + 1 || Math.max(1, Number(cure)) }),
      line: [...fields]
        .map(([key, value]) => `${key === 'save' ? saveName : key} ${value}`.trim())
        .join('; '),
    },
    carrier: head.toLowerCase(),
    before: withoutDcRemarks(lead.slice(0, lead.lastIndexOf('.') + 1)),
    after: withoutDcRemarks(after),
  }
}
