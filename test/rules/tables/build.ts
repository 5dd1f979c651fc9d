/** Rows are [from, to], then the table it jumps to and how many times. */
export function tableOf(id, die, ...rows) {
  return {
    id,
    name: `Table ${id}`,
    die,
    rows: rows.map(([from, to, table, times]) => ({
      from,
      to,
      text: `Result ${from}`,
      ...(table && { jump: { table, ...(times && { times }) } }),
    })),
  }
}
