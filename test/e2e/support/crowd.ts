const effect = (label, targets, lasts, more = {}) => ({ type: 'add-effect', label, targets, lasts, ...more })

const PARTY = ['Maeve Thorne', 'Oren Vale', 'Ilse Søndergård', 'Tobin Reed', 'Éowa of the Fens']

const pathfinder = {
  level: 5,
  str: 12,
  dex: 14,
  con: 14,
  int: 16,
  wis: 12,
  cha: 10,
  fort: 4,
  ref: 3,
  will: 5,
  ac: 15,
}
const redAge = { level: 5, vigor: 12, dexterity: 13, wits: 15, spirit: 16 }

/** No caster is hurt or hindered, so that no roll can raise a question. */
const OWN = {
  Rocksfall: {
    sheets: ['Mystic', 'Herbalist', 'Manifest', 'Soldier', 'Scout'].map((name, place) => ({
      ...pathfinder,
      class: name,
      ...(place < 3 ? { source: 6, fos: 12 } : { armor: 'Chain shirt' }),
    })),
    harms: ['Shaken', 'Sickened', 'Entangled', 'Prone'],
  },
  'Red Age': {
    sheets: ['Sorcerer', 'Theurge', 'Malison', '', ''].map((tradition) => ({
      ...redAge,
      ...(tradition && { tradition, instruments: 'Implement: ash staff, Raiment, Patron' }),
    })),
    harms: ['Deafened', 'Stunned', 'Frightened', 'Blinded'],
  },
}

/** A real fight: five characters, one of them down, twelve monsters and a dozen effects. */
export async function crowdedTable(gm, system) {
  const page = await gm.newCampaign(system, 'The Sunken Road')
  const { sheets, harms } = OWN[system]
  const commands = [
    ...PARTY.map((name, place) => ({ type: 'add-character', name, values: { ...sheets[place], maxHp: 28 } })),
    { type: 'prepare-fight', name: 'The barrow under the toll house' },
    { type: 'add-npcs', name: '6 × Ghoul', maxHp: 13, initiative: 14 },
    { type: 'add-npcs', name: '3 × Skeleton archer', maxHp: 6, initiative: 9 },
    { type: 'add-npcs', name: '2 × Troll', maxHp: 63, initiative: 4 },
    { type: 'add-npcs', name: 'Veyra the Necromancer', maxHp: 38, initiative: 18, hidden: true },
    ...PARTY.map((who, place) => ({ type: 'set-initiative', who, initiative: 22 - 5 * place })),
    { type: 'start-fight' },
    effect('Quickened step', PARTY, '5 rounds'),
    effect('Blessing of the road', PARTY, '6 minutes'),
    effect('Ward against the grave', [PARTY[1]], '1 hour'),
    effect('Stoneskin', ['Veyra'], '50 minutes'),
    effect('Hag curse', [PARTY[2]], undefined, { private: true }),
    effect('Choking fog', [], '3 minutes'),
    effect(harms[0], [PARTY[4], 'Ghoul 1'], '2 rounds'),
    effect(harms[1], [PARTY[3], 'Troll 1'], '4 rounds'),
    effect(harms[2], ['Ghoul 4'], '1 minute'),
    effect(harms[3], [PARTY[3]], undefined),
    { type: 'damage', targets: ['Ghoul 2', 'Ghoul 3', 'Skeleton archer 1'], amount: 40 },
    { type: 'next-turn' },
    { type: 'next-turn' },
    // Past 0, Red Age rolls against a Wound, and a failure would leave a question open.
    { type: 'damage', targets: [PARTY[4]], amount: system === 'Red Age' ? 28 : 30 },
    { type: 'next-turn' },
    { type: 'damage', targets: ['Troll 2'], amount: '3d6+4' },
  ]
  for (const command of commands) await gm.act(command, { override: true })
  return page
}
