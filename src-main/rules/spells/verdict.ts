/** Whether Rocksfall lets a spell be cast. Every verdict is a ruling of ours, which the GM may change. */
import { z } from 'zod'
import { energyType } from '../core/basics/damage-types'

export const verdict = z.enum(['permitted', 'ask', 'prohibited'])
export type Verdict = z.infer<typeof verdict>

export const prohibitedKind = z.enum([
  'life-and-death',
  'summoning',
  'alignment',
  'energy',
  'healing',
  'planar',
])
type ProhibitedKind = z.infer<typeof prohibitedKind>

export const PROHIBITED: Record<ProhibitedKind, string> = {
  'life-and-death': 'Life, death or the undead',
  summoning: 'Summoning creatures',
  alignment: 'Alignment',
  energy: 'Energy from nothing',
  healing: 'Healing or curing',
  planar: 'Other planes',
}

interface Judged {
  verdict: Verdict
  under?: ProhibitedKind
  reason?: string
}

const BY_HEADER: Record<string, ProhibitedKind> = {
  healing: 'healing',
  summoning: 'summoning',
  calling: 'summoning',
  death: 'life-and-death',
}

const ALIGNED = ['good', 'evil', 'lawful', 'chaotic']

const MADE_ENERGY: readonly string[] = [...energyType.options.filter((type) => type !== 'sonic'), 'force']

/** As far as a header can tell, for a spell that comes from a file. */
export function verdictByHeader(spell: {
  school: string
  subschool?: string
  descriptors: string[]
}): Judged {
  const { school, subschool = '', descriptors } = spell
  const mark = [subschool, ...descriptors].find((word) => Object.hasOwn(BY_HEADER, word))
  if (mark) return { verdict: 'prohibited', under: BY_HEADER[mark], reason: `Its header says ${mark}.` }
  const aligned = descriptors.find((word) => ALIGNED.includes(word))
  if (aligned) return { verdict: 'ask', under: 'alignment', reason: `Its header says ${aligned}.` }
  if (school === 'necromancy') return { verdict: 'ask', under: 'life-and-death', reason: 'It is necromancy.' }
  const energy = school === 'evocation' && descriptors.find((word) => MADE_ENERGY.includes(word))
  return energy
    ? { verdict: 'ask', under: 'energy', reason: `It is an evocation of ${energy}.` }
    : { verdict: 'permitted' }
}

export function verdictReason({ under, reason }: Judged): string {
  return reason ?? (under ? `${PROHIBITED[under]}.` : 'It is none of the six prohibited kinds.')
}
