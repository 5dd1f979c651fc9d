import { describe, expect, test } from 'vitest'
import { actor, change, GROUNDS, HERO_LAB, PCGEN, STAT_BLOCK, WIZARD } from './samples'
import { read, values } from './support'

describe('a Foundry actor', () => {
  const BRUTE = {
    name: 'Magical Beast',
    type: 'class',
    system: { level: 6, hp: 33, hd: 10, bab: 'high', subType: 'racial' },
  }
  const strike = (name, subType, action, system = {}) => ({
    name,
    type: 'attack',
    system: {
      subType,
      ...system,
      actions: [{ actionType: 'mwak', ability: { attack: 'str', damage: 'str' }, ...action }],
    },
  })
  const dice = (...formulas) => ({ damage: { parts: formulas.map((formula) => ({ formula })) } })
  const one = async (items, system = {}) =>
    (
      await values(JSON.stringify(actor([BRUTE, change('str', '8'), change('dex', '6'), ...items], system)))
    )[0]

  test('has its armour class and manoeuvres added up', async () => {
    const armor = {
      name: 'Hide',
      type: 'equipment',
      system: { subType: 'armor', armor: { value: 4, enh: 1, dex: 2 } },
    }
    const items = [armor, change('aac', '4', 'base'), change('ac', '1', 'dodge'), change('skill.per', '2')]
    expect(
      await one(items, {
        traits: { size: 'lg' },
        attributes: { naturalAC: 3 },
        skills: { per: { rank: 4 } },
      }),
    ).toMatchObject({
      ac: 20,
      touchAc: 12,
      flatFootedAc: 17,
      acParts: '+5 armor, +2 Dex, +3 natural, -1 size, +1 dodge',
      cmb: 11,
      cmd: 25,
      perception: 6,
      hitDice: '6d10',
      creatureType: 'magical beast',
    })
  })

  test.each([
    [
      strike(
        'Maul',
        'weapon',
        { ...dice('sizeRoll(1, 8, @size)'), extraAttacks: { type: 'standard' } },
        { enh: 1, held: '2h' },
      ),
      'Maul +10/+5 (2d6+7)',
    ],
    [
      strike('Claw', 'natural', {
        ...dice('1d4'),
        extraAttacks: { type: 'custom', formula: { count: '1' } },
      }),
      '2 Claw +9 (1d4+4)',
    ],
    [
      strike('Tail', 'natural', {
        ...dice('1d6'),
        naturalAttack: { primaryAttack: false },
        effectNotes: ['plus trip'],
      }),
      'Tail +4 (1d6+2 plus trip)',
    ],
    [
      strike('Swarm Attack', 'natural', { ...dice('(ceil(@attributes.hd.total / 5))d6'), ability: {} }),
      'swarm (2d6)',
    ],
    [
      {
        name: 'Brand',
        type: 'attack',
        system: {
          actionType: 'mwak',
          attackBonus: '2',
          ability: { critRange: '19', critMult: 3 },
          damage: {
            parts: [
              ['1d6+1', 'S'],
              ['1d4', 'Fire'],
            ],
          },
          attackParts: [['-5', 'Second']],
        },
      },
      'Brand +7/+2 (1d6+1/19-20/x3 plus 1d4 fire)',
    ],
  ])('has its attacks written out (%#)', async (item, melee) => {
    expect(await one([item], { traits: { size: 'lg' } })).toMatchObject({ melee })
  })

  test.each([
    {
      dr: '5/cold iron and good',
      eres: 'electricity 10',
      di: { value: ['fire'], custom: 'Poison' },
      dv: { value: ['cold'] },
    },
    {
      dr: { value: [{ amount: 5, operator: false, types: ['coldIron', 'good'] }] },
      eres: { value: [{ amount: 10, operator: true, types: ['electric', ''] }] },
      di: ['fire'],
      ci: ['poison'],
      dv: ['cold'],
    },
  ])('has its defences read in either layout', async (traits) => {
    const system = {
      traits: { ...traits, regen: '5 (acid)', fastHealing: '2' },
      details: { cr: { base: 0.3375 } },
      attributes: { sr: { formula: '11 + @attributes.hd.total' } },
    }
    expect(await one([], system)).toMatchObject({
      dr: '5/cold iron and good',
      resist: 'electricity 10',
      immune: 'fire, poison',
      vulnerable: 'cold',
      regeneration: '5 (acid)',
      fastHealing: 2,
      sr: 17,
      cr: '1/3',
    })
  })
})

