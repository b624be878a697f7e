import { part } from '@api/kaminohikari/sheet'
import type { z } from 'zod'
import { LIMITS } from '@api/base/fields'
import type { Translator } from '@wording/base/translator'
import { splitList } from '../sheet/lines'
import { keysOf, lexicon } from '../text/words'
import { draftOf, kindOfThing, readWritten, type Draft } from './loose-part'
import { readDetails, writeDetails } from './part-details'
import { readWorking, writeWorkings } from './workings'

export type NewPart = z.output<typeof part>

const KINDS = {
  weapon: ['Weapon', 'Оружие'],
  armour: ['Armour', 'Доспех'],
  ofuda: ['Ofuda', 'Офуда'],
  artifact: ['Artifact', 'Артефакт'],
  ritual: ['Ritual', 'Ритуал'],
  counter: ['Gear', 'Снаряжение'],
} as const
const kindNamed = lexicon(keysOf(KINDS), (kind) => [KINDS[kind]])

interface Described {
  name: string
  /** `Weapon / die: 8; cuts`, or a player's own words. Further lines say how it works. */
  figures: string
  description: string
}

const joined = (...texts: (string | undefined)[]) =>
  texts.filter(Boolean).join('; ').slice(0, LIMITS.line)

/** Lays the lines of a working on a draft, and gives back those that are none. */
const layWorkings = (draft: Draft, lines: string[]): string[] =>
  lines.filter((line) => {
    const read = readWorking(line.trim(), draft)
    Object.assign(draft, read)
    return !read
  })

/** What is not understood of the figures is kept in the description. */
export function readPart({ name, figures, description }: Described): NewPart {
  const [first = '', ...lines] = figures.split('\n')
  const pieces = first.split(' / ').filter(Boolean)
  const said = kindNamed(pieces[0] ?? '')
  const rest = pieces.slice(said ? 1 : 0)
  const exact = rest.filter((piece) => /\p{L}/u.test(piece) && readDetails(piece))
  const written = readWritten(`_ (${exact.join('; ')})`)
  const details = (written ? rest.filter((piece) => !exact.includes(piece)) : rest).flatMap(
    (piece) => splitList(piece),
  )
  const kind =
    said ??
    (written?.die ? 'weapon' : written?.dice ? 'armour' : kindOfThing({ name, count: 1, details }))
  const loose = draftOf(kind, name, details)
  const draft: Draft = { ...loose, ...written, name }
  const unread = layWorkings(draft, lines)
  const plain = { kind, name, description: joined(figures, description) }
  return (
    part.safeParse({
      ...draft,
      kind,
      description: joined(loose.description, ...unread, description),
    }).data ?? part.parse(plain)
  )
}

export const isRitual = ({ figures }: Described): boolean =>
  kindNamed(figures.split(/ \/ |\n/, 1)[0] ?? '') === 'ritual'

export function readTechnique({ name, figures, description }: Described) {
  const draft: Draft = { name }
  const unread = layWorkings(draft, figures.split('\n')).filter((line) => {
    const counterattack = (readDetails(line) as Partial<Draft> | undefined)?.counterattack
    if (counterattack) draft.counterattack = true
    return !counterattack
  })
  const techniques = [{ ...draft, description: joined(...unread, description) }]
  const style = part.parse({ kind: 'style', name, techniques }) as Extract<
    NewPart,
    { kind: 'style' }
  >
  return style.techniques
}

/** Its figures as `readPart` or `readTechnique` takes them back. */
export function writeFigures(
  translator: Translator,
  thing: { name: string; kind?: string },
): string {
  const kind = keysOf(KINDS).find((each) => each === thing.kind)
  const head = [kind && translator.say(KINDS[kind]), writeDetails(translator, thing)]
  return [head.filter(Boolean).join(' / '), ...writeWorkings(translator, thing)]
    .filter(Boolean)
    .join('\n')
}
