/** Red Age's wiki heads a spell with one line: `Ember Lance (Power 1+, instant, 1 action, 1 creature, 60' range)`. */
import { isFormula } from '../../rules/core/basics/amount'
import { isSpan } from '../../rules/time/duration'
import type { OwnSpell } from '../../rules/spells/spell-entry'
import { tidy } from '../text'

const HEADING = /^([^()]{0,80}?)[:\s]*\(\s*(power \d+ ?\+?\s*,(?:[^()]|\([^()]*\)){1,400})\)[:.]?(.*)$/i
const TIME =
  /(\(?power\)?|\d+(?:d\d+(?: ?\+ ?\d+)?)?) ?(?:x )?(round|rd|turn|min|hour|hr|day|week|month)[a-z]*\.?( ?(?:\/|per) ?(?:power|level))?/
const UNITS: Record<string, string | undefined> = { rd: 'round', turn: 'round', min: 'minute', hr: 'hour' }
const AREA = /\b(cone|radius|line|sphere|cube|cloud|burst|aura|wall|area|diameter)\b/
const SAVE = /\b(vig|dex|wit|spi)[a-z]* save/
const SAVES = { vig: 'vigor', dex: 'dexterity', wit: 'wits', spi: 'spirit' } as const

function timeIn(words: string): string | undefined {
  const [, amount = '', unit = '', per = ''] = TIME.exec(words) ?? []
  const name = `${UNITS[unit] ?? unit}${amount === '1' && !per.includes('power') ? '' : 's'}`
  const size = amount.includes('power') ? '(Power)' : per.includes('power') ? `(${amount} * Power)` : amount
  const span = `${size} ${name}${per.includes('level') ? '/level' : ''}`
  return amount && isSpan(span) ? span : undefined
}

function saveIn(words: string): Partial<OwnSpell> | undefined {
  const stat = SAVE.exec(words)?.[1] as keyof typeof SAVES | undefined
  const dc = /\bdc ?((?:\d+|power|level|[ +*/()-])+)/.exec(words)?.[1]?.trim()
  return (
    stat && {
      save: SAVES[stat],
      ...(/hal[fv]/.test(words) && { onSave: 'half' }),
      ...(dc && isFormula(dc) && { dc }),
    }
  )
}

function targetsIn(words: string): OwnSpell['targets'] | undefined {
  const [, amount] =
    /^(?:up to )?\(?(\d+|power)\)? (?:\w+ )?(?:creature|target|all(?:y|ie)|person|being|caster)/.exec(
      words,
    ) ?? []
  if (!amount) return /^\d+ object/.test(words) ? 'none' : undefined
  if (amount === 'power') return 'Power'
  return /(\/|per) ?power/.test(words) ? `${amount} * Power` : Number(amount)
}

/** The wiki keeps no one order. Of two bare times, the first is how long it lasts and the second how long it takes. */
function factIn(words: string, known: Partial<OwnSpell>): Partial<OwnSpell> | undefined {
  const time = timeIn(words)
  const hold = /sustain/.test(words) ? 'sustained' : /concentrat/.test(words) ? 'concentration' : undefined
  const [, power] = /^power (\d+) ?\+?$/.exec(words) ?? []
  const [, focus] = /^(\d+) focus$/.exec(words) ?? []
  const [, feet] = /^(?:range:? )?(\d{1,5}) ?(?:'|’|′|ft\.?|feet)(?: range)?$/.exec(words) ?? []
  const targets = targetsIn(words)
  if (power) return { level: Number(power) }
  if (focus) return { focus: Number(focus) }
  if (feet) return { range: Number(feet) }
  if (hold) return { hold, ...(time && { duration: time }) }
  if (targets) return { targets }
  if (/^subtle$/.test(words)) return { subtle: true }
  if (/^(1 |an? )?(re)?action$/.test(words))
    return { castingTime: /reaction/.test(words) ? 'reaction' : 'action' }
  if (/^(instant|permanent|indefinite)/.test(words))
    return { duration: /^instant/.test(words) ? 'instant' : 'permanent' }
  if (time) return known.duration || /cast|ritual/.test(words) ? { castingTime: time } : { duration: time }
  if (AREA.test(words)) return { targets: 'area', area: words.slice(0, 200) }
  if (/^(range:? )?touch( range)?$/.test(words)) return { range: 'touch' }
  if (/^self$/.test(words)) return { range: 'personal', targets: known.targets ?? 'self' }
  return saveIn(words)
}

/** Whatever is not understood stays in the summary. */
function headerIn(list: string): Partial<OwnSpell> {
  const header: Partial<OwnSpell> = {}
  const unread: string[] = []
  for (const words of list.split(/,(?![^(]*\))/).map(tidy)) {
    const fact = factIn(words.toLowerCase(), header)
    if (fact) Object.assign(header, fact)
    else unread.push(words)
  }
  return { castingTime: 'action', range: 'special', ...header, summary: unread.filter(Boolean).join('; ') }
}

/** Each with the line that it starts on. A name may stand on the line above, and the text runs to the next spell. */
export function wikiSpells(text: string): [place: string, Partial<OwnSpell>][] {
  const lines = text.split('\n').map((line) => line.replace(/'{2,}|={2,}|^[\s•*#:-]+/g, '').trim())
  const headings = lines.flatMap((line, at) => {
    const [, name = '', list, rest = ''] = (line.length < 5_000 && HEADING.exec(line)) || []
    const from = name || !list ? at : at - (lines[at - 1] ? 1 : 2)
    const title = name || (lines[from] ?? '')
    return list && !/[.,;]|^.{60}/.test(name ? '' : title) ? { name: title, list, rest, from, at } : []
  })
  return headings.map(({ name, list, rest, at }, index) => {
    const body = [rest, ...lines.slice(at + 1, headings[index + 1]?.from)].join('\n').trim()
    return [`Line ${at + 1}`, { name: tidy(name), ...headerIn(list), ...(body && { text: body }) }]
  })
}
