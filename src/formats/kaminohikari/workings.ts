import { working } from '@api/kaminohikari/working'
import { PLAIN_WORKING } from '@rules/kaminohikari/arts'
import { CONDITION_KINDS } from '@rules/kaminohikari/conditions'
import type { Working } from '@rules/kaminohikari/working'
import type { Translator } from '@wording/base/translator'
import { KAMINOHIKARI_WORDS } from '@wording/kaminohikari/words'
import { WORKING_LABELS } from '@wording/kaminohikari/working'
import { splitOnce } from '../sheet/lines'
import { lexicon } from '../text/words'
import { readDetails, writeDetails } from './part-details'

const SIDES = ['works', 'making'] as const
type Remembering = Partial<Record<(typeof SIDES)[number], Working>>

const labelNamed = lexicon([...SIDES, 'lays'], (label) => [WORKING_LABELS[label]])
const conditionNamed = lexicon(CONDITION_KINDS, (kind) => [KAMINOHIKARI_WORDS[`state.${kind}`]])

const isTelling = ([field, value]: [string, unknown]) =>
  field === 'roll' || field === 'speed' || value !== PLAIN_WORKING[field as keyof Working]

/** The lines that follow a thing: how it works, and a line for each condition that it lays. */
export function writeWorkings(
  translator: Translator,
  thing: Remembering & { name: string },
): string[] {
  const line = (label: keyof typeof WORKING_LABELS, text: string) =>
    `${translator.say(WORKING_LABELS[label])}: ${text}`
  return SIDES.flatMap((side) => {
    const works = thing[side]
    if (!works) return []
    const conditions = works.conditions.map((condition) =>
      [translator.word(`state.${condition.kind}`), writeDetails(translator, condition)]
        .filter(Boolean)
        .join('; '),
    )
    const telling = Object.fromEntries(Object.entries(works).filter(isTelling))
    return [
      line(side, writeDetails(translator, telling)),
      ...conditions.map((each) => line('lays', each)),
    ]
  })
}

/** What such a line adds to the thing above it; `undefined` if it is no such line. */
export function readWorking(
  line: string,
  above: Remembering & { name: string },
): Remembering | undefined {
  const [label, text = ''] = splitOnce(line, /:/)
  const side = labelNamed(label)
  if (!side) return undefined
  if (side !== 'lays') {
    const details = readDetails(text)
    const works = details && working.safeParse({ ...PLAIN_WORKING, ...details }).data
    return works && { [side]: works }
  }
  const [name, rest] = splitOnce(text, /;/)
  const [last, details] = [SIDES.findLast((each) => above[each]), rest ? readDetails(rest) : {}]
  if (!last || !details) return undefined
  const conditions = [
    ...(above[last]?.conditions ?? []),
    { kind: conditionNamed(name), ...details },
  ]
  const works = working.safeParse({ ...above[last], conditions }).data
  return works && { [last]: works }
}
