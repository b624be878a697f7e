import type { Entry } from '@api/base/entries'
import type { QueryContext, SaveContext, View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { chronicle, heroes, published, withheld } from '@main/store/schema'
import type { Mistake, Telling } from '@main/store/schema/posts'
import { describeEntry } from '@wording/base/entries'
import { openEntry } from '../player/entries'
import { isImplied } from './journey'

type Mark = Row<typeof published> & Telling
type Line = Row<typeof chronicle>

/** Gives readings that are equal for two entries which the players could not tell apart. */
function readingsIn({ game, translatorFor }: View) {
  const english = translatorFor('en')
  return ({ at, entry }: { at: number; entry: Entry }): string => {
    const open = openEntry(game, { secret: false, entry })
    const to = entry.kind === 'note' ? entry.to : undefined
    return JSON.stringify([at, to, open ? describeEntry(english, open) : entry])
  }
}

export const tellingOf = ({ id, at, entry }: Telling): Telling => ({ id, at, entry })

/** Where an entry's id is already marked, a further mark takes that id with this after it. */
const AGAIN = /(~again)+$/
const lineIdOf = ({ id }: Mark) => id.replace(AGAIN, '')

/**
 * Holds the marks against the chronicle. A mark stands while any entry reads as it does, under
 * whatever id and even if hidden since. Failing that it is a mistake, which its own entry corrects.
 */
function reconcile(context: QueryContext) {
  const { rows, finder, game } = context
  const readingOf = readingsIn(context)
  const wasSaid = ({ postId, entry }: Mark) =>
    postId !== null && !isImplied(entry) && openEntry(game, { secret: false, entry }) !== null

  const marks = finder.posts.changedSincePublished().map((id) => rows.get(published, id) as Mark)
  const lines = finder.posts
    .unmatchedLines(
      marks.map(({ at }) => at),
      marks.map(lineIdOf),
    )
    .map((id) => rows.get(chronicle, id))
  const free = new Map(lines.map((line) => [line.id, line]))
  const alike = Map.groupBy(lines, readingOf)
  const claim = (line: Line | undefined) => line !== undefined && free.delete(line.id)
  const twinsOf = (mark: Mark) =>
    (alike.get(readingOf(mark)) ?? []).filter(({ id }) => free.has(id))

  const untrue = marks
    .filter((mark) => !claim(twinsOf(mark).find(({ id }) => id === lineIdOf(mark))))
    .toSorted((a, b) => Number(wasSaid(b)) - Number(wasSaid(a)))
    .filter((mark) => !claim(twinsOf(mark)[0]))

  const mistakes = untrue.flatMap((mark): Mistake | [] => {
    const line = free.get(lineIdOf(mark))
    if (!wasSaid(mark)) {
      // What was passed over stays so, however it changes.
      if (mark.postId === null) claim(line)
      return []
    }
    const isForSame = line && addresseeOf(line.entry) === addresseeOf(mark.entry)
    const corrects = isForSame && openEntry(game, line) && claim(line)
    return { postId: mark.postId, was: tellingOf(mark), now: corrects ? tellingOf(line) : null }
  })
  return {
    mistakes,
    covered: lines.flatMap(({ id }) => (free.has(id) ? [] : id)),
    uncovered: marks.flatMap(({ id }) => (free.has(id) ? id : [])),
  }
}

const addresseeOf = (entry: Entry): string | undefined =>
  entry.kind === 'note' ? entry.to : undefined

/** The forum knows a hero by their present name, and the old one may since be another's. */
export function readerOf({ rows }: View, { id, entry }: Telling): string | undefined {
  const [to, line] = [addresseeOf(entry), rows.find(chronicle, id.replace(AGAIN, ''))]
  const heroId = line && addresseeOf(line.entry) === to ? line.heroId : null
  return to && (rows.find(heroes, heroId ?? '')?.name ?? to)
}

/** What the posts have told that is no longer true, oldest first. */
export const untruthsIn = (context: QueryContext): Mistake[] =>
  reconcile(context).mistakes.toSorted((a, b) => a.was.at - b.was.at)

/** The open entries that no post has told and no correction will, oldest first. */
export function newsIn(context: QueryContext, limit: number): { total: number; ids: string[] } {
  return context.finder.posts.unpublished(limit, reconcile(context))
}

/** Marks an entry as told by a post or, with none, as passed over. Returns the mark's id. */
export function mark(
  { rows }: SaveContext,
  postId: string | null,
  { id, at, entry }: Telling,
): string {
  let markId = id
  while (rows.find(published, markId)) markId += '~again'
  rows.insert(published, { id: markId, postId, at, entry })
  return markId
}

/** Whether a post has told an entry just so. */
export function isToldAlready({ rows }: View, { id, at, entry }: Telling): boolean {
  for (let old = rows.find(published, id); old; old = rows.find(published, `${old.id}~again`))
    if (old.postId && old.at === at && JSON.stringify(old.entry) === JSON.stringify(entry))
      return true
  return false
}

/** Takes entries as not worth telling. Returns the marks' ids. */
export const passOver = (context: SaveContext, ids: string[]): string[] =>
  ids.map((id) => mark(context, null, context.rows.get(chronicle, id)))

/** Passes entries over, and keeps them out of all else that the players read. */
export function withhold(context: SaveContext, ids: string[]): string[] {
  for (const id of ids) if (!context.rows.find(withheld, id)) context.rows.insert(withheld, { id })
  return passOver(context, ids)
}

/** Makes news again of what was passed over or withheld, given the ids of its marks. */
export function bringBack({ rows }: SaveContext, ids: string[]): void {
  for (const id of ids) {
    if (rows.find(published, id)?.postId !== null) continue
    rows.remove(published, id)
    const lineId = id.replace(AGAIN, '')
    if (rows.find(withheld, lineId)) rows.remove(withheld, lineId)
  }
}

/** Closes things without a word of them, so that they are never news and never corrected. */
export function markUntold({ rows }: SaveContext, postId: string | null, ids: string[]): string[] {
  const unmarked = [...new Set(ids)].filter((id) => !rows.find(published, id))
  for (const id of unmarked)
    rows.insert(published, { id, postId, at: rows.find(chronicle, id)?.at ?? 0, entry: null })
  return unmarked
}

/** Takes the players to know what a correction said, whatever has happened since it was copied. */
export function markCorrected(context: SaveContext, mistakes: Mistake[]): void {
  const readingOf = readingsIn(context)
  for (const { was, now } of mistakes) {
    const old = context.rows.find(published, was.id)
    if (!old?.entry || readingOf({ ...old, entry: old.entry }) !== readingOf(was)) continue
    context.rows.remove(published, was.id)
    if (now) mark(context, old.postId, now)
  }
}
