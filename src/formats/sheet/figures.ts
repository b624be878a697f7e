import { DASH, readWhole } from '../text/words'

const SIGNED = new RegExp(
  `^(?:((?:\\+|${DASH}) ?\\d{1,4}) (?:к |to )?(.+)|(.+) ((?:\\+|${DASH})\\d{1,4}))$`,
)

/** `+2 Сил` or `Strength +2`, as a number and the name that it goes with. */
export function readSigned(text: string): { name: string; value: number } | undefined {
  const [, before, nameAfter, nameBefore, after] = SIGNED.exec(text.trim()) ?? []
  const value = readWhole((before ?? after ?? '').replace(' ', ''))
  return value === undefined ? undefined : { name: nameAfter ?? nameBefore ?? '', value }
}

const LEVEL_WORD = String.raw`(?:ур\p{L}{0,6}|lvl|level|lv)\.?`

const LEVELLED = new RegExp(
  String.raw`^(.{1,300}?) ?\( ?(?:(\d{1,5})(?:-?й)? ?${LEVEL_WORD}|${LEVEL_WORD} ?(\d{1,5})) ?\)[.:]?(.*)$`,
  'iu',
)

/** `Огонь (5 ур.)`, and what follows it. */
export function readLevelled(
  text: string,
): { name: string; level: number; rest: string } | undefined {
  const [, name, first, second, rest = ''] = LEVELLED.exec(text) ?? []
  return name ? { name, level: Number(first ?? second), rest: rest.trim() } : undefined
}
