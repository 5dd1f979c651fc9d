/** Compares a catalogue entry with the book's header, as the importer of spell lists reads it. */
import { countIn } from '../../src-main/roster/spells/measures'
import { spellFrom } from '../../src-main/roster/spells/printed'
import { headerFacts, mostTargets } from '../../src-main/rules/spells/header'

export const CASTER_LEVELS = [1, 2, 5, 9, 14, 20]

function printedSpell(row) {
  return spellFrom(
    {
      name: row.name,
      school: row.school,
      subschool: row.subschool ?? '',
      descriptors: row.descriptors.join(','),
      level: Object.entries(row.levels)
        .join(',')
        .replaceAll(/,(?=\d)/g, ' '),
      castingTime: row.castingTime ?? '',
      components: row.components ?? '',
      range: row.range ?? '',
      targets: row.target ?? '',
      area: row.area ?? row.effect ?? '',
      duration: row.duration ?? '',
      save: row.save ?? '',
      resistance: row.resistance ?? '',
    },
    false,
  )
}

const atEachLevel = (fact) => (spell) =>
  [...new Set(CASTER_LEVELS.map((level) => fact(spell, { level, power: spell.level })))].join(' / ')
const shown = (label) => atEachLevel((spell, scale) => headerFacts(spell, scale)[label])
const isSure = (words) => Boolean(words) && !/^(see|special)/i.test(words)

/** For each fact: how it is said, and whether the book gives it plainly enough to compare. */
const FACTS = {
  level: [({ level }) => level],
  school: [({ school }) => school],
  // The books print a few subschools as descriptors, and the reverse.
  kinds: [({ subschool = [], descriptors }) => descriptors.concat(subschool).toSorted().join(', ') || 'none'],
  castingTime: [shown('Casting time'), (row, book) => row.castingTime && book.castingTime !== 'special'],
  components: [shown('Components'), (row) => row.components],
  range: [shown('Range'), (_, book) => book.range !== 'special'],
  targets: [
    atEachLevel((spell, scale) =>
      typeof spell.targets === 'string' && /^(self|area|none)$/.test(spell.targets) && !spell.missiles
        ? spell.targets
        : mostTargets(spell, scale),
    ),
    ({ target }, book) =>
      target &&
      (book.targets === 'self' ||
        countIn(target.toLowerCase()) ||
        /^(one )?(\w+ )?creature( touched)?$/.test(target)),
  ],
  area: [
    ({ area = '' }) => /(\d+)[- ](?:ft|foot)\.?[- ](?:radi|$)/.exec(`${area} `)?.[1] ?? 'no radius',
    ({ area }) => /^[^;]*?\d+[- ](ft|foot)\.?[- ]radius/.test(area ?? ''),
  ],
  duration: [shown('Duration'), (_, book) => book.duration !== 'special'],
  save: [({ save }) => save ?? 'none', (row) => isSure(row.save)],
  // Whether a save waits for something after the casting is in the text, not in the header.
  onSave: [
    ({ onSave }) => onSave,
    (_, book, ours) => book.save && ![book.onSave, ours.onSave].includes('later'),
  ],
  resistance: [({ resistance }) => resistance, (row) => isSure(row.resistance)],
  harmless: [({ harmless }) => harmless, (row) => /^\w+ \w+ \(harmless\)$/.test(row.save ?? '')],
}

/** Every fact that can be compared, as each side has it. */
export function comparedFacts(row, ours) {
  const book = printedSpell(row)
  return Object.entries(FACTS)
    .filter(([, [, isPlain]]) => !isPlain || isPlain(row, book, ours))
    .map(([fact, [say]]) => ({ fact, book: String(say(book)), ours: String(say(ours)) }))
}
