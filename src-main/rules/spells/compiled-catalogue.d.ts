/** Made by build/spell-catalogue.ts: the JSON of every spell with its book. */
declare module 'virtual:spell-catalogue' {
  const json: string
  export default json
}
