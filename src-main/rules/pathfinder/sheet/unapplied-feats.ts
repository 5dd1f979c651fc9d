/** The feats that are the GM's to apply, so that the sheet and the rolls can say so. */
import { matchOf, type Tags } from '../../core/basics/tags'
import { nearestNames } from '../../effects/conditions'
import { featKey, KNOWN_FEATS, type KnownFeat } from '../notation/feats'
import { listedFeatures, type Feature } from './features'
import type { Character } from './sheet'

/** "Armor Proficiency, Heavy" has a comma of its own. */
const NO_FEAT = /^(light|medium|heavy|none|-+)$/i
/** Class features and racial traits that move an attack against some targets only. */
const SITUATIONAL = /^favou?red enem|^hatred|^quarry|^bane\b|^challenge|^judge?ment|on attack(s| rolls)/i

function unapplied({ sheet }: Character): (Feature & { known?: KnownFeat })[] {
  return listedFeatures(sheet.feats)
    .map((one) => ({ ...one, known: KNOWN_FEATS.get(featKey(one.name)) }))
    .filter(({ name, known }) => !known?.counted && !NO_FEAT.test(name) && !CLASS_FEATURES.test(name))
}

/** Players list these among their feats too. */
const CLASS_FEATURES =
  /^(sneak attack|(improved )?uncanny dodge|ferocity|(greater |mighty |tireless )?rage|smite (evil|good)|lay on hands|channel (\w+ )?energy|bardic performance|inspire courage)$/i

/** What the sheet says under its feats. A name that is nearly a known one is probably a slip. */
export function featsWarning(subject: Character): string | undefined {
  const left = unapplied(subject)
  const all = [...KNOWN_FEATS.values()].map(({ name }) => name)
  const slips = left.flatMap(({ name, known }) => {
    const near = known ? [] : nearestNames(all, name, Math.floor(name.length / 4))
    return near.length > 0 ? `“${name}” is not known. Is it ${near.join(' or ')}?` : []
  })
  const yours = `Not applied, so yours to apply: ${left.map(({ text }) => text).join(', ')}.`
  return left.length > 0 ? [yours, ...slips].join(' ') : undefined
}

/** Those that can change an attack with these tags. A feat that is not known may be one. */
export function unappliedOnAttack(attacker: Character, tags: Tags): string | undefined {
  const { specialAttacks, specialQualities } = attacker.sheet
  const named = [
    ...unapplied(attacker).filter(({ known }) => !known || (known.bearsOn && matchOf([known.bearsOn], tags))),
    ...[specialAttacks, specialQualities]
      .flatMap(listedFeatures)
      .filter(({ text }) => SITUATIONAL.test(text)),
  ]
  return named.length > 0 ? `Not applied: ${named.map(({ text }) => text).join('; ')}` : undefined
}
