import type { Database } from 'better-sqlite3'

/** Asks the chronicle what is too large to be answered from whole rows. */
export abstract class IdFinder {
  constructor(
    protected readonly db: Database,
    protected readonly read: Set<string>,
  ) {}

  protected ids(text: string, ...values: unknown[]): string[] {
    this.read.add('chronicle')
    return this.db.prepare(text).pluck().all(values) as string[]
  }

  protected number(text: string, ...values: unknown[]): number {
    return Number(this.ids(text, ...values)[0])
  }
}
