import type { KeptAnswers } from '../../api/actions'
import { callableAs } from '../../rules/core/engine/called'
import { misfit, type Command, type RollRequest } from '../../rules/core/engine/requests'
import type { World } from '../../rules/core/world/world'
import { findCreatures } from '../../rules/creatures/creatures'
import type { Entry } from '../../store/entries'

/** Each creature that a correction takes out of an argument, with the one that it puts in its place. */
function replacements(old: Command, command: Command, world: World): Map<string, string> {
  const named = (value: unknown): string[] =>
    [value].flat().flatMap((ref) => (typeof ref === 'string' ? (findCreatures(world, ref)[0]?.id ?? []) : []))
  // Another kind of action may name its creatures in another argument.
  const argumentsOf = (one: Command, key: string): string[] =>
    named(
      old.type === command.type || !['who', 'targets'].includes(key) ? one[key] : (one.who ?? one.targets),
    )
  const pairs = new Map<string, string>()
  for (const key of Object.keys(old)) {
    const [before, after] = [argumentsOf(old, key), argumentsOf(command, key)]
    const arrivals = after.filter((id) => !before.includes(id))
    for (const id of before) {
      const other = !after.includes(id) && !pairs.has(id) && arrivals.shift()
      if (other) pairs.set(id, other)
    }
  }
  return pairs
}

/** An entry's answers for its corrected command. A die that was thrown for the wrong creature goes to the right one. */
export function handedOver({ action, answers }: Entry, command: Command, world: World): KeptAnswers {
  const pairs = replacements(action.command, command, world)
  const moved = answers.flatMap((one) => {
    const key = one.key.replace(/\w+/g, (word) => pairs.get(word) ?? word)
    // What one creature lacked on its sheet says nothing about another.
    return key === one.key || key.includes('|missing ') ? [] : [{ ...one, key }]
  })
  // Of two with one key the later counts: a creature that is still in its place keeps its own dice.
  const stays = ({ key }: KeptAnswers[number]): boolean => !pairs.has(key.split('|')[0] ?? '')
  return [...answers.filter((one) => !stays(one)), ...moved, ...answers.filter(stays)]
}

const anyCount = (key: string): string => key.replace(/\|\d+(d\d+\|\d+)$/, '|$1')

/** A called d20 stands when a correction gives the roll advantage, or takes it away. */
export function calledBefore(
  answers: KeptAnswers,
  request: RollRequest,
  key: string,
): KeptAnswers[number] | undefined {
  if (callableAs(request) !== 'd20') return undefined
  return answers.findLast(
    (one) => 'terms' in one.answer && anyCount(one.key) === anyCount(key) && !misfit(request, one.answer),
  )
}

/** Before format 3, damage that recurs was thrown in its victim's name, where it is now its source's. */
export function thrownForVictim(unused: KeptAnswers, key: string): KeptAnswers[number] | undefined {
  const throwOf = (one: string): string => one.split('|').slice(1, -1).join('|')
  return key.includes('damage|') ? unused.find((one) => throwOf(one.key) === throwOf(key)) : undefined
}

/** The same roll as it was made with more or fewer dice, such as 5d6 for 6d6, or one d20 for two with advantage. */
export function resized(
  answers: KeptAnswers,
  { dice }: RollRequest,
  key: string,
): { faces: number[]; typed: boolean; own: boolean } | null {
  const found = answers.findLast((one) => anyCount(one.key) === anyCount(key))
  if (!found || !('faces' in found.answer)) return null
  return { faces: found.answer.faces.slice(0, dice.count), typed: found.answer.typed, own: found.own }
}
