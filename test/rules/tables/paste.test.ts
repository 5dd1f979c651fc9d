import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Problem } from '../../../src-main/api/problem'
import { readPaste } from '../../../src-main/campaign/tables/paste'
import { checkDraft } from '../../../src-main/campaign/tables/draft'
import { redAge } from '../../../src-main/rules/red-age'
import { Game } from '../../support/game'
import { tableOf } from './build'

const read = (text) => readPaste(text, [tableOf('2B', 2, [1, 2])])
const rows = (text) => read(text).rows.map(({ range, text: words }) => `${range}|${words}`)

const CLEAN = ['1–5|Hair turns white', '6–95|[1d6] rats appear, squeaking', '96–100|A third eye']

test.each(
  Object.entries({
    lines: '01-05 Hair turns white\n06-95 [1d6] rats appear, squeaking\n96-00 A third eye',
    'en dashes and Windows line ends':
      '\ufeff01–05: Hair turns white\r\n\r\n06 — 95. [1d6] rats appear, squeaking\r\n96–00 – A third eye\r\n',
    'wrapped lines':
      'd100 Result\n1 to 5 Hair turns\nwhite\n6-95 [1d6] rats appear, squeaking\n96-100 A third eye',
    'ranges on lines of their own':
      '01-05\nHair turns white\n06-95\n[1d6] rats appear, squeaking\n96-00\nA third eye',
    'a wiki list':
      "* '''01-05''' Hair turns white\n* '''06-95:''' [[1d6]] rats appear, squeaking\n* 96-00 A [[Eyes|third eye]]",
    'a wiki table': `{| class="wikitable"\n! d% !! Result\n|-\n| 01&ndash;05 || Hair turns ''white''\n|-\n| style="width:5em" | 06-95 || [1d6] [[rats]] appear,<br />squeaking\n|-\n| 96-00 || A [[Eyes|third eye]]<ref>{{cite book|page=3}}</ref>\n|}\n[[Category:Tables]]`,
    'a wiki table with a cell to a line':
      '{|\n|-\n! Roll\n! Result\n|-\n! 1-5\n| Hair turns white\n|-\n|6-95\n|[1d6] rats appear,\nsqueaking\n|-\n|96-00\n|A third eye\n|}',
    Markdown:
      '| d100 | Result |\n|:--|---|\n| 01-05 | Hair turns **white** |\n| 06-95 | \\[1d6\\] *rats* appear, squeaking |\n| 96-00 | A [third eye](#eye) |',
    'spreadsheet cells':
      'Roll\tResult\n1-5\tHair turns white\n6-95\t"[1d6] rats appear,\nsqueaking"\n\t\n96-00\tA third eye\n',
    'from and to columns':
      'From\tTo\tResult\n1\t5\tHair turns white\n6\t95\t[1d6] rats appear, squeaking\n96\t0\tA third eye',
    'halves side by side':
      'd%\tResult\td%\tResult\n1-5\tHair turns white\t96-00\tA third eye\n6-95\t[1d6] rats appear, squeaking\t\t',
    CSV: 'Roll,Result\n1-5,Hair turns white\n6-95,"[1d6] rats appear, squeaking"\n96-00,A third eye',
    'CSV with a bare comma': '1-5,Hair turns white\n6-95,[1d6] rats appear, squeaking\n96-00,A third eye',
    'the roll last, in CSV':
      'Result,Roll\nHair turns white,1-5\n[1d6] rats appear, squeaking,6-95\nA third eye,96-00',
    'the roll last, in cells':
      'Hair turns white\t1-5\n[1d6] rats appear, squeaking\t6-95\nA third eye\t96-00',
    'from and to last':
      'Result;From;To\nHair turns white;1;5\n[1d6] rats appear, squeaking;6;95\nA third eye;96;100',
    'the roll last, in Markdown':
      '| Result | d% |\n|--|--|\n| Hair turns white | 1-5 |\n| [1d6] rats appear, squeaking | 6-95 |\n| A third eye | 96-00 |',
    semicolons: '1-5;Hair turns white\n6-95;[1d6] rats appear, squeaking\n96-00;A third eye',
  }),
)('%s give the same rows', (_form, text) => {
  expect(read(text).name).toBe('')
  expect(rows(text)).toEqual(CLEAN)
})

