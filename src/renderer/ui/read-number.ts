/** Takes a number as people type it: with either decimal mark, spaces, and any kind of minus. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .replace(/\s/g, '')
    .replace(',', '.')
    .replace(/^[−–—]/, '-')
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) + 0 : undefined
}
