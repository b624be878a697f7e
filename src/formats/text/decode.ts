import { chardet } from 'jschardet'
import type { Report } from '../reading'

const UTF_16_UNMARKED = ['utf-16-le', 'utf-16-be']

/** What a terminal colours its text with. The readers run in a worker, which lacks `node:util`. */
const COLOUR_CODE = new RegExp(`${String.fromCharCode(0x1b)}\\[[\\d;:]*[mK]`, 'g')

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0

/**
 * Offered both, the detector takes a short English table with one Russian word for Western, and
 * "Château" for Russian. Read as Cyrillic, a Western text has its accents inside Latin words.
 */
function codePageOf(bytes: Uint8Array): string {
  const cyrillic = new TextDecoder('windows-1251').decode(bytes)
  const isWestern = count(cyrillic, /[a-z][а-я]|[а-я][a-z]/gi) > count(cyrillic, /[а-я]{2}/gi)
  return isWestern ? 'windows-1252' : 'windows-1251'
}

function decodeBytes(bytes: Uint8Array, report: Report): string {
  // A damaged UTF-8 file is refused, since any code page would garble the sound part of it.
  const asUtf8 = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
  const [broken, sound] = [count(asUtf8, /\uFFFD/g), count(asUtf8, /[^\p{ASCII}\uFFFD]/gu)]
  const isUtf8 = new TextEncoder().encode(asUtf8).length <= bytes.length
  if (!isUtf8 && sound > broken && !bytes.includes(0))
    report.refuse('badText', { line: count(asUtf8.slice(0, asUtf8.indexOf('\uFFFD')), /\n/g) + 1 })

  // One stray zero is enough for the detector to see UTF-16, which has one at every line's end.
  const zeros = count(asUtf8, /\0/g)
  const unmarked = zeros >= Math.max(2, count(asUtf8, /\n/g)) ? UTF_16_UNMARKED : []
  const codePage = codePageOf(bytes)
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['utf-8', 'utf-16', ...unmarked, codePage],
    noMatchEncoding: codePage,
    maxBytes: bytes.length + 1,
  })
  // The detector's name for UTF-16 with a byte order mark does not say which order.
  const label = encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : encoding
  return new TextDecoder(label?.replace('16-', '16')).decode(bytes)
}

/** Text in any encoding that people save in, with plain line ends. */
export function decodeText(bytes: Uint8Array, report: Report): string {
  const text = decodeBytes(bytes, report)
  const zero = text.indexOf('\0')
  if (zero >= 0)
    report.refuse(bytes.indexOf(0) === bytes.lastIndexOf(0) ? 'zeroByte' : 'unknown', {
      line: count(text.slice(0, zero), /\n/g) + 1,
    })
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(COLOUR_CODE, '')
    .replaceAll('\uFEFF', '')
    .replaceAll('\u001A', '')
    .normalize('NFC')
}
