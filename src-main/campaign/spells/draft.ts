/** The editor of the GM's own spells. Its forms come from the schema that checks what they give. */
import type { z } from 'zod'
import type { SpellForms } from '../../api/spells'
import type { ConsequenceField } from '../../api/tables'
import { optionsOf } from '../../rules/core/engine/requests'
import type { RuleSet } from '../../rules/core/engine/rule-set'
import type { Defence } from '../../rules/core/world/defence'
import { outcome } from '../../rules/resolver/outcome'
import { ATTACKS, ENDINGS, MOMENTS, strangersIn } from '../../rules/spells/outcome-text'
import { ownSpell, type OwnSpell } from '../../rules/spells/spell-entry'
import { formOf, formsOf } from '../tables/consequences'

/** Fields, and kinds of outcome, that a rule set has no rule for. */
const UNUSED_IN = {
  rocksfall: ['hold', 'focus', 'subtle', 'trigger'],
  'red-age': [
    'verdict',
    'under',
    'reason',
    'afterConcentration',
    'resistance',
    'larger',
    'only',
    'except',
    'attack',
    'attackBonus',
    'attackAbility',
    'escape',
    'escapeDc',
    'keen',
    'nonlethal',
    'ability-damage',
    'bleed',
    'affliction',
    'restores',
    'size',
  ],
}

const DEFENCES: Record<Defence['kind'], string> = {
  immune: 'Immune, or absorbs',
  resist: 'Resistance',
  dr: 'Damage reduction',
  half: 'Takes half',
  vulnerable: 'Vulnerable',
  evasion: 'Evasion',
  'improved-evasion': 'Improved evasion',
  chance: 'A chance of no effect',
  turning: 'Turns it back',
  images: 'Mirror images',
  sanctuary: 'Attackers must save',
  ignores: 'Its own attacks ignore',
  suppresses: 'Holds off conditions',
  unapplied: 'Only named on the roll',
}

const DISPEL_CHECKS = {
  one: 'One, against 11 + caster level',
  each: 'For each, against 11 + caster level',
  'save dc': 'For each, against its DC',
  none: 'None',
}

export function spellForms(rules: RuleSet): SpellForms {
  const fitted = (fields: ConsequenceField[]): ConsequenceField[] =>
    fields
      .filter(({ key }) => !UNUSED_IN[rules.id].includes(key))
      .map((field) => {
        if (field.key === 'condition') return { ...field, input: 'choice', options: [...rules.conditions] }
        if (field.key === 'conditions') return { ...field, options: [...rules.conditions] }
        if (field.key === 'when') return { ...field, options: optionsOf(MOMENTS) }
        if (field.key === 'endsOn') return { ...field, label: 'Ends', options: optionsOf(ENDINGS) }
        if (field.key === 'attack') return { ...field, options: optionsOf(ATTACKS) }
        if (field.key === 'defence') return { ...field, options: optionsOf(DEFENCES) }
        if (field.key === 'check') return { ...field, options: optionsOf(DISPEL_CHECKS) }
        if (field.key === 'stats') return { ...field, options: [...rules.stats] }
        if (field.key === 'save' || field.key === 'secondSave') return { ...field, options: [...rules.saves] }
        return field.key === 'level' && rules.id === 'red-age' ? { ...field, label: 'Least Power' } : field
      })
  return {
    header: fitted(formOf(ownSpell.omit({ outcomes: true }), rules)),
    outcomes: formsOf(outcome, rules)
      .filter(({ kind }) => !UNUSED_IN[rules.id].includes(kind))
      .map((kind) => ({ ...kind, fields: fitted(kind.fields) })),
  }
}

function problemText(
  rules: RuleSet,
  draft: Record<string, unknown>,
  { path, code, message }: z.core.$ZodIssue,
): string {
  const forms = spellForms(rules)
  const [key, index, inner] = path
  const one = key === 'outcomes' ? (draft.outcomes as Record<string, unknown>[])[Number(index)] : undefined
  const fields = one ? forms.outcomes.find(({ kind }) => kind === one.kind)?.fields : forms.header
  const field = fields?.find((field) => field.key === (one ? inner : key))
  const blank = (one ?? draft)[field?.key ?? ''] === undefined
  const why = blank ? 'must be given' : code === 'custom' ? message : `does not fit. ${field?.hint ?? ''}`
  return `${one ? `Outcome ${Number(index) + 1}: ` : ''}${field?.label ?? 'The spell'} ${why}`.trim()
}

export function checkSpell(
  rules: RuleSet,
  draft: Record<string, unknown>,
): { spell: OwnSpell | null; problems: string[] } {
  const { data, error } = ownSpell.safeParse(draft)
  if (error) return { spell: null, problems: error.issues.map((issue) => problemText(rules, draft, issue)) }
  const problems = strangersIn(data, rules).map((word) => `${rules.name} has no “${word}”`)
  return { spell: problems.length > 0 ? null : data, problems }
}
