import { setting } from '../core/world/rulings'
import type { World } from '../core/world/world'
import { dependentEffects } from '../effects/effects'
import { durationText } from '../time/duration'
import { timeLeft } from '../time/moment'
import { USUAL_DC } from './casting/concentration'
import { keptAwake, spellsOf } from './casting/held-spells'
import { incomingSpells, type IncomingSpell } from './casting/incoming'
import type { Hold } from './casting/landing-record'
import { hasFocusPool } from './character/mana'
import { sightOf } from './second-sight/open-mind'
import { instrumentText, isPlace, KEPT_FOR, occasional, suits, whyIdle } from './panoply/instruments'
import { optionCount, projectCost } from './downtime/research'
import { restSeconds } from './downtime/rest'
import { RECOVERY, SHORT_OF_MANA } from './settings'
import {
  instrumentType,
  restKind,
  type Character,
  type Instrument,
  type InstrumentType,
  type Project,
  type RestKind,
  type Sheet,
  type Spell,
} from './character/sheet'

/** What Red Age's panels need to know of one character. */
export interface RedAgeDetail {
  caster: boolean
  cantripMana: number
  gnosis: number | null
  /** Null while Second Sight is not up. */
  questions: number | null
  /** What the GM can mend at a rest. */
  harm: { restOnlyDamage: number; life: number; fatigue: number; spiritFatigue: number }
  /** `idle` says why it does not count. */
  instruments: (Instrument & { label: string; place: boolean; swappable: boolean; idle: string | null })[]
  /** A type that they may take and lack. */
  nextInstrument: InstrumentType
  spells: Spell[]
  held: {
    id: string
    label: string
    targets: string[]
    hold: Hold
    dormant: boolean
    endsInSleep: boolean
    words: string
  }[]
  projects: (Project & { cost: number; options: number; paid: boolean })[]
}

export function detail(world: World, { id: who, sheet }: Character, caster: boolean): RedAgeDetail {
  const sight = sightOf(world, who)
  const { cantripMana, gnosis, restOnlyDamage, fatigue, spiritFatigue, spells } = sheet
  return {
    caster,
    cantripMana,
    gnosis,
    questions: sight ? sight.data.questions : null,
    harm: { restOnlyDamage, life: sheet.lifeLost, fatigue, spiritFatigue },
    instruments: sheet.instruments.map((one) => ({
      ...one,
      label: instrumentText(one),
      place: isPlace(one.type),
      swappable: one.type !== 'Sacrament' && !(one.type === 'Transfiguration' && one.inUse),
      idle: whyIdle(one),
    })),
    nextInstrument:
      instrumentType.options.find(
        (type) => suits(sheet.tradition, type) && !sheet.instruments.some((one) => one.type === type),
      ) ?? 'Sacrament',
    spells: spells.toSorted((a, b) => b.recency - a.recency),
    held: spellsOf(world, who).map(({ id, label, data, ends, until, note, targets }) => ({
      id,
      label,
      targets,
      hold: data.kind === 'spell' ? data.hold : 'none',
      dormant: data.kind === 'spell' && data.dormant !== null,
      endsInSleep: keptAwake(world, who).some((one) => one.id === id),
      words: [ends && timeLeft(world, ends), until, note].filter(Boolean).join(' · '),
    })),
    projects: sheet.projects.map((project) => ({
      ...project,
      cost: projectCost(project),
      options: optionCount(project),
      paid: project.points >= projectCost(project),
    })),
  }
}

export interface RedAgeOverview {
  instrumentTypes: { type: InstrumentType; traditions: string }[]
  /** The types that can be brought to a single spell. */
  occasional: readonly (typeof occasional.options)[number][]
  rests: { kind: RestKind; length: string; sleep: boolean }[]
  concentrationDc: number
  /** The GM types what each rest mends. */
  typedRecovery: boolean
  focusPool: boolean
  alwaysOvercast: boolean
  /** What a counterspell could answer, the likeliest first. */
  incoming: IncomingSpell[]
  /** The spells that wait for a trigger, each with whom it was laid for. Its caster may have left. */
  dormant: { id: string; label: string; until: string; caster: string | null; targets: string[] }[]
}

export function overview(world: World<Sheet>): RedAgeOverview {
  return {
    instrumentTypes: instrumentType.options.map((type) => ({
      type,
      traditions: KEPT_FOR[type]?.join(', ') ?? '',
    })),
    occasional: occasional.options,
    rests: restKind.options.map((kind) => ({
      kind,
      length: durationText(restSeconds(world, kind)),
      sleep: kind !== 'short',
    })),
    concentrationDc: USUAL_DC,
    typedRecovery: setting(world, RECOVERY) === 'typed',
    focusPool: hasFocusPool(world),
    alwaysOvercast: setting(world, SHORT_OF_MANA) === 'overcast',
    incoming: incomingSpells(world).map(({ spell }) => spell),
    dormant: dependentEffects(world).flatMap(({ id, until, source, targets, data }) =>
      data?.kind === 'spell' && data.dormant
        ? [
            {
              id,
              label: data.dormant.name,
              until,
              caster: source,
              targets: data.dormant.cast?.targets ?? targets,
            },
          ]
        : [],
    ),
  }
}
