/** What hucre's ODS reader overlooks in a file's content.xml. */

const ROW_WRAPPER = /<\/?table:table-(?:header-rows|row-group|rows)(?=[\s/>])[^<>]*>/g
const CELL = /<table:table-cell\s[^<>]*>/g
const STYLE = /\stable:style-name=(["'])(.*?)\1/

/**
 * The reader takes only a table's direct rows, so those that are grouped or repeated on each page come out of their
 * wrappers. It counts a blank cell that has a style, and one formatted column would give it a million rows.
 */
export function withPlainRows(content: string): string {
  return content.replace(ROW_WRAPPER, '').replace(CELL, (cell) => cell.replace(STYLE, ''))
}

const TABLE_STYLE = /<style:style\s([^<>]*)>\s*<style:table-properties\s([^<>]*)>/g

/** For each sheet in order, whether its style hides it. */
export function hiddenSheets(content: string): boolean[] {
  const hiding = new Set(
    [...content.matchAll(TABLE_STYLE)]
      .filter(([, , properties = '']) => /table:display=["']false/.test(properties))
      .flatMap(([, style = '']) => /style:name=(["'])(.*?)\1/.exec(style)?.[2] ?? []),
  )
  return [...content.matchAll(/<table:table(?=[\s/>])[^<>]*>/g)].map(([table]) =>
    hiding.has(STYLE.exec(table)?.[2] ?? ''),
  )
}