test.each([
  ['a plain list', 'Frogs\n3 rats, loud\n1d6 bats', ['|Frogs', '|3 rats, loud', '|1d6 bats']],
  [
    'a list whose items mostly begin with an amount',
    '3 rats\n12 bats\n2 frogs\nA cat',
    ['|3 rats', '|12 bats', '|2 frogs', '|A cat'],
  ],
  ['a list whose items end in an amount', 'Rats, 3\nBats, 12', ['|Rats, 3', '|Bats, 12']],
  ['results that are numbers', 'Gold,Roll\n50,1-3\n200,4-6', ['1–3|50', '4–6|200']],
  [
    'a footnote',
    'd6\tFind\n1–3\tOld rope*\n4–6\tA brass key\n* It snaps under 50 lb.',
    ['1–3|Old rope (It snaps under 50 lb.)', '4–6|A brass key'],
  ],
  [
    'a numbered footnote',
    'd4\tWeather\n1–2\tDrizzle1\n3–4\tFog\n1 Sleet in winter.',
    ['1–2|Drizzle (Sleet in winter.)', '3–4|Fog'],
  ],
  [
    'footnotes under plain lines',
    '1 Rope*\n2 Key**\n3 Fog1\n* Old, and\nfrayed\n** Brass\n1 Thick',
    ['1|Rope (Old, and frayed)', '2|Key (Brass)', '3|Fog (Thick)'],
  ],
  ['a footnote in CSV', '1,Rope†\n2,Key\n† Old, frayed', ['1|Rope (Old, frayed)', '2|Key']],
  ['a last row that wraps', '1\tRope\n2\tA brass\nkey', ['1|Rope', '2|A brass key']],
  ['a numbered wiki list', '# Frogs\n# 1 rat\n#Bats', ['|Frogs', '|1 rat', '|Bats']],
  ['Markdown that numbers itself', '1. Frogs\n1. Rats', ['1|Frogs', '2|Rats']],
  [
    'words that begin with a number',
    '1) 3 rats\n2 - 10 bats\n3. 2d6 frogs',
    ['1|3 rats', '2–10|bats', '3|2d6 frogs'],
  ],
  ['open ends', '3 or less Cold\n4-19 Mild\n20+ Hot', ['1–3|Cold', '4–19|Mild', '20+|Hot']],
  ['a name and an effect', '1\tGills\tBreathes water\n2\tClaws\t', ['1|Gills. Breathes water', '2|Claws']],
  ['a row that opens with a quotation', '1\t"Hello" it says\n2\tSilence', ['1|"Hello" it says', '2|Silence']],
  ['markup of no known kind, as text', '1 <script>x</script>\n2 a < b', ['1|<script>x</script>', '2|a < b']],
])('reads %s', (_name, text, expected) => {
  expect(rows(text)).toEqual(expected)
})

test.each([
  '== Omens ==\n* a\n* b',
  '## Omens\n1. a\n2. b',
  '# Omens\n1. a\n2. b',
  'Omens\nd2\tResult\n1\ta\n2\tb',
  '{|\n|+ Omens\n|-\n|1||a\n|-\n|2||b\n|}',
])('the heading of %j names the table', (text) => {
  expect(read(text)).toMatchObject({ name: 'Omens', rows: [{ text: 'a' }, { text: 'b' }] })
})

test.each([
  ['Roll twice', { table: '', times: 2 }],
  ['Roll twice more, ignoring this result.', { table: '', times: 2 }],
  ['Reroll.', { table: '', times: 1 }],
  ['Go to Table 2B', { table: '2B', times: 1 }],
  ['Roll twice on 2b.', { table: '2B', times: 2 }],
  ['Roll twice for every attack and keep the worse', undefined],
  ['Roll on the floor', undefined],
])('"%s" jumps: %j', (text, jump) => {
  expect(read(`1 Frogs\n2 ${text}`).rows[1].jump).toEqual(jump)
})

test('a note that no row refers to is left out, with a warning', () => {
  expect(read('1\tRope\n2\tKey\nSource: the old wiki')).toMatchObject({
    rows: [{ text: 'Rope' }, { text: 'Key' }],
    warnings: [expect.stringContaining('the old wiki')],
  })
})

test.each([
  ['2-6 Low\n7 Middling\n8-12 High', '2d6'],
  ['3-10 Low\n11-18 High', '3d6'],
  ['1d8 + 1d12\tResult\n2-10\tLow\n11-20\tHigh', 'd8+d12'],
  ['| 2d6 | Mood |\n|-|-|\n| 6 or less | Low |\n| 7-9 | Even |\n| 10+ | High |', '2d6'],
  ['{|\n! Mood !! Roll 2d4+1\n|-\n| Low || 3-5\n|-\n| High || 6-9\n|}', '2d4+1'],
  ['Loot of 2d6 goblins\n1-3 Rope\n4-6 Key', 6],
])('%j is rolled with %s', (text, die) => {
  const checked = checkDraft(new Game(redAge), { ...read(text), id: null, name: 'Mood' })
  expect(checked).toMatchObject({ problems: [], table: { die } })
})

