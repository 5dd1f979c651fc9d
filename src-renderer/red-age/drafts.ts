import type { RedAgeDetail } from '@api/commands'
import type { Caster, CommandOf, Helper } from './types'

type Spell = RedAgeDetail['spells'][number]
type Cast = CommandOf<'cast'>
type Described = Pick<Cast, 'power' | 'subtle' | 'castingTime' | 'focus' | 'hold' | 'lasts'>

/** A spell as its controls hold it. */
export interface SpellDraft {
  power: number | undefined
  subtle: boolean
  castingTime: string
  focus: number | undefined
  hold: Spell['hold']
  lasts: string
}

export const HOLDS = [
  { value: 'none', label: 'No upkeep' },
  { value: 'sustained', label: 'Sustained' },
  { value: 'concentration', label: 'Concentration' },
] as const

export const CASTING_TIMES = ['action', 'reaction', '1 minute', '10 minutes', '1 hour']
export const DURATIONS = ['1 round', '1 minute', '10 minutes', '1 hour', '8 hours', '1 round/level']

function spanText(span: string | number | null | undefined): string {
  return typeof span === 'number' ? `${span} s` : (span ?? '')
}

export function knownSpell({ detail }: Caster, name: string): Spell | undefined {
  return detail.spells.find((spell) => spell.name.toLowerCase() === name.trim().toLowerCase())
}

export function spellDraft(known?: Spell, given: Described = {}): SpellDraft {
  const { power, subtle = false, castingTime, focus, hold = 'none', lasts } = { ...known, ...given }
  return {
    power: power ?? undefined,
    subtle,
    castingTime: spanText(castingTime ?? 'action'),
    focus: focus || undefined,
    hold,
    lasts: spanText(lasts),
  }
}

export function spellArguments({ castingTime, focus, lasts, ...rest }: SpellDraft): Described {
  const time = castingTime
    .trim()
    .toLowerCase()
    .replace(/^(1|an?) (?=(re)?action$)/, '')
  return { ...rest, castingTime: time || 'action', focus: focus ?? 0, lasts: lasts.trim() || null }
}

/** What a caster brings to one spell. */
export interface MeansDraft {
  shortOfMana: 'overdraw' | 'overcast'
  focusShort: number | undefined
  using: NonNullable<Cast['using']>
  without: NonNullable<Cast['without']>
  sacrifice: string
  helpers: Helper[]
  brunt: NonNullable<Cast['brunt']>
  advantage: number | undefined
}

export function meansDraft(preset: Pick<Cast, keyof MeansDraft> = {}): MeansDraft {
  const {
    shortOfMana = 'overdraw',
    focusShort,
    using = [],
    without = [],
    sacrifice = '',
    helpers = [],
    brunt = 'shared',
    advantage,
  } = preset
  const filled = helpers.map((helper) => ({ mana: 0, focus: 0, distance: 5, shielded: true, ...helper }))
  return {
    shortOfMana,
    focusShort,
    using: [...using],
    without: [...without],
    sacrifice,
    helpers: filled,
    brunt,
    advantage,
  }
}

/** Overdrawing is left unsaid, so that the campaign's ruling decides. */
export function meansArguments({
  shortOfMana,
  sacrifice,
  ...rest
}: MeansDraft): Pick<Cast, keyof MeansDraft> {
  return {
    ...rest,
    shortOfMana: shortOfMana === 'overcast' ? shortOfMana : undefined,
    sacrifice: sacrifice || undefined,
  }
}

export function altersLimits({ focusShort, using, without, sacrifice, advantage }: MeansDraft): boolean {
  return Boolean(focusShort || using.length || without.length || sacrifice || advantage)
}
