import { IdFinder } from './id-finder'

const UNPUBLISHED = 'FROM chronicle WHERE secret = 0 AND id NOT IN (SELECT id FROM published)'

/** What the posts have told of the chronicle, and what they have not. */
export class PostFinder extends IdFinder {
  /** Oldest first. */
  unpublished(limit: number): { total: number; ids: string[] } {
    this.read.add('published')
    return {
      total: this.number(`SELECT count(*) ${UNPUBLISHED}`),
      ids: this.ids(`SELECT id ${UNPUBLISHED} ORDER BY at, position LIMIT ?`, limit),
    }
  }

  /** Entries that a post told, and that are now gone or different. */
  changedSincePublished(): string[] {
    this.read.add('published')
    return this.ids(`
      SELECT p.id FROM published p LEFT JOIN chronicle c USING (id)
      WHERE p.entry IS NOT NULL AND (c.entry IS NOT p.entry OR c.at IS NOT p.at) ORDER BY p.position`)
  }
}
