import type { EntryKind } from '@api/base/entries'
import { DAY } from '@rules/calendar/time'
import { IdFinder } from './id-finder'
import type { Image } from './images'
import { TOLD_OTHERWISE, Unsettled } from './unsettled'

const GIVEN = '(SELECT value FROM json_each(?))'
const UNPUBLISHED = `FROM unsettled CROSS JOIN chronicle USING (id)
  WHERE secret = 0 AND id NOT IN ${GIVEN} AND (id NOT IN (SELECT id FROM published) OR id IN ${GIVEN})`

/** What the players have been told of the chronicle, and what they have not. */
export class PostFinder extends IdFinder {
  private readonly unsettled = new Unsettled(this.db)

  /** Oldest first. The `covered` are told under another id; the marks of the `uncovered` tell something else. */
  unpublished(
    limit: number,
    { covered, uncovered }: { covered: string[]; uncovered: string[] },
  ): { total: number; ids: string[] } {
    this.read.add('published')
    this.unsettled.catchUp()
    const given = [covered, uncovered].map((ids) => JSON.stringify(ids))
    const ids = this.ids(`SELECT id ${UNPUBLISHED} ORDER BY at, position LIMIT ?`, ...given, limit)
    const total =
      ids.length < limit ? ids.length : this.number(`SELECT count(*) ${UNPUBLISHED}`, ...given)
    return { total, ids }
  }

  /** Marks whose entries are now gone or different. */
  changedSincePublished(): string[] {
    this.read.add('published')
    this.unsettled.catchUp()
    return this.ids(`
      SELECT p.id FROM unsettled CROSS JOIN published p USING (id) LEFT JOIN chronicle c USING (id)
      WHERE ${TOLD_OTHERWISE} ORDER BY p.position`)
  }

  /** Entries at these times or with these ids that no post has told exactly, the open ones first. */
  unmatchedLines(times: number[], ids: string[]): string[] {
    this.read.add('published')
    return this.ids(
      `SELECT c.id FROM chronicle c LEFT JOIN published p USING (id)
      WHERE (c.at IN ${GIVEN} OR c.id IN ${GIVEN})
      AND (p.post_id IS NULL OR c.entry IS NOT p.entry OR c.at IS NOT p.at)
      ORDER BY c.secret, c.position`,
      JSON.stringify(times),
      JSON.stringify(ids),
    )
  }

  /** Some entries in the order of the story, among the open ones of encounters and rooms on those days. */
  amongEncounters(ids: string[], days: number[]): string[] {
    return this.ids(
      `SELECT c.id FROM json_each(?) day CROSS JOIN chronicle c
      ON c.at >= day.value * ${DAY} AND c.at < (day.value + 1) * ${DAY}
      WHERE c.secret = 0 AND (c.encounter_id IS NOT NULL OR c.id IN ${GIVEN}
      OR c.entry ->> 'kind' = 'roomEntered')
      ORDER BY c.at, c.position`,
      JSON.stringify([...new Set(days)]),
      JSON.stringify(ids),
    )
  }

  /** The hidden and unmarked entries of the squads' accepted encounters, the latest first. */
  hiddenOfSquads(limit: number): string[] {
    for (const table of ['published', 'groups', 'encounters']) this.read.add(table)
    return this.ids(
      `SELECT c.id FROM encounters e CROSS JOIN chronicle c ON c.encounter_id = e.id
      WHERE e.is_party = 0 AND e.proposed = 0 AND c.secret = 1
      AND c.group_id IN (SELECT id FROM groups WHERE kind = 'squad')
      AND c.id NOT IN (SELECT id FROM published) ORDER BY c.at DESC, c.position DESC LIMIT ?`,
      limit,
    )
  }

  /** A group's entries of one kind, the latest first. The last term lets it use its index. */
  ofGroup(groupId: string, kind: Exclude<EntryKind, 'entered'>): string[] {
    return this.ids(
      `SELECT id FROM chronicle WHERE group_id = ? AND entry ->> 'kind' = ?
      AND entry ->> 'kind' != 'entered' ORDER BY at DESC, position DESC`,
      groupId,
      kind,
    )
  }

  /** The rows that were changed by each edit of a name that the history holds. */
  renamings(): Image[] {
    return this.ids(
      `SELECT value FROM history_steps, json_each(images)
      WHERE name LIKE '%.edit%' AND instr(input, '"name"') AND type = 'object'
      AND value ->> 'before' IS NOT NULL`,
    ).map((text) => JSON.parse(text) as Image)
  }

  /** Whether an open entry tells of the party or a squad on a map. */
  tellsOfMap(mapId: string): boolean {
    this.read.add('groups')
    const found = this.ids(
      `SELECT id FROM chronicle WHERE site > ? AND site < ? AND secret = 0
      AND group_id IN (SELECT id FROM groups WHERE kind IN ('party', 'squad')) LIMIT 1`,
      // A site begins with its map's id and a slash, and `0` is the sign after the slash.
      `${mapId}/`,
      `${mapId}0`,
    )
    return found.length > 0
  }
}