test('a Hero Lab character keeps its fighting statistics, with the weapon in hand first', async () => {
  const parts = `<challengerating text="CR 1/2"/><types><type name="Fey" active="yes"/></types><subtypes><subtype name="Cold"/></subtypes>
    <armorclass ac="15" touch="12" flatfooted="13" fromarmor="+3" fromdexterity="+2" fromsize=""/><maneuvers cmb="+1" cmd="13"/>
    <skills><skill name="Perception" value="4"/></skills><damagereduction><special name="Damage Reduction (2/cold iron)"/></damagereduction>
    <resistances><special name="Energy Resistance, Acid (5)"/><special name="Spell Resistance (12)"/></resistances>
    <immunities><special name="Immunity to Cold"/></immunities><weaknesses><special name="Vulnerability to Fire"/></weaknesses>
    <melee><weapon name="Dagger" categorytext="Melee Weapon, Thrown Weapon" attack="+1" damage="1d4" crit="19-20/×2"><rangedattack attack="+3"/></weapon>
    <weapon name="Claw x2" useradded="no" attack="+1 x2" damage="1d3" crit="×2"/>
    <weapon name="Pick, Heavy" attack="+6/+1" damage="1d6" crit="20/x4" equipped="mainhand"/></melee>`
  expect((await values(HERO_LAB.replace('<feats>', `${parts}<feats>`)))[0]).toMatchObject({
    cr: '1/2',
    creatureType: 'fey (cold)',
    ac: 15,
    touchAc: 12,
    flatFootedAc: 13,
    acParts: '+3 armor, +2 Dex',
    cmb: 1,
    cmd: 13,
    perception: 4,
    dr: '2/cold iron',
    resist: 'acid 5',
    sr: 12,
    immune: 'cold',
    vulnerable: 'fire',
    melee: 'Heavy Pick +6/+1 (1d6/x4) or 2 Claw +1 (1d3) or Dagger +1 (1d4/19-20)',
    ranged: 'Dagger +3 (1d4/19-20)',
  })
})

test('a PCGen character keeps its fighting statistics', async () => {
  const range = (feet, bonus) =>
    `<range><distance>${feet} ft.</distance><to_hit>${bonus}</to_hit><damage>1d8</damage></range>`
  const parts = `<armor_class><total>14</total><touch>12</touch><flat>12</flat><natural>2</natural><stat_mod>2</stat_mod><spell_resistance>0</spell_resistance></armor_class>
    <ability_objects><ability_object><name>Immunity to Poison</name></ability_object></ability_objects>
    <weapons><weapon><common><name><short>*Talons</short></name><category>Natural-Natural,Melee</category></common><simple><to_hit>+3/+3</to_hit><damage>1d4</damage></simple></weapon>
    <weapon><common><name><short>Longbow</short></name><category>Martial-Ranged</category><critical><range>20</range><multiplier>3</multiplier></critical></common>
    <ranges>${range(30, '+5')}${range(100, '+4')}</ranges></weapon></weapons>`
  expect(await values(PCGEN.replace('<feats>', `${parts}<feats>`))).toMatchObject([
    {
      ac: 14,
      acParts: '+2 Dex, +2 natural',
      immune: 'poison',
      melee: '2 Talons +3 (1d4)',
      ranged: 'Longbow +4 (1d8/x3)',
    },
  ])
})

test('a Fantasy Grounds character keeps its fighting statistics, in the old layout and the new', async () => {
  const parts = `<ac><totals><general>13</general><touch>12</touch><flatfooted>11</flatfooted><cmd>14</cmd></totals></ac>
    <attackbonus><grapple><total>1</total></grapple></attackbonus><weaponlist>
    <id-1><name>Maul</name><type>0</type><attacks>2</attacks><attack1>6</attack1><attack2>1</attack2><attack3>-4</attack3><damagedice>d6,d6</damagedice><damagetotalbonus>1</damagetotalbonus><critatkrange>19</critatkrange></id-1>
    <id-2><name>Dart</name><type>1</type><attacks>1</attacks><attack1>3</attack1><damagelist><id-1><dice>d4</dice><stat>dexterity</stat><bonus>1</bonus><critmult>3</critmult></id-1>
    <id-2><dice>d6</dice><type>cold</type></id-2></damagelist></id-2></weaponlist>`
  expect(await values(GROUNDS.replace('<featlist>', `${parts}<featlist>`))).toMatchObject([
    {
      ac: 13,
      cmb: 1,
      cmd: 14,
      melee: 'Maul +6/+1 (2d6+1/19-20)',
      ranged: 'Dart +3 (1d4+3/x3 plus 1d6 cold)',
    },
  ])
})

describe('a spreadsheet', () => {
  test('has columns for a fight', async () => {
    const input = `Name,CR,Type,Armor class,Attacks,Damage reduction,Immunities,CMB,HP
      Mudling,0.5,ooze,17/12/15,2 slams +3 (1d4),5/-,acid,+2 (+6 grapple),"1,020"`
    expect(await values(input)).toEqual([
      {
        name: 'Mudling',
        cr: '1/2',
        creatureType: 'ooze',
        ac: 17,
        touchAc: 12,
        flatFootedAc: 15,
        melee: '2 slams +3 (1d4)',
        dr: '5/-',
        immune: 'acid',
        cmb: 2,
        cmbManeuvers: '+6 grapple',
        maxHp: 1020,
      },
    ])
  })

  test('is told when its CR has become a date', async () => {
    await expect(read('Name,CR\nMudling,2-Jan')).rejects.toThrow('CR "2-Jan" is a date')
  })
})

test.each([
  ['a stat block with a CR', STAT_BLOCK, true],
  ['a stat block with a class and no CR', STAT_BLOCK.replace(' CR 1', ''), false],
  ['a Foundry NPC', JSON.stringify({ ...actor([WIZARD]), type: 'npc' }), true],
  ['a Foundry character', JSON.stringify(actor([WIZARD])), false],
  ['a player’s character that Hero Lab calls an NPC', HERO_LAB, false],
  ['a PCGen dragon', PCGEN.replace('<classes>', '<type>Dragon</type><classes>'), true],
  ['a row with a CR', 'Name,CR\nMudling,2', true],
  ['a row with a CR and a player', 'Name,CR,Player\nMira,2,Sam', false],
])('a monster is told from a player’s character: %s', async (_, input, monster) => {
  expect((await read(input)).drafts[0].monster).toBe(monster)
})
