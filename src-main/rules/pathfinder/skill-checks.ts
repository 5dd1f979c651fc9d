import { z } from 'zod'
import { callForCheck, checkArgs, summariseCheck, type Checks, type Footing } from '../commands/check'
import type { Check } from '../commands/check-names'
import { signed } from '../core/basics/words'
import { command } from '../core/engine/command'
import { say } from '../core/engine/narrate'
import { askOnce, now, type Rule } from '../core/engine/rule'
import type { World } from '../core/world/world'
import { need } from '../creatures/fields'
import { sharingAnswer } from '../creatures/names'
import { parseSkills } from './notation/skills'
import { checkPenalty } from './sheet/armor'
import { ability, changeSheet, character, type Character, type Sheet } from './sheet/sheet'
import { isPhysical, SKILL_IDS, SKILLS, type SkillId } from './sheet/skill-list'
import { ABILITY_NAMES } from './sheet/stat-names'
import { AVERAGE_SCORE } from './stats/abilities'
import { cannotAct, conditionIds } from './stats/actions'
import { check } from './stats/checks'
import { abilityCheckTotal, printedSkill, skillTotal } from './stats/skills'

const ASLEEP = { label: 'asleep', amount: -10 }
const SENSELESS = ['Dead', 'Retired', 'Down', 'Unconscious', 'Petrified']

/** Where the sheet has neither the skill nor its ability. One answer serves a whole numbered group of NPCs. */
function* needSkill(who: string, skill: SkillId, { label, field }: Check): Rule<Character> {
  const subject = yield* character(who)
  const isBlank = (one: Character): boolean =>
    one.sheet[SKILLS[skill].ability] === null && !printedSkill(one, skill, field)
  if (!isBlank(subject)) return subject
  const { alike, whose } = sharingAnswer((yield* now<Sheet>()).creatures, subject, isBlank)
  const bonus = yield* askOnce(
    { who, purpose: `missing ${skill}`, lacking: `${label} bonus of ${whose}` },
    { type: 'number', min: -100, max: 100, suggested: 0 },
  )
  const printed = `${label} ${signed(bonus)}`
  for (const { id, sheet } of alike)
    yield* changeSheet(
      id,
      skill === 'perception'
        ? { perception: bonus }
        : { skills: [printed, sheet.skills].filter(Boolean).join(', ') },
    )
  yield* say(`${label} of ${whose}: ${signed(bonus)}`, { who })
  return yield* character(who)
}

function notesOn(world: World, subject: Character, skill: SkillId, field?: string): string[] {
  const { label, trained } = SKILLS[skill]
  const { sheet } = subject
  const printed = printedSkill(subject, skill, field)
  const { skills, racial } = parseSkills(sheet.skills)
  const family = label.replace(/ \(.*/, '').toLowerCase()
  const open = skills.filter(
    ({ name, fields }) => !printed && name === family && fields.some((one) => /\b(any|one|two)\b/.test(one)),
  )
  const conditions = skill === 'perception' ? conditionIds(world, subject) : []
  const unknown = (['armor', 'shield'] as const).filter(
    (kind) => !printed && isPhysical(skill) && checkPenalty(kind, sheet[kind]) === null,
  )
  const uncounted = [
    printed?.remark,
    ...racial.filter(
      (one) =>
        one.toLowerCase().includes(family) &&
        !(printed && (printed.remark || one.toLowerCase().endsWith(family))),
    ),
    ...open.map(({ fields, bonus }) => `${signed(bonus)} in ${fields.join(', ')}`),
    ...unknown.map((kind) => `the check penalty of ${sheet[kind]}`),
  ]
  return [
    ...uncounted.flatMap((one) => (one ? `Not counted: ${one}` : [])),
    ...(trained && !printed
      ? [
          family === 'knowledge'
            ? 'Untrained, it answers only up to DC 10'
            : 'It takes training, and the sheet shows none',
        ]
      : []),
    ...(conditions.includes('blinded') ? ['Blinded: it fails if it rests on sight'] : []),
    ...(conditions.includes('deafened') ? ['Deafened: it fails if it rests on sound'] : []),
  ]
}

/** Whoever cannot act can still notice and recall, and a sleeper can still hear. */
function whyUnable(world: World, subject: Character, needs: 'senses' | 'mind' | 'body'): string | undefined {
  const stops = (reason: string): boolean =>
    needs === 'body' || SENSELESS.includes(reason) || (needs === 'mind' && reason === 'Asleep')
  return cannotAct(world, subject).find(stops)?.toLowerCase()
}

/** A sheet with no skills says nothing of training, and anyone may know what is commonly known. */
function isUntrained(subject: Character, skill: SkillId, { field, dc }: Check): boolean {
  const { skills } = parseSkills(subject.sheet.skills)
  if (!SKILLS[skill].trained || skills.length === 0 || printedSkill(subject, skill, field)) return false
  if (!skill.startsWith('knowledge')) return true
  return (
    dc !== undefined &&
    dc > 10 &&
    !skills.some(
      ({ name, fields }) => name === 'knowledge' && fields.some((one) => /\b(any|one|two)\b/.test(one)),
    )
  )
}

function* footing(who: string, asked: Check): Rule<Footing> {
  const skill = SKILL_IDS.find((one) => one === asked.stat)
  if (!skill) {
    const key = ability.parse(asked.stat)
    yield* need(who, key, AVERAGE_SCORE)
    const [world, subject] = [yield* now(), yield* character(who)]
    const unable =
      key === 'con' ? undefined : whyUnable(world, subject, ['str', 'dex'].includes(key) ? 'body' : 'mind')
    return { parts: abilityCheckTotal(world, subject, key), notes: [], unable }
  }
  const subject = yield* needSkill(who, skill, asked)
  const world = yield* now()
  const asleep = skill === 'perception' && conditionIds(world, subject).includes('asleep')
  const untrained = isUntrained(subject, skill, asked)
  return {
    parts: [...skillTotal(world, subject, skill, asked.field), ...(asleep ? [ASLEEP] : [])],
    notes: notesOn(world, subject, skill, asked.field),
    unable:
      whyUnable(world, subject, skill === 'perception' ? 'senses' : isPhysical(skill) ? 'body' : 'mind') ??
      (untrained ? `untrained in ${asked.label}` : undefined),
  }
}

const checks: Checks = {
  all: [
    ...SKILL_IDS.map((stat) => ({ stat, ...SKILLS[stat] })),
    ...ability.options.map((stat) => ({ stat, label: ABILITY_NAMES[stat], short: [stat] })),
  ],
  footing,
  roll: (who, _, asked) => check(who, asked),
}

export const checkCommand = command(
  'check',
  { ...checkArgs.shape, take: z.literal([10, 20]).optional() },
  (args) => callForCheck(checks, args),
  (args, _, start) => summariseCheck(checks, args, start),
)
