import { who } from '../../core/basics/values'
import { plural } from '../../core/basics/words'
import { command } from '../../core/engine/command'
import { say, title } from '../../core/engine/narrate'
import { now, refuse, secretly } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import { changeCreature } from '../../creatures/creatures'
import { printedSpells } from '../../pathfinder/abilities/spell-lists'
import { levelOf } from '../../pathfinder/sheet/sheet'
import { knownSpell } from '../../spells/known'
import { spellKey } from '../../spells/names'
import { bmbOf } from '../caster'
import { changeSheet, character } from '../sheet'
import { PLAIN_SPELL } from './spell'
/** An NPC with a printed spell list becomes a caster of Rocksfall's own kind, who knows those spells. */
export const makeCaster = command('make-caster', { who }, function* (args): Rule {
  const subject = yield* character(args.who)
  const { id, name, sheet } = subject
  const world = yield* now()
  const printed = printedSpells({ ...sheet, spellLikeAbilities: '' }).flatMap(({ spell }) => spell ?? [])
  if (printed.length === 0) yield* refuse('no-spell', `${name} has no printed spell list.`)
  const spells = new Map(sheet.spells.map((spell) => [spellKey(spell.name), spell]))
  for (const spell of printed) {
    const {
      name,
      level = 0,
      verbal = true,
      somatic = true,
    } = knownSpell(world, spell.name) ?? { ...PLAIN_SPELL, ...spell }
    if (!spells.has(spellKey(name)))
      spells.set(spellKey(name), { ...PLAIN_SPELL, name, level, verbal, somatic })
  }
  const casterLevel = Math.max(...printed.map((spell) => spell.casterLevel ?? levelOf(subject)))
  const bmb = bmbOf(subject) || casterLevel + 1
  yield* secretly(title(`${name} becomes a Rocksfall caster`, id))
  if (subject.level === null) yield* changeCreature(id, { level: casterLevel })
  yield* changeSheet(id, { bmb, spells: [...spells.values()], spellList: '' })
  yield* say(`BMB ${bmb}, and ${plural(spells.size, 'spell')} that now need Source`, {
    who: id,
    ruling: 'printed-spells',
  })
})
