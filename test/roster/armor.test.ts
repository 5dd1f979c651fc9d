import { expect, test } from 'vitest'
import {
  ARMOR_NAMES,
  armorFailure,
  SHIELD_NAMES,
  shieldFailure,
} from '../../src-main/rules/pathfinder/sheet/armor'

test.each([
  ['', 0],
  ['Studded leather', 0],
  ['Chain shirt', 0],
  ['Hide', 20],
  ['Scale mail', 25],
  ['Mwk breastplate', 25],
  ['+2 chain mail', 30],
  ['Banded mail', 35],
  ['Full plate', 35],
  ['Splint mail', 40],
  ['Half Plate', 40],
  ['Mithral breastplate', 0],
  ['Mithral full plate', 25],
  ['Dragonhide full plate', 35],
  ['Beetle shell', null],
])('armour %j fails %s percent of spells', (name, percent) => {
  expect(armorFailure(name)).toBe(percent)
})

test.each([
  ['None', 0],
  ['Buckler', 5],
  ['Shield, light wooden', 5],
  ['Heavy shield', 15],
  ['Tower shield', 50],
  ['Mithral heavy shield', 5],
  ['+1 tower shield of light fortification', 50],
  ['Heavy fortification light steel shield', 5],
  ['Small heavy wooden shield', 15],
  ['Large steel shield', 15],
  ['Pot lid', null],
])('shield %j adds %s', (name, percent) => {
  expect(shieldFailure(name)).toBe(percent)
})

test('every name offered in a picker is known', () => {
  expect([...ARMOR_NAMES.map(armorFailure), ...SHIELD_NAMES.map(shieldFailure)]).not.toContain(null)
})
