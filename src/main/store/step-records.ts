import type { Database, Statement } from 'better-sqlite3'
import { refuse } from '@api/base/errors'
import type { RollReason } from '@api/story/history'
import {
  AS_LENT,
  borrowing,
  borrowingFields,
  repaid,
  repaidFields,
  type StoredImage,
} from './borrowing'
import type { Image } from './images'
import { pace } from './pace'
import type { Reads } from './watched-rows'

/** The bulk of a step, which is read only when it is needed. */
export interface Records {
  images: Image[]
  /** `null` for a step of format 1. */
  reads: Reads | null
  reasons: Record<string, RollReason>
}

/** A step that a retcon keeps has the reads and the reasons of the one that it replaces. */
export type NewRecords = Pick<Records, 'images'> & Partial<Records>

export interface Replaced {
  id: number
  images: Image[]
}

type Fields = 'reads' | 'reasons'

/**
 * A retcon's step mostly repeats the one that it replaces, so it stores only what differs from its
 * *base*, and borrows the rest. A base never borrows, so no read has to follow a chain.
 */
export class StepRecords {
  private readonly texts: Record<keyof Records, Statement<[number], [string, string | null]>>
  private readonly base: Statement<[number], number>

  constructor(private readonly db: Database) {
    const withLent = (column: keyof Records) =>
      db
        .prepare<[number], [string, string | null]>(
          `SELECT ${column}, (SELECT ${column} FROM history_steps WHERE id = s.base)
           FROM history_steps s WHERE id = ?`,
        )
        .raw()
    this.texts = {
      images: withLent('images'),
      reads: withLent('reads'),
      reasons: withLent('reasons'),
    }
    this.base = db
      .prepare<[number], number>('SELECT coalesce(base, id) FROM history_steps WHERE id = ?')
      .pluck()
  }

  imagesOf(id: number): Image[] {
    const [stored, lent] = this.textsOf('images', id)
    return repaid(JSON.parse(stored) as StoredImage[], JSON.parse(lent ?? '[]') as Image[]).map(
      (image) => image ?? this.damaged(),
    )
  }

  fieldsOf<Column extends Fields>(column: Column, id: number): Records[Column] {
    const [stored, lent] = this.textsOf(column, id)
    const parse = (text: string | null) => JSON.parse(text ?? 'null') as Records[Column]
    return repaidFields(parse(stored), parse(lent)) as Records[Column]
  }

  /** The values of the columns `base`, `images`, `reads` and `reasons`. */
  toStore(records: NewRecords, replaced?: Replaced): unknown[] {
    const { images, reads, reasons } = records
    if (!replaced) return [null, ...[images, reads, reasons].map((each) => JSON.stringify(each))]

    const base = this.base.get(replaced.id) ?? this.damaged()
    const isBase = base === replaced.id
    const textOf = (column: Fields) => {
      const fields = records[column]
      if (fields !== undefined)
        return JSON.stringify(borrowingFields(fields, this.fieldsOf(column, base)))
      return isBase ? JSON.stringify(AS_LENT) : this.textsOf(column, replaced.id)[0]
    }
    const lent = isBase ? replaced.images : this.imagesOf(base)
    return [base, JSON.stringify(borrowing(images, lent)), textOf('reads'), textOf('reasons')]
  }

  /** Gives a step its own copy of all that it borrows, so that its base can be dropped. */
  standAlone(id: number): void {
    const [reads, reasons] = [this.fieldsOf('reads', id), this.fieldsOf('reasons', id)]
    this.db
      .prepare(
        'UPDATE history_steps SET (base, images, reads, reasons) = (?, ?, ?, ?) WHERE id = ?',
      )
      .run(this.toStore({ images: this.imagesOf(id), reads, reasons }), id)
  }

  private textsOf(column: keyof Records, id: number): [string, string | null] {
    pace.check()
    return this.texts[column].get(id) ?? this.damaged()
  }

  private damaged(): never {
    return refuse('fileDamaged', { file: this.db.name })
  }
}
