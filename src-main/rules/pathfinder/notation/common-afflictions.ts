import { sameName } from '../../core/basics/words'
import { parseAffliction, type Affliction } from './affliction'

/** The figures of the common poisons and diseases, in the notation that the GM types. */
const LINES = `
Arsenic: poison, ingested; Fort DC 13; onset 10 minutes; frequency 1/minute for 4 minutes; effect 1d2 Con; cure 1 save
Belladonna: poison, ingested; Fort DC 14; onset 10 minutes; frequency 1/minute for 6 minutes; effect 1d2 Str, one new save against lycanthropy caught within the hour; cure 1 save
Black adder venom: poison, injury; Fort DC 11; frequency 1/round for 6 rounds; effect 1d2 Con; cure 1 save
Black lotus extract: poison, contact; Fort DC 20; onset 1 minute; frequency 1/round for 6 rounds; effect 1d6 Con; cure 2 saves
Black smear: poison, injury; Fort DC 15; frequency 1/round for 6 rounds; effect 1d2 Str; cure 1 save
Bloodroot: poison, injury; Fort DC 12; onset 1 round; frequency 1/round for 4 rounds; effect 1 Con and 1 Wis; cure 1 save
Blue whinnis: poison, injury; Fort DC 14; frequency 1/round for 2 rounds; effect 1 Con; secondary effect unconscious 1d3 hours; cure 1 save
Burnt othur fumes: poison, inhaled; Fort DC 18; frequency 1/round for 6 rounds; effect 1 Con drain; secondary effect 1d3 Con; cure 2 saves
Dark reaver powder: poison, ingested; Fort DC 18; onset 10 minutes; frequency 1/minute for 6 minutes; effect 1d3 Con and 1 Str; cure 2 saves
Deathblade: poison, injury; Fort DC 20; frequency 1/round for 6 rounds; effect 1d3 Con; cure 2 saves
Dragon bile: poison, contact; Fort DC 26; frequency 1/round for 6 rounds; effect 1d3 Str
Drow poison: poison, injury; Fort DC 13; frequency 1/minute for 2 minutes; effect unconscious 1 minute; secondary effect unconscious 2d4 hours; cure 1 save
Giant wasp poison: poison, injury; Fort DC 18; frequency 1/round for 6 rounds; effect 1d2 Dex; cure 1 save
Greenblood oil: poison, injury; Fort DC 13; frequency 1/round for 4 rounds; effect 1 Con; cure 1 save
Hemlock: poison, ingested; Fort DC 18; onset 10 minutes; frequency 1/minute for 6 minutes; effect 1d6 Dex, suffocation once Dex is 0; cure 2 saves
Id moss: poison, ingested; Fort DC 14; onset 10 minutes; frequency 1/minute for 6 minutes; effect 1d3 Int; cure 1 save
Insanity mist: poison, inhaled; Fort DC 15; frequency 1/round for 6 rounds; effect 1d3 Wis; cure 1 save
King’s sleep: poison, ingested; Fort DC 19; onset 1 day; frequency 1/day; effect 1 Con drain; cure 2 saves
Large scorpion venom: poison, injury; Fort DC 17; frequency 1/round for 6 rounds; effect 1d2 Str; cure 1 save
Lich dust: poison, ingested; Fort DC 17; onset 10 minutes; frequency 1/minute for 6 minutes; effect 1d3 Str; cure 2 saves
Malyass root paste: poison, contact; Fort DC 16; onset 1 minute; frequency 1/minute for 6 minutes; effect 1d2 Dex; cure 1 save
Medium spider venom: poison, injury; Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save
Nightmare vapor: poison, inhaled; Fort DC 20; frequency 1/round for 6 rounds; effect 1 Wis and confused 1 round; cure 2 saves
Nitharit: poison, contact; Fort DC 13; onset 1 minute; frequency 1/minute for 6 minutes; effect 1d3 Con; cure 1 save
Oil of taggit: poison, ingested; Fort DC 15; onset 1 minute; effect unconscious 1d3 hours; cure 1 save
Purple worm poison: poison, injury; Fort DC 24; frequency 1/round for 6 rounds; effect 1d3 Str; cure 2 saves
Sassone leaf residue: poison, contact; Fort DC 16; onset 1 minute; frequency 1/minute for 6 minutes; effect 2d12 hp; secondary effect 1 Con; cure 1 save
Shadow essence: poison, injury; Fort DC 17; frequency 1/round for 6 rounds; effect 1 Str drain; secondary effect 1d2 Str; cure 1 save
Small centipede poison: poison, injury; Fort DC 11; frequency 1/round for 4 rounds; effect 1 Dex; cure 1 save
Striped toadstool: poison, ingested; Fort DC 11; onset 10 minutes; frequency 1/minute for 4 minutes; effect 1d3 Wis and 1 Int; cure 1 save
Tears of death: poison, contact; Fort DC 22; onset 1 minute; frequency 1/minute for 6 minutes; effect 1d6 Con and paralysed 1 minute
Terinav root: poison, contact; Fort DC 16; onset 1 minute; frequency 1/minute for 6 minutes; effect 1d3 Dex; cure 1 save
Ungol dust: poison, inhaled; Fort DC 15; frequency 1/round for 4 rounds; effect 1 Cha drain; secondary effect 1d2 Cha; cure 1 save
Wolfsbane: poison, ingested; Fort DC 16; onset 10 minutes; frequency 1/minute for 6 minutes; effect 1d3 Con; cure 1 save
Wyvern poison: poison, injury; Fort DC 17; frequency 1/round for 6 rounds; effect 1d4 Con; cure 2 saves
Blinding sickness: disease, ingested; Fort DC 16; onset 1d3 days; frequency 1/day; effect 1d4 Str, over 2 points calls for a second save against lasting blindness; cure 2 saves
Bubonic plague: disease, injury or inhaled; Fort DC 17; onset 1 day; frequency 1/day; effect 1d4 Con and 1 Cha and fatigue; cure 2 saves
Cackle fever: disease, inhaled; Fort DC 16; onset 1 day; frequency 1/day; effect 1d6 Wis; cure 2 saves
Demon fever: disease, injury; Fort DC 18; onset 1 day; frequency 1/day; effect 1d6 Con and a second failed save turns 1 point of it to drain; cure 2 saves
Devil chills: disease, injury; Fort DC 14; onset 1d4 days; frequency 1/day; effect 1d4 Str; cure 3 saves
Filth fever: disease, injury; Fort DC 12; onset 1d3 days; frequency 1/day; effect 1d3 Dex and 1d3 Con; cure 2 saves
Ghoul fever: disease, injury; Fort DC 13; onset 1 day; frequency 1/day; effect 1d3 Con and 1d3 Dex; cure 2 saves
Leprosy: disease, contact, inhaled or injury; Fort DC 12, Fort DC 20 to avoid effects; onset 2d4 weeks; frequency 1/week; effect 1d2 Cha; cure 2 saves
Mindfire: disease, inhaled; Fort DC 12; onset 1 day; frequency 1/day; effect 1d4 Int; cure 2 saves
Mummy rot: disease, curse, injury; Fort DC 16; onset 1 minute; frequency 1/day; effect 1d6 Con and 1d6 Cha
Red ache: disease, injury; Fort DC 15; onset 1d3 days; frequency 1/day; effect 1d6 Str; cure 2 saves
Shakes: disease, contact; Fort DC 13; onset 1 day; frequency 1/day; effect 1d8 Dex; cure 2 saves
Slimy doom: disease, contact; Fort DC 14; onset 1 day; frequency 1/day; effect 1d4 Con and a second failed save turns 1 point of it to drain; cure 2 saves`

let read: readonly Affliction[] | undefined

export function commonAfflictions(): readonly Affliction[] {
  return (read ??= LINES.split('\n').flatMap((line) => {
    const found = parseAffliction(line)
    return typeof found === 'string' ? [] : found.affliction
  }))
}

export function commonAffliction(name: string): Affliction | undefined {
  return commonAfflictions().find((one) => sameName(one.name, name.replace("'", '’')))
}
