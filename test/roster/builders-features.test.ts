import { expect, test } from 'vitest'
import { rosterTemplate, writeRosterCsv } from '../../src-main/roster/own'
import { actor, GROUNDS, HERO_LAB, OLD_PORTFOLIO, PCGEN, STAT_BLOCK, WIZARD } from './samples'
import { read, values } from './support'

const first = async (input) => (await values(typeof input === 'string' ? input : JSON.stringify(input)))[0]
const item = (type, name, system = {}) => ({ name, type, system })

test('a Foundry actor keeps what it is and can do', async () => {
  const spell = (name, level, system) => item('spell', name, { level, spellbook: 'primary', ...system })
  const will = { actions: [{ save: { type: 'will' } }] }
  const items = [
    { ...WIZARD, system: { ...WIZARD.system, classSkills: { ste: true } } },
    item('equipment', 'Studded coat', { subType: 'armor', masterwork: true, armor: { value: 3, acp: 2 } }),
    item('feat', 'Power Attack'),
    item('feat', 'Evasion', { subType: 'classFeat' }),
    item('feat', 'Wail', {
      subType: 'racial',
      abilityType: 'su',
      description: { value: '<p>Foes are @UUID[x.y]{shaken} &amp; slow.</p><p>Once a day.</p>' },
      contextNotes: [{ target: 'will', text: '+[[1 + 1]] vs. fear' }],
    }),
    item('attack', 'Special Attack: Gaze (2d6, Dc 14)'),
    spell('Hold Person, Mass', 7, { preparation: { max: 2 }, ...will }),
    spell('Shield', 1, { preparation: { max: 1 } }),
    spell('Left in the Book', 1, {}),
    spell('Daze', 0, { spellbook: 'spelllike', atWill: true, ...will }),
    spell('Blur', 2, { spellbook: 'spelllike', preparation: { max: 3 } }),
  ]
  const system = {
    details: { alignment: 'tn', xp: { value: 9000 } },
    traits: { size: 'sm', senses: { dv: 60, ll: { enabled: true }, sc: { value: 0 } } },
    skills: { ste: { rank: 2 }, crf: { subSkills: { crf1: { name: 'traps', rank: 1 } } } },
    attributes: {
      speed: { land: { base: 20 }, fly: { base: 40, maneuverability: 'good' } },
      spells: { spellbooks: { primary: { class: 'wizard', spellPreparationMode: 'prepared' } } },
    },
  }
  expect(await first(actor(items, system))).toMatchObject({
    alignment: 'N',
    size: 'Small',
    xp: 9000,
    bab: 2,
    speed: '20 ft., fly 40 ft. (good)',
    senses: 'darkvision 60 ft., low-light vision',
    defensive: 'Evasion',
    saveBonuses: '+2 Will vs. fear',
    feats: 'Power Attack',
    skills:
      'Acrobatics -1, Climb -1, Craft (traps) +1, Escape Artist -1, Fly +5, Ride -1, Stealth +8, Swim -1',
    specialAttacks: 'Gaze (2d6, DC 14)',
    specialAbilities: 'Wail (Su) Foes are shaken & slow. Once a day.',
    spellLikeAbilities: 'Spell-Like Abilities (CL 4th)\nAt will—daze (DC 10)\n3/day—blur',
    spellList: 'Wizard Spells Prepared (CL 4th)\n7th—mass hold person (2, DC 17)\n1st—shield',
  })
})

test.each([
  ['npc', {}, '1'],
  ['npc', { cr: { base: 0 } }, undefined],
  ['character', {}, undefined],
])('a Foundry %s with the details %j has CR %s', async (type, details, cr) => {
  expect((await first({ ...actor([WIZARD], { details }), type })).cr).toBe(cr)
})

test('an actor is read from inside a chat’s code fence', async () => {
  expect(await first(`\`\`\`json\n${JSON.stringify(actor([WIZARD]))}\n\`\`\`\n`)).toMatchObject({ level: 4 })
})

const heroLab = (parts) => HERO_LAB.replace('<feats>', `${parts}<feats>`)

