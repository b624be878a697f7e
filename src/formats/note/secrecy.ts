import type { Tag } from '../text/markup'

/** What GMs and their programs call the text that players must not read. */
const SECRET_WORD =
  /secret|privat|hidden|(?<!\p{L})(?:[gd]m(?:only|notes?)?|hide|гм|дм)(?!\p{L})|секрет|тайн|скрыт|приват|мастер|ведущ/iu

export const saysSecret = (label = ''): boolean => SECRET_WORD.test(label)

/** Obsidian's own callouts, and the usual names of a text to read out. */
const OPEN_CALLOUT =
  /^(note|abstract|summary|tldr|info|todo|tip|hint|important|success|check|done|question|help|faq|warning|caution|attention|failure|fail|missing|danger|error|bug|example|quote|cite|read-?aloud)$/i

/** Of a callout that opens with `[!kind] title`. */
export function secrecyOfCallout(kind: string, title: string): 'secret' | 'unknown' | 'open' {
  if (saysSecret(kind)) return 'secret'
  return OPEN_CALLOUT.test(kind.replace(/\|.*/, '').trim()) && !saysSecret(title)
    ? 'open'
    : 'unknown'
}

/** As Foundry's `<section class="secret">`, or anything that a browser would not show. */
export const isSecretTag = ({ name, attrs }: Tag): boolean =>
  'hidden' in attrs ||
  /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attrs.style ?? '') ||
  [name, attrs.class, attrs['data-callout'], attrs['data-visibility']].some(saysSecret)

const MARKERS = /\[!([^\]\n]{1,80})\]|\[\/?(\p{L}+)(?:=[^\]\n]{0,300})?\]|:::+ *(\S+)/gu
const GM_ONLY = /\((?:GM only|только мастеру)\)/

/** Whether a text bears some mark of secrecy that was not understood where it stands. */
export const hasSecretMarker = (text: string): boolean =>
  GM_ONLY.test(text) || [...text.matchAll(MARKERS)].some(([whole]) => saysSecret(whole))

export const isSecretHeading = (text: string): boolean =>
  /^(secrets?|[gd]m(['’]s)?([ -](only|notes?|info|secrets?))?|for the [gd]m( only)?|секреты?|тайн[аы]|(только )?(для мастера|мастеру)|заметки мастера)[:.]?$/i.test(
    text.trim(),
  )
