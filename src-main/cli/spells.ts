import type { Command } from 'commander'
import { Problem } from '../api/problem'
import { allSpells } from '../campaign/spells/list'
import { librarySpells } from '../library/spells'
import { LIMITS } from '../rules/core/basics/limits'
import { capitalised } from '../rules/core/basics/words'
import { newWorld, rulesId, type RulesId } from '../rules/core/world/world'
import { ruleSets } from '../rules/rule-sets'
import type { Scale } from '../rules/core/basics/amount'
import { headerFacts, rangeInFeet, schoolText, spanInSeconds } from '../rules/spells/header'
import { EXAMPLE_SPELLS } from '../rules/spells/books'
import { spellNamed, spellsMatching } from '../rules/spells/names'
import { outcomeLines } from '../rules/spells/outcome-text'
import type { OwnSpell } from '../rules/spells/spell-entry'
import { verdictReason } from '../rules/spells/verdict'
import { libraryOf } from './data-folder'
import { printJson, rulesOption, warn, wholeNumber } from './support'

interface Found {
  spell: OwnSpell
  rules: RulesId
  scale: Scale
}

function spellJson({ spell, rules, scale }: Found): object {
  const { name, level, school, descriptors, verbal, somatic, resistance, verdict, text } = spell
  return {
    name,
    level,
    school,
    descriptors,
    verbal,
    somatic,
    range: rangeInFeet(spell, scale),
    duration: spanInSeconds(spell.duration, scale),
    save: spell.save ?? null,
    resistance,
    verdict,
    applied: spell.outcomes.length > 0,
    summary: spell.summary || (text ?? ''),
    reason: verdictReason(spell),
    outcomes: outcomeLines(spell, scale, ruleSets[rules]),
    rules,
    text,
  }
}

function spellText({ spell, rules, scale }: Found): string {
  const outcomes = outcomeLines(spell, scale, ruleSets[rules])
  return [
    `${spell.name}, level ${spell.level}, at caster level ${scale.level}`,
    schoolText(spell),
    ...Object.entries(headerFacts(spell, scale)).map(([label, fact]) => `${label.padEnd(18)}${fact}`),
    spell.summary,
    spell.text,
    spell.outcomes.length > 0 ? `Applied: ${outcomes.join('. ')}.` : 'Only its timer and save are applied.',
    spell.byHand && `Left to the GM: ${spell.byHand}`,
    rules === 'rocksfall' &&
      `${capitalised(spell.verdict)}, by our model-labelled ruling. ${verdictReason(spell)}`,
  ]
    .filter(Boolean)
    .join('\n')
}

export function addSpellsCommand(program: Command): void {
  program
    .command('spells [name...]')
    .description('list the catalogue’s spells and your own, or look one up')
    .option('--caster-level <n>', 'for ranges, durations and dice', wholeNumber(1, LIMITS.level), 1)
    .addOption(rulesOption())
    .option('--json', 'as JSON')
    .action((words: string[], options: { casterLevel: number; rules?: RulesId; json?: boolean }) => {
      const [name, library] = [words.join(' '), libraryOf(program)]
      const all = (options.rules ? [options.rules] : rulesId.options).flatMap((rules) => {
        const { spells, trouble } = librarySpells(library, rules)
        if (trouble && rules === (options.rules ?? 'rocksfall')) warn([trouble])
        // Red Age's examples would be strangers in a list of the whole catalogue.
        const world = newWorld(rules, '', options.rules || name ? {} : { [EXAMPLE_SPELLS.id]: 'off' })
        return allSpells(world, spells).map((spell) => ({
          name: spell.name,
          spell,
          rules,
          scale: { level: options.casterLevel, power: spell.level },
        }))
      })
      const named = spellNamed(all, name)
      const found = named ? [named] : spellsMatching(all, name)
      if (name && found.length === 0)
        throw new Problem('no-spell', `No spell is called "${name}", or anything like it.`)
      if (options.json) return printJson({ spells: found.map(spellJson) })
      const line = ({ spell }: Found): string =>
        `${spell.name.padEnd(36)} ${spell.level}  ${spell.school.padEnd(14)} ${spell.verdict}`
      console.log(found.map(found.length === 1 ? spellText : line).join('\n'))
    })
}