test('a Hero Lab character keeps what it is and can do', async () => {
  const parts = `<size name="Large"><reach value="10"/></size><xp total="3300"/>
    <movement><speed value="30"/><special name="Flight (60 feet, Good)"/></movement>
    <senses><special name="Darkvision (60 feet)"/></senses>
    <defensive><special name="Fast Healing 2 (Ex)"/><special name="Evasion (Ex)"/></defensive>
    <attack baseattack="+6/+1"><special name="Spit (DC 13) (Su)"><description>It stings.\nA lot.</description></special></attack>
    <otherspecials><special name="+2 to saves vs poison"/></otherspecials>
    <maneuvers cmb="+5" cmd="17"><maneuvertype name="Trip" cmb="+7" cmd="21"/><maneuvertype name="Drag" cmb="+5" cmd="17"/></maneuvers>
    <skills><skill name="Heal" ranks="2" attrbonus="1" value="6"/><skill name="Bluff" ranks="0" attrbonus="1" value="1"/></skills>
    <spelllike><special name="Darkness (1/day) (Sp)"/><special name="Light (At will) (Sp)"/></spelllike>
    <spellsknown><spell name="Sleep" level="1" class="Bard" casterlevel="2" dc="14" save="Will negates"/>
    <spell name="Summon Monster I" level="1" class="Bard" casterlevel="2" dc="14" save="none"/></spellsknown>
    <spellclasses><spellclass name="Bard"><spelllevel level="1" maxcasts="3"/></spellclass></spellclasses>`
  expect(await first(heroLab(parts))).toMatchObject({
    size: 'Large',
    reach: '10 ft.',
    xp: 3300,
    bab: 6,
    speed: '30 ft., fly 60 ft. (good)',
    senses: 'Darkvision (60 feet)',
    defensive: 'Evasion',
    fastHealing: 2,
    saveBonuses: '+2 vs poison',
    cmbManeuvers: '+7 trip',
    cmdManeuvers: '21 vs. trip',
    feats: 'Dodge, Odd Spell',
    skills: 'Heal +6',
    specialAttacks: 'Spit (DC 13)',
    specialAbilities: 'Spit (DC 13) (Su) It stings. A lot.',
    spellLikeAbilities: 'Spell-Like Abilities\nAt will—light\n1/day—darkness',
    spellList: 'Bard Spells Known (CL 2nd)\n1st (3/day)—sleep (DC 14), summon monster I',
  })
})

test('abilities too long for the sheet are cut, with a warning, and the character comes in', async () => {
  const saga = `<attack><special name="Saga (Su)"><description>${'On and on. '.repeat(2000)}</description></special></attack>`
  const { drafts, warnings } = await read(heroLab(saga))
  expect(drafts[0].fields.specialAbilities.value).toHaveLength(20_000)
  expect(warnings).toContain('Mira: only the first 20,000 letters of Special abilities are kept.')
})

test('the spells of an old Hero Lab portfolio are listed as a book lists them', async () => {
  const spells = `Spell-Like Abilities Light (At will), Blur (2/day)
Cleric Spells Prepared (CL 3):
2 (2/day) Restoration, Lesser, Hold Person (DC 15)
STATISTICS`
  expect(await first(OLD_PORTFOLIO.replace('STATISTICS', spells))).toMatchObject({
    spellLikeAbilities: 'Spell-Like Abilities\nAt will—light\n2/day—blur',
    spellList: 'Cleric Spells Prepared (CL 3)\n2nd (2/day)—Lesser Restoration, Hold Person (DC 15)',
  })
})

