/** Windows takes these for devices, whatever follows a dot. */
const DEVICE = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i

/** A name that all three systems accept for a file. */
export function fileName(words: string, extension: string): string {
  const plain = words.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/^[\s.]+|[\s.]+$/g, '')
  return `${plain.replace(DEVICE, '$&_') || 'Campaign'}.${extension}`
}
