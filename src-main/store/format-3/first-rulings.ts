import type { Format } from '../schema'

/** A campaign keeps the settings that it was played under, where a new one has other defaults. */
export const firstRulings: Partial<Format> = {
  sql: `
    ALTER TABLE campaign ADD COLUMN rulings TEXT NOT NULL DEFAULT '{}';
    UPDATE campaign SET rulings = '{"spell-dc":"power","life":"off","recovery":"typed"}' WHERE rules = 'red-age';
    UPDATE campaign SET rulings = '{"riders":"named"}' WHERE rules = 'rocksfall'`,
}