test('a PCGen character keeps what it is and can do', async () => {
  const spell = (name, times) =>
    `<spell><name>${name}</name><times_memorized>${times}</times_memorized><casterlevel>3</casterlevel><dc>15</dc><saveinfo>Fortitude half</saveinfo></spell>`
  const cleric = (spells) =>
    `<class spelllistclass="Cleric"><level number="2" known="0">${spells}</level></class>`
  const input = PCGEN.replace(
    '</basics>',
    `<size><long>Medium</long></size><move><all>Walk 20 ft., Swim 30 ft.</all></move></basics>
    <skills><skill><name>Heal</name><ranks>1.0</ranks><skill_mod>5</skill_mod></skill></skills>
    <ability_objects><ability_object><name>Crush</name><type>SPECIALATTACK.EXTRAORDINARY</type><description>It lands.</description></ability_object>
    <ability_object><name>Bonus Hit Point</name><type>FAVOREDCLASSBONUS</type></ability_object></ability_objects>
    <spells><spells_innate><racial_innate>${spell('Stinking Cloud', 1)}</racial_innate></spells_innate>
    <known_spells>${cleric(spell('Unprepared', 1))}</known_spells>
    <memorized_spells><spellbook>${cleric(spell('Shout (Greater)', 2))}</spellbook></memorized_spells></spells>`,
  )
  const mira = await first(input)
  expect(mira).toMatchObject({
    size: 'Medium',
    speed: '20 ft., swim 30 ft.',
    feats: 'Still Spell',
    skills: 'Heal +5',
    specialAttacks: 'Crush',
    specialAbilities: 'Crush (Ex) It lands.',
    spellLikeAbilities: 'Spell-Like Abilities (CL 3rd)\n1/day—stinking cloud (DC 15)',
    spellList: 'Cleric Spells Prepared (CL 3rd)\n2nd—greater shout (2, DC 15)',
  })
  expect(mira.specialQualities).toBeUndefined()
})

test('a Fantasy Grounds character keeps what it is and can do', async () => {
  const parts = `<size>Small</size><speed><final>20</final></speed>
    <skilllist><id-1><label>Knowledge</label><sublabel>Arcana</sublabel><ranks>2</ranks><total>9</total></id-1></skilllist>
    <specialabilitylist><id-1><name>Sneak Attack +1d6</name></id-1></specialabilitylist>
    <spellset><id-1><label>Wizard</label><cl>2</cl><dc><total>14</total></dc><levels><level1><level>1</level><spells>
    <id-1><name>Sleep</name><prepared>2</prepared><save>Will negates</save></id-1><id-2><name>Alarm</name><prepared>0</prepared></id-2>
    </spells></level1></levels></id-1></spellset>`
  expect(await first(GROUNDS.replace('<featlist>', `${parts}<featlist>`))).toMatchObject({
    size: 'Small',
    speed: '20 ft.',
    feats: 'Silent Spell',
    skills: 'Knowledge (Arcana) +9',
    specialAttacks: 'Sneak Attack +1d6',
    spellList: 'Wizard Spells Prepared (CL 2nd)\n1st—sleep (2, DC 15)',
  })
})

test('a spreadsheet has a column for each, and so have the template and the export', async () => {
  const ana = await first(`Name,Size,Speed,Will,Feats,Spells
Ana,sm,20.0,+5; +2 vs. fear,"Dodge\nMobility","Spells Known (CL 1st)\n1st (3/day)—sleep (DC 13)"`)
  expect(ana).toEqual({
    name: 'Ana',
    size: 'Small',
    speed: '20 ft.',
    will: 5,
    saveBonuses: '+2 vs. fear',
    feats: 'Dodge, Mobility',
    spellList: 'Spells Known (CL 1st)\n1st (3/day)—sleep (DC 13)',
  })
  expect(await first(writeRosterCsv([{ ...ana, kind: 'pc' }], 'rocksfall'))).toMatchObject(ana)
  expect(rosterTemplate('rocksfall')).toMatch(/Size,Speed,Reach,Senses,.*Feats,Skills,.*Special abilities/)
})

test('an export from before these fields gains them from its stat block', async () => {
  const characters = [{ name: 'Mira', will: 9, statBlock: STAT_BLOCK }]
  expect(
    await first({ format: 'wildsurge-roster', version: 1, rules: 'rocksfall', characters }),
  ).toMatchObject({
    will: 9,
    size: 'Medium',
    saveBonuses: '+2 vs. fear',
  })
})
