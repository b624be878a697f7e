/** So much of a file tells whether it is the export of a whole campaign, which may be of any size. */
export const EXPORT_START_BYTES = 4096

const START =
  /^\s*\{\s*"format"\s*:\s*"stavka"\s*,[^{]*"campaign"\s*:\s*\{[^{]*?"name"\s*:\s*("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")/u

/** JSON begins with a character of ASCII, so its first two bytes tell UTF-16. */
export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return 'utf-16le'
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8'
}

/** The campaign's name, if a file begins as Stavka begins an export. */
export function exportedName(start: Uint8Array): string | undefined {
  const [, name] = START.exec(new TextDecoder(encodingOf(start)).decode(start)) ?? []
  return name === undefined || name.includes('\uFFFD') ? undefined : (JSON.parse(name) as string)
}
