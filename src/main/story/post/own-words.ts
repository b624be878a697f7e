import { PLACES, proseOwnerOf, type HeldBack, type Place } from '@api/story/post'
import { block, paragraphsOf, type Blocks } from '@formats/document/tree'
import { stretchesOf, type Stretch } from '@formats/forum/private-blocks'
import { proseOf, saveProse } from '@main/base/prose/handlers'
import type { SaveContext, View } from '@main/engine/context'
import { heroes } from '@main/store/schema'
import { fold } from '@wording/base/fold'

export type OwnWords = Record<string, string>

const typedAt = (view: View, place: Place) => proseOf(view, proseOwnerOf(place), 'public')

function retype(context: SaveContext, place: Place, text: string): void {
  if (text !== typedAt(context, place))
    saveProse(context.rows, { ownerId: proseOwnerOf(place), audience: 'public', text })
}

/** The heroes that a private tag names; none unless every name in it is a hero's. */
function addressees({ rows }: View, address: string): string[] {
  const names = rows.list(heroes).flatMap(({ name, status }) => (status === 'foe' ? [] : name))
  const heroCalled = (typed: string) =>
    names.find((name) => name === typed.trim()) ??
    names.find((name) => fold(name) === fold(typed.trim())) ??
    []
  const [whole, parts] = [[address].flatMap(heroCalled), address.split(',')]
  const several = parts.flatMap(heroCalled)
  return whole.length > 0 ? whole : several.length === parts.length ? several : []
}

function faultOf(view: View, stretch: Stretch): HeldBack['reason'] | undefined {
  if (stretch.kind === 'broken') return 'brokenTag'
  return stretch.kind === 'private' && addressees(view, stretch.to).length === 0
    ? 'unknownHero'
    : undefined
}

const postedAt = (view: View, place: Place): Stretch[] =>
  stretchesOf(typedAt(view, place)).filter((stretch) => !faultOf(view, stretch))

export const ownBlocks = (view: View, place: Place): Blocks =>
  postedAt(view, place).flatMap((stretch) =>
    stretch.kind === 'private'
      ? addressees(view, stretch.to).map((label) =>
          block('private', paragraphsOf(stretch.text), { label }),
        )
      : paragraphsOf(stretch.source),
  )

export const heldWords = (view: View): HeldBack[] =>
  PLACES.flatMap((place) => stretchesOf(typedAt(view, place))).flatMap((stretch) => {
    const reason = faultOf(view, stretch)
    return reason ? { reason, text: stretch.source } : []
  })

/** The words that a post made now would hold. */
export const postedWords = (view: View): OwnWords =>
  Object.fromEntries(
    PLACES.map((place) => [
      place,
      stretchesOf(typedAt(view, place))
        .map((stretch) => (faultOf(view, stretch) ? '\n' : stretch.source))
        .join(''),
    ]),
  )

const isWordAt = (text: string, index: number) => /[\p{L}\p{N}]/u.test(text[index] ?? '')

/** A text without a line that stands, in whole words, at the start or the end of one of its own. */
function withoutLine(text: string, line: string): string | undefined {
  const lines = text.split('\n')
  const whole = lines.findIndex((each) => each.trim() === line)
  if (whole >= 0) return lines.toSpliced(whole, 1).join('\n')
  for (const [index, each] of lines.map((own) => own.trim()).entries()) {
    if (each.startsWith(line) && !isWordAt(each, line.length))
      return lines.with(index, each.slice(line.length).trim()).join('\n')
    if (each.endsWith(line) && !isWordAt(each, each.length - line.length - 1))
      return lines.with(index, each.slice(0, -line.length).trim()).join('\n')
  }
  return undefined
}

/**
 * What has been typed since some words were copied. A line that was reworded stays whole, and so
 * does a private block that was changed at all: cutting into it could leave its words in the open.
 */
function typedSince(copied: string, present: string): string {
  const left = stretchesOf(present)
  for (const { kind, source } of stretchesOf(copied)) {
    const pieces = kind === 'open' ? source.split('\n').map((line) => line.trim()) : [source]
    for (const piece of pieces.filter(Boolean)) {
      for (const stretch of left.filter((each) => each.kind === kind)) {
        const isSame = stretch.source === piece
        const rest = isSame ? '' : kind === 'open' ? withoutLine(stretch.source, piece) : undefined
        if (rest === undefined) continue
        stretch.source = rest
        break
      }
    }
  }
  return left
    .map(({ source }) => source)
    .join('')
    .trim()
}

/** All the words as they are typed, whether or not they can be posted. */
export const typedWords = (view: View): OwnWords =>
  Object.fromEntries(PLACES.map((place) => [place, typedAt(view, place)]))

/** What has been typed between two times, in the order of the post. */
export const wordsSince = (before: OwnWords, now: OwnWords): string[] =>
  PLACES.filter((place) => (before[place] ?? '') !== now[place]).map((place) =>
    typedSince(before[place] ?? '', now[place] ?? ''),
  )

/** Takes posted words out of the draft. */
export function clearWords(context: SaveContext, posted: OwnWords): void {
  for (const place of PLACES) {
    const copied = posted[place]
    if (copied?.trim()) retype(context, place, typedSince(copied, typedAt(context, place)))
  }
}

export function restoreWords(context: SaveContext, posted: OwnWords): void {
  for (const place of PLACES)
    retype(
      context,
      place,
      [posted[place]?.trim(), typedAt(context, place)].filter(Boolean).join('\n\n'),
    )
}
