import { expect, test } from 'vitest'
import { values } from './support'
import { zip } from './zip'

const cell = (text) =>
  `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`
const row = (...cells) => `<table:table-row>${cells.map(cell).join('')}</table:table-row>`
const within = (tag, ...rows) => `<table:table-${tag}>${rows.join('')}</table:table-${tag}>`
const sheet = (style, ...rows) =>
  `<table:table table:name="${style}" table:style-name="${style}">${rows.join('')}</table:table>`
const style = (name, display) =>
  `<style:style style:name="${name}" style:family="table"><style:table-properties table:display="${display}"/></style:style>`

const HEAD = row('Name', 'Level', 'Str')
const [ANA, BO, CY] = ['Ana', 'Bo', 'Cy'].map((name) => row(name, 3, 12))
const FORMATTED =
  '<table:table-row table:number-rows-repeated="1048570"><table:table-cell table:style-name="ce1" table:number-columns-repeated="1024"/></table:table-row>'

test.each([
  ['grouped rows', sheet('shown', HEAD, ANA, within('row-group', within('row-group', BO)), CY)],
  [
    'a header repeated on each page',
    sheet('shown', within('header-rows', HEAD), within('rows', ANA, BO, CY)),
  ],
  [
    'a hidden sheet',
    sheet('hidden', HEAD, ANA, BO, CY, row('Spy', 9, 18)) + sheet('shown', HEAD, ANA, BO, CY),
  ],
  ['formatted columns', sheet('shown', HEAD, ANA, BO, CY, FORMATTED)],
])('an ODS file with %s gives the whole party and nobody else', async (_, sheets) => {
  const content = `<office:document-content>
    <office:automatic-styles>${style('shown', true)}${style('hidden', false)}</office:automatic-styles>
    <office:body><office:spreadsheet>${sheets}</office:spreadsheet></office:body></office:document-content>`
  const file = zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': content })
  expect(await values(file)).toMatchObject([{ name: 'Ana' }, { name: 'Bo' }, { name: 'Cy' }])
})
