/** What an attack counts as. */
import { enchantedTags } from '../../attacks/enchanted'
import { weaponType } from '../../core/basics/damage-types'
import { memo } from '../../core/basics/memo'
import type { Tags } from '../../core/basics/tags'
import { capitalised } from '../../core/basics/words'
import { say } from '../../core/engine/narrate'
import { askOnce, context, emit, now } from '../../core/engine/rule'
import type { Rule } from '../../core/engine/steps'
import type { World } from '../../core/world/world'
import { effectBonuses } from '../../effects/modifiers'
import type { Attack } from '../../notation/attacks'
import { defencesOf } from '../../resolver/defences'
import { weaponTag } from '../../resolver/granted'
import { isNatural, listedWeapon, weaponKey, type Weapon } from '../notation/weapons'
import type { Character } from '../sheet/sheet'

/** By the words in its name. */
const QUALITIES: Record<string, RegExp> = {
  magic: /(^|\s)\+\d/,
  masterwork: /\b(mwk|masterwork|adamantine|mithr[ai]l)\b/,
  silver: /silver|mithr[ai]l|(^|\s)\+[3-9]/,
  'cold iron': /cold iron|(^|\s)\+[3-9]/,
  adamantine: /adamantine|(^|\s)\+[4-9]/,
  good: /\bholy|(^|\s)\+[5-9]/,
  evil: /\bunholy|(^|\s)\+[5-9]/,
  lawful: /axiomatic|(^|\s)\+[5-9]/,
  chaotic: /anarchic|(^|\s)\+[5-9]/,
  epic: /(^|\s)\+[6-9]/,
  keen: /\bkeen\b/,
  'ghost touch': /ghost[ -]touch/,
  splash: /\bbombs?\b|alchemist['’]s fire|acid flask|holy water/,
  'holy water': /\bholy water/,
  bow: /bows?\b/,
  projectile: /bows?\b|\bsling|blowgun|pistol|musket/,
  rock: /\b(rock|boulder)s?\b/,
}

const readName = memo(({ name }: Attack) => ({ key: weaponKey(name), listed: listedWeapon(name) }))

/** From the list of weapons, or as the GM once said. */
export function weaponOf(world: World, attack: Attack): Weapon | undefined {
  const { weapons = {} } = world.ruleData
  const { key, listed } = readName(attack)
  return Object.hasOwn(weapons, key) ? weapons[key] : listed
}

/** Its blows carry a creature's own alignment. Its natural weapons are magic or epic if its DR is. */
export function weaponTags(world: World, attacker: Character, attack: Attack): Tags {
  const { id, sheet } = attacker
  const words = attack.name.toLowerCase()
  const weapon = weaponOf(world, attack)
  const natural =
    isNatural(weapon) ||
    attack.automatic ||
    (attack.touch && !weapon) ||
    /\bunarmed|\bfist|flurry/.test(words)
  const form = natural ? 'natural' : 'manufactured'
  const enchanted = effectBonuses(
    world,
    id,
    ['damage'],
    [form, attack.kind, weaponTag(attack.name), ...(weapon?.kinds ?? [])],
  ).some(({ type }) => type === 'enhancement')
  const tags = [
    attack.kind,
    form,
    ...(weapon?.kinds ?? []),
    ...(attack.adds?.tags ?? []),
    ...(/(?<=^|\s)\+\d\b/.exec(words) ?? []),
    ...Object.keys(QUALITIES).filter((quality) => QUALITIES[quality]?.test(words)),
    ...(sheet.creatureType.toLowerCase().match(/\b(good|evil|lawful|chaotic|incorporeal)\b/g) ?? []),
    ...(enchanted || (natural && /magic|epic/i.test(sheet.dr)) ? ['magic'] : []),
    ...(natural && /epic/i.test(sheet.dr) ? ['epic'] : []),
  ]
  return [...new Set(enchantedTags(world, id, attack, tags))]
}

/** A weapon that is not listed is asked about once, when its kind of damage first matters. */
export function* needWeaponKind(attacker: Character, attack: Attack, target: Character): Rule {
  const present = yield* context()
  const { world } = present
  if (weaponOf(world, attack)?.kinds.length || attack.damageType || attack.touch || attack.automatic) return
  const matters = defencesOf(present, target).some(({ against, unless = [] }) =>
    [...against, ...unless].some((tag) => weaponType.options.some((kind) => tag.includes(kind))),
  )
  if (!matters) return
  const picked = yield* askOnce(
    {
      who: attacker.id,
      purpose: 'weapon kind',
      lacking: `Damage type of “${attack.name}”`,
      label: `What damage does “${attack.name}” deal?`,
    },
    {
      type: 'many',
      options: weaponType.options.map((value) => ({ value, label: capitalised(value) })),
      suggested: [],
    },
  )
  const kinds = weaponType.options.filter((kind) => picked.includes(kind))
  if (kinds.length === 0)
    return yield* say(`“${attack.name}” counts as neither bludgeoning, piercing nor slashing`, {
      who: attacker.id,
      tone: 'warn',
      audience: 'gm',
    })
  yield* describeWeapon(attack, { kinds })
}

/** Keeps what the GM says of a weapon for the whole campaign. */
export function* describeWeapon(attack: Attack, facts: Partial<Weapon>): Rule {
  const world = yield* now()
  const described = { kinds: [], ...weaponOf(world, attack), ...facts }
  yield* emit({
    type: 'rule-data-changed',
    set: { weapons: { ...world.ruleData.weapons, [weaponKey(attack.name)]: described } },
  })
}
