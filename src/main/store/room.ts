import type { Database } from 'better-sqlite3'
import type { Room, RoomPart } from '@api/story/backup'
import { StepRecords } from './step-records'

const PRESENT_LINE = `WITH RECURSIVE line (id) AS (
  SELECT step FROM history_head UNION SELECT parent FROM history_steps JOIN line USING (id))`

/** By the names of their tables. All else is the world and its people. */
const PARTS: [RoomPart, RegExp][] = [
  ['pictures', /^pictures$/],
  ['history', /^(history_|commit)/],
  ['chronicle', /^chronicle$/],
  ['search', /^search/],
  ['texts', /^(note|prose|text_|post|draft|player_posts|published|copies)/],
]

/** What takes the room in a campaign's file. It reads every page. */
export function roomIn(db: Database): Room {
  const number = (text: string) => db.prepare<[], number>(text).pluck().get() ?? 0
  const free = number(
    'SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size',
  )
  const bytes = {
    pictures: 0,
    history: 0,
    abandoned: 0,
    chronicle: 0,
    texts: 0,
    search: 0,
    world: 0,
    free,
  }
  const tables = db.prepare<[], { name: string; size: number }>(
    `SELECT tbl_name AS name, pgsize AS size FROM dbstat('main', 1) JOIN sqlite_schema USING (name)`,
  )
  for (const { name, size } of tables.iterate())
    bytes[PARTS.find(([, names]) => names.test(name))?.[0] ?? 'world'] += size

  const abandoned = (figure: string) =>
    number(`${PRESENT_LINE} SELECT ${figure} FROM history_steps WHERE id NOT IN line`)
  // What the present line borrows would only move.
  bytes.abandoned = abandoned(
    `total(octet_length(images) + octet_length(reads) + octet_length(input))
     FILTER (WHERE id NOT IN (SELECT base FROM history_steps WHERE id IN line AND base NOT NULL))`,
  )
  bytes.history -= bytes.abandoned
  return { bytes, abandonedSteps: abandoned('count(*)') }
}

/**
 * Drops the steps that were undone or replaced by a retcon. Undo then goes back along the present
 * line, a step at a time, and there is nothing to redo.
 */
export function dropAbandonedSteps(db: Database): void {
  const borrowers = db.prepare<[], number>(
    `${PRESENT_LINE} SELECT id FROM history_steps WHERE id IN line AND base NOT NULL`,
  )
  const records = new StepRecords(db)
  for (const id of borrowers.pluck().all()) records.standAlone(id)
  const { changes } = db
    .prepare(`${PRESENT_LINE} DELETE FROM history_steps WHERE id NOT IN line`)
    .run()
  if (changes === 0) return
  db.exec(`
    DELETE FROM history_dice WHERE step NOT IN (SELECT id FROM history_steps);
    DELETE FROM history_moves;
    INSERT INTO history_moves SELECT depth, parent, id, name, subject FROM history_steps;
    UPDATE history_head SET move = (SELECT count(*) FROM history_moves)`)
}
