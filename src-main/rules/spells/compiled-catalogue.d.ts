/** Made by build/spell-catalogue.ts: the JSON of every spell with its book. */
declare module 'virtual:spell-catalogue' {
  const json: string
  /** Red Age's example spells, as JSON. */
  export const examples: string
  export default json
}