test.each([
  [' \n', /no rows/],
  ['a\n'.repeat(1001), /at most 1,000 rows/],
  ['a'.repeat(4001), /at most 4,000 characters/],
  ['a'.repeat(500_001), /500,000 characters/],
])('refusal %# names its cause', (text, told) => {
  expect(() => read(text)).toThrow(told)
})

test('any scrap of markup gives rows or a clear refusal', () => {
  const scrap = fc.constantFrom(
    '{|',
    '|}',
    '|-',
    '|',
    '||',
    '!',
    '\n',
    '\n',
    '\t',
    '"',
    ',',
    '1',
    '2-5',
    '00',
    '–',
    '[[',
    ']]',
    '#',
    '*',
    ' ',
    'a',
    '==',
  )
  fc.assert(
    fc.property(fc.array(scrap, { maxLength: 30 }), (scraps) => {
      let outcome
      try {
        outcome = read(scraps.join('')).rows.length > 0
      } catch (error) {
        outcome = error instanceof Problem
      }
      expect(outcome).toBe(true)
    }),
    { seed: 3, numRuns: 2000 },
  )
})

const markdown = (mark, notes) =>
  `| d4 | Find |\n|---|---|\n| 1-2 | Rope${mark} |\n| 3-4 | A *brass* **key** |\n\n${notes}`
const wiki = (mark, notes, last = '') =>
  `{|\n! d4 !! Find\n|-\n| 1-2 || Rope${mark}\n|-\n| 3-4 || A ''brass'' key\n${last}|}\n${notes}\n[[Category:Tables]]`
const page = (mark, notes) => `d4\tFind\n1-2\tRope${mark}\n3-4\tA brass key\n${notes}`

test.each([
  markdown('[^1]', '[^1]: It is old'),
  markdown('[^age]', '[^age]: It is\n    old\n\nOther prose.'),
  markdown('[^1]', '[^1]: It is [[Age|old]]'),
  markdown('^[It is old]', ''),
  markdown('*', '* It is old'),
  markdown('**', '** It is old'),
  markdown('\\*', '\\* It is old'),
  markdown('\\*\\*', '_\\*\\* It is old_'),
  markdown('†', '*† It is old*'),
  markdown('<sup>1</sup>', '<sup>1</sup> It is old'),
  markdown('<sup>a</sup>', '<small><sup>a</sup>It is old</small>'),
  markdown('^1^', '^1^ It is old'),
  markdown('¹', '1. It is old'),
  markdown('[[1]](#note-1)', '1. It is old'),
  wiki('<ref>It is old</ref>', '<references/>'),
  wiki('<ref group="n">It is\n[[Age|old]]</ref>', ''),
  wiki('<ref name="age" />', '<references><ref name=age>It is old</ref></references>'),
  wiki('{{efn|It is old}}', '{{notelist}}'),
  wiki('{{ref|a}}', '{{note|a}} It is old'),
  wiki('*', '<nowiki>*</nowiki> It is old'),
  wiki('<sup>1</sup>', ":<sup>1</sup> ''It is old''"),
  wiki('<sup>1</sup>', '', '|-\n| colspan="2" | <sup>1</sup> It is old<br>* Of no row\n'),
  page('[1]', '[1] It is old'),
  page('[a]', 'a. ^ It is old'),
  page('[note 1]', '[note 1] It is old'),
  '| d4 | Find |\n|-|-|\n| 1-2[^1] | Rope |\n| 3-4 | A brass key |\n[^1]: It is old',
  '{|\n|+ Finds<ref>Of no row</ref>\n|-\n| 1-2<ref>It is old</ref> || Rope\n|-\n| 3-4 || A brass key\n|}',
  '1-2 Rope[^1]\n3-4 A brass key\n\n[^1]: It is old',
])('the footnote of %j goes where its mark stood', (text) => {
  expect(rows(text)).toEqual(['1–2|Rope (It is old)', '3–4|A brass key'])
})

test('marks stand side by side, and one with no note does not run into a number', () => {
  expect(rows(markdown('[^1][^2] of 1d6<sup>3</sup>', '[^1]: Old\n[^2]: Wet'))[0]).toBe(
    '1–2|Rope (Old) (Wet) of 1d6³',
  )
})

test('notes that refer to each other over and over cannot blow a row up', () => {
  const notes = [...'abcdef'].map((mark, place) => `[^${mark}]: x${`[^${'bcdefg'[place]}]`.repeat(200)}`)
  expect(rows(markdown('[^a]', notes.join('\n')))[0]).toBe('1–2|Rope (x (x (x (x (x (x))))))')
})
