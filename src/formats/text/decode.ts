import type { Report } from '../reading'

const SAMPLE_BYTES = 4096

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0

/** Every other byte of Latin or Cyrillic in UTF-16 is 0 or 4. */
function utf16Of(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const isHigh = (parity: number) =>
    sample.filter((byte, index) => index % 2 === parity && (byte === 0 || byte === 4)).length >
    sample.length * 0.4
  return isHigh(1) ? 'utf-16le' : isHigh(0) ? 'utf-16be' : undefined
}

function decodeBytes(bytes: Uint8Array, report: Report): string {
  const utf16 = utf16Of(bytes)
  if (utf16) return new TextDecoder(utf16).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const loose = new TextDecoder().decode(bytes)
    if (count(loose, /[^\p{ASCII}\uFFFD]/gu) > count(loose, /\uFFFD/g) && !loose.includes('\0'))
      report.refuse('badText', { line: count(loose.slice(0, loose.indexOf('\uFFFD')), /\n/g) + 1 })
    // Read as Cyrillic, a Western text has its accented letters inside Latin words.
    const cyrillic = new TextDecoder('windows-1251').decode(bytes)
    const isWestern = count(cyrillic, /[a-z][а-я]|[а-я][a-z]/gi) > count(cyrillic, /[а-я]{2}/gi)
    return isWestern ? new TextDecoder('windows-1252').decode(bytes) : cyrillic
  }
}

/** Text in any encoding that people save in, with plain line ends. */
export function decodeText(bytes: Uint8Array, report: Report): string {
  const text = decodeBytes(bytes, report)
  const zero = text.indexOf('\0')
  if (zero >= 0)
    report.refuse(zero === text.lastIndexOf('\0') ? 'zeroByte' : 'unknown', {
      line: count(text.slice(0, zero), /\n/g) + 1,
    })
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\uFEFF', '')
    .replaceAll('\u001A', '')
    .normalize('NFC')
}

export const bytesOfBase64 = (text: string): Uint8Array => {
  const binary = atob(text)
  const bytes = new Uint8Array(binary.length)
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index)
  return bytes
}

export function base64Of(bytes: Uint8Array): string {
  let binary = ''
  for (let start = 0; start < bytes.length; start += SAMPLE_BYTES)
    binary += String.fromCharCode(...bytes.subarray(start, start + SAMPLE_BYTES))
  return btoa(binary)
}
