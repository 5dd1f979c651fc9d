/** Turns a spell's header, as a book or a spreadsheet prints it, into a spell. Outcomes are never guessed. */
import { validationMessage } from '../../rules/core/basics/validation'
import { LIMITS } from '../../rules/core/basics/limits'
import { catalogue } from '../../rules/spells/catalogue'
import { spellNamed } from '../../rules/spells/names'
import { LONGEST_SPELL_TEXT, ownSpell, type OwnSpell } from '../../rules/spells/spell-entry'
import { verdictByHeader } from '../../rules/spells/verdict'
import { RosterError } from '../error'
import { tidy } from '../text'
import { countIn, rangeIn, spanIn } from './measures'

export const HEADINGS = {
  name: ['name', 'spell', 'spell name'],
  school: ['school'],
  subschool: ['subschool'],
  descriptors: ['descriptor', 'descriptors'],
  level: ['spell level', 'level', 'levels', 'lvl', 'power'],
  castingTime: ['casting time', 'cast time'],
  components: ['components', 'component'],
  range: ['range'],
  targets: ['targets', 'target', 'target or area', 'target or targets'],
  area: ['area', 'effect'],
  duration: ['duration'],
  save: ['saving throw', 'save'],
  // A widely shared spell list has the misspelt heading.
  resistance: ['spell resistance', 'spell resistence', 'sr'],
  summary: ['short description', 'summary'],
  text: ['description', 'text'],
}
export type Printed = Partial<Record<keyof typeof HEADINGS, string>>

/** The wizard's, else the cleric's, else the druid's, else the lowest. */
function levelIn(words: string): number | undefined {
  if (/^cantrip/.test(words)) return 0
  const levels = [...(words.split(';')[0] ?? '').matchAll(/([^\d,]*)(\d+)/g)]
  const preferred = [/\bwiz/, /\b(cleric|clr)\b/, /\b(druid|drd)\b/].flatMap((list) =>
    levels.filter(([, classes = '']) => list.test(classes)),
  )
  const numbers = (preferred.length > 0 ? preferred.slice(0, 1) : levels).map(([, , level]) => Number(level))
  return numbers.length > 0 ? Math.min(...numbers) : undefined
}

function targetsIn(words: string, range: OwnSpell['range'], area: string): OwnSpell['targets'] {
  if (words === 'you' || (range === 'personal' && !area)) return 'self'
  if (words === '') return area && !/^ray\b/i.test(area) ? 'area' : 1
  return countIn(words) ?? (/\b(creatures|allies|enemies|or more)\b/.test(words) ? 'area' : 1)
}

/** Of several, the first that is a save: "none or Will negates" has one. */
function saveIn(words: string): Partial<OwnSpell> {
  const [, stat, rest = ''] =
    /(?:^|\b(?:or|and|then) |[,;] ?)(fort|ref|will|vigor|dexterity|wits|spirit)(?:itude|lex)?\b(.*)/.exec(
      words,
    ) ?? []
  if (!stat) return {}
  const [does] = /negates|half|partial|disbelief/.exec(rest.replace('disbelieve', 'disbelief')) ?? []
  const onSave = /\(object\)/.test(words) && !/ or /.test(words) ? 'later' : does
  return { save: stat, onSave } as Partial<OwnSpell>
}

const SPELLINGS: [RegExp, string][] = [
  [/^law$/, 'lawful'],
  [/^chaos$/, 'chaotic'],
  [/^mind.?affecting$/, 'mind-affecting'],
  [/^language.?depend[ae]nt$/, 'language-dependent'],
]

/** Immunities and verdicts know each by one spelling. */
function descriptorsIn(words: string): string[] {
  return words
    .split(/[,;]|\bor /)
    .map((word) => word.trim().slice(0, 60))
    .filter((word) => word && !/^(see text|variable)/.test(word))
    .map((word) => SPELLINGS.find(([printed]) => printed.test(word))?.[1] ?? word)
    .slice(0, 12)
}

function headerOf(printed: Printed): Partial<OwnSpell> {
  const said = (key: keyof Printed): string => tidy((printed[key] ?? '').slice(0, 500)).toLowerCase()
  const heading = said('school')
  const kind = {
    school: /^\p{L}{0,60}/u.exec(heading)?.[0] ?? '',
    subschool: (said('subschool') || /\((.*?)\)/.exec(heading)?.[1])?.slice(0, 60),
    descriptors: descriptorsIn(said('descriptors') || (/\[(.*?)\]/.exec(heading)?.[1] ?? '')),
  }
  const [time, lasts, components] = [said('castingTime'), said('duration'), said('components')]
  const range = rangeIn(said('range'))
  const area = tidy(printed.area ?? '').slice(0, 200)
  return {
    ...kind,
    ...verdictByHeader(kind),
    ...saveIn(said('save')),
    castingTime:
      /^(?:1 )?(standard|move|swift|immediate)/.exec(time)?.[1] ??
      (/^(1 action)?$/.test(time) ? 'standard' : (spanIn(time) ?? 'special')),
    verbal: !components || /\bv(erbal)?\b/.test(components.replace(/\(.*?(\)|$)/g, '')),
    somatic: !components || /\bs(omatic)?\b/.test(components.replace(/\(.*?(\)|$)/g, '')),
    range,
    targets: targetsIn(said('targets'), range, area),
    area: area || undefined,
    attack: /^ray\b/i.test(area) ? 'ray' : undefined,
    duration: /^(instant|permanent|concentration)/.exec(lasts)?.[1] ?? spanIn(lasts) ?? 'special',
    resistance: /(^|\b(or|and) )yes/.test(said('resistance')),
    harmless: /harmless/.test(said('save') + said('resistance')) && !/ or /.test(said('save')),
  }
}

const SCHOOL = /^\W*(abj|con|div|enc|evo|ill|nec|tra|uni)/

/** A spell of another school only shares the name. */
function sameInCatalogue(name: string, school = ''): OwnSpell | undefined {
  const namesake = spellNamed(catalogue(), name)
  return namesake?.school.startsWith(SCHOOL.exec(school.toLowerCase())?.[1] ?? '') ? namesake : undefined
}

/** With `overCatalogue`, a spell that the catalogue has keeps its header and outcomes, and gains a level and text. */
export function spellFrom(printed: Printed, overCatalogue: boolean): OwnSpell {
  const name = tidy(printed.name ?? '')
  const known = overCatalogue ? sameInCatalogue(name, printed.school) : undefined
  const level = levelIn((printed.level ?? '').slice(0, 1000).trim().toLowerCase()) ?? known?.level
  const summary = tidy(printed.summary ?? '')
  const text = printed.text?.trim() || undefined
  return checkedSpell({ ...(known ?? { ...headerOf(printed), name, summary }), level, text })
}

export function checkedSpell(spell: Partial<OwnSpell>): OwnSpell {
  const { name, level, text = '', summary = '' } = spell
  if (!name || name.length > LIMITS.name)
    throw new RosterError(`it needs a name of at most ${LIMITS.name} letters`)
  if (level === undefined || level > 9) throw new RosterError(`${name} needs a level from 0 to 9`)
  if (text.length > LONGEST_SPELL_TEXT)
    throw new RosterError(`the text of ${name} is over ${LONGEST_SPELL_TEXT.toLocaleString('en')} letters`)
  const { data, error } = ownSpell.safeParse({ ...spell, summary: summary.slice(0, LIMITS.text) })
  if (error) throw new RosterError(`${name}: ${validationMessage(error)}`)
  return data
}
