import { zip } from './zip'

const SCORES = Object.entries({
  Strength: 10,
  Dexterity: 14,
  Constitution: 12,
  Intelligence: 18,
  Wisdom: 13,
  Charisma: 8,
})

export const MIRA = {
  name: 'Mira',
  level: 2,
  str: 10,
  dex: 14,
  con: 12,
  int: 18,
  wis: 13,
  cha: 8,
  maxHp: 19,
  initiative: 2,
  fort: 5,
  ref: 4,
  will: -1,
}

export const STAT_BLOCK = `Mira CR 1
XP 400
Female human fighter 1 / ranger 1
NG Medium humanoid (human)
Init +2; Senses Perception +5
DEFENSE
AC 18, touch 12, flat-footed 16 (+6 armor, +2 Dex)
hp 19 (2d10+4)
Fort +5, Ref +4, Will –1; +2 vs. fear
STATISTICS
Str 10, Dex 14, Con 12, Int 18, Wis 13, Cha 8
Feats Dodge, Extend Spell, Toughness[B]
Combat Gear scroll of shield, potion of hide from animals; Other Gear +1 chainmail, heavy steel shield, 12 gp
`

export const HERO_LAB = `<?xml version="1.0" encoding="UTF-8"?>
<document><public><program name="Hero Lab"><programinfo>Pathfinder</programinfo></program>
<character name="Mira " playername="Sam" role="npc">
<minions><character name="Soot" role="pc"><classes level="0"/><health hitdice="1d8" hitpoints="4" currenthp="4"/></character></minions>
<classes level="2"><class name="Wizard (Scroll Scholar)" level="2"/></classes>
<health hitpoints="19" currenthp="11"/><initiative total="+2"/><personal age="31"/>
<attributes>${SCORES.map(([name, score]) => `<attribute name="${name}"><attrvalue text="7/${score}" base="7" modified="${score}"/></attribute>`).join('')}</attributes>
<saves><save abbr="Fort" save="+5"/><save abbr="Ref" save="+4"/><save abbr="Will" save="-1"/></saves>
<defenses><armor name="Natural armor" equipped="yes" natural="yes"/><armor name="Full plate"/>
<armor name="Buckler" equipped="yes"/><armor name="Scale mail" equipped="yes"/></defenses>
<feats><feat name="Dodge" categorytext="Combat"/><feat name="Odd Spell" categorytext="Metamagic"/></feats>
</character></public></document>`

export function portfolio(game = 'pathfinder') {
  return zip({
    'index.xml': `<document signature="Portfolio Index"><game folder="${game}"/><characters><character name="Mira"><statblocks>
      <statblock format="text" folder="text" filename="1.txt"/><statblock format="xml" folder="xml" filename="1.xml"/>
      </statblocks></character></characters></document>`,
    'xml/1.xml': HERO_LAB,
    'herolab/lead1.xml': '<document/>',
  })
}

export const OLD_PORTFOLIO = `<?xml version="1.0" encoding="ISO-8859-1"?>
<document signature="Hero Lab Portfolio"><game folder="pathfinder"/><portfolio>
<hero heroname="Mira d&#146;Été" playername="Zoë"><statblock>${STAT_BLOCK.replace('–', '&#150;')}</statblock>
<pick><minion heroname="Unused"><statblock>A trademark line.</statblock></minion>
<minion heroname="Soot"><statblock>SOOT\nInit +2\nhp 4 (1d8)</statblock></minion></pick></hero></portfolio></document>`

export const PCGEN = `<character><basics><name>Mira</name><playername>Sam</playername>
<classes><class><name>Wizard</name><level>2</level></class><levels_total>2</levels_total></classes></basics>
<abilities>${SCORES.map(([name, score]) => `<ability><name><short>${name.slice(0, 3).toUpperCase()}</short></name><base>7</base><score>${score}</score></ability>`).join('')}</abilities>
<hit_points><points>19</points></hit_points><initiative><total>+2</total></initiative>
<saving_throws>${Object.entries({ fortitude: '+5', reflex: '+4', will: '-1' })
  .map(
    ([name, total]) =>
      `<saving_throw><name><long>${name}</long></name><total>${total}</total></saving_throw>`,
  )
  .join('')}</saving_throws>
<protection><armor><name>Full Plate</name></armor><armor><name>*Beetle Shell</name><type>Medium</type><spellfail>20</spellfail></armor>
<shield><name>*Heavy Shield</name><type>Light</type><spellfail>15</spellfail></shield></protection>
<feats><feat><name>Still Spell</name><type>METAMAGIC</type></feat></feats></character>`

export const GROUNDS_SHEET = `<holder name="sam" owner="true"/><name type="string">Mira</name><level>2</level>
<classes><id-00007><name>Wizard</name><level>2</level></id-00007></classes>
<abilities>${SCORES.map(([name, score]) => `<${name.toLowerCase()}><score>${score}</score></${name.toLowerCase()}>`).join('')}</abilities>
<hp><total>19</total><wounds>4</wounds></hp><initiative><total>2</total></initiative>
<saves><fortitude><total>5</total></fortitude><reflex><total>4</total></reflex><will><total>-1</total></will></saves>
<inventorylist><id-1><name>Full plate</name><type>Armor</type><subtype>Heavy</subtype><carried>1</carried><count>1</count></id-1>
<id-2><name>Silk coat</name><type>Armor</type><subtype>Light</subtype><spellfailure>10</spellfailure><carried>2</carried></id-2></inventorylist>
<featlist><id-1><value>Silent Spell</value></id-1></featlist>`

export const GROUNDS = `<root version="4"><character>${GROUNDS_SHEET}</character></root>`

export function actor(items: object[] = [], system: object = {}) {
  const abilities = Object.fromEntries(
    ['str', 'dex', 'con', 'int', 'wis', 'cha'].map((key) => [key, { value: 10 }]),
  )
  return {
    name: 'Mira',
    type: 'character',
    _stats: { systemId: 'pf1' },
    system: { abilities, ...system },
    items,
  }
}

export function change(target: string, formula: string, type = 'untyped', extra: object = {}) {
  return { name: 'Charm', type: 'feat', system: { changes: [{ target, formula, type }], ...extra } }
}

export const WIZARD = {
  name: 'Wizard',
  type: 'class',
  system: {
    level: 4,
    hp: 18,
    subType: 'base',
    fc: { hp: { value: 2 } },
    savingThrows: { will: { value: 'high' } },
  },
}
