import type { Database, Statement } from 'better-sqlite3'
import { refuse } from '@api/base/errors'
import type { HistoryState, LedgerRoll, StepLabel } from '@api/story/history'
import { Backlog, inverseOf } from './backlog'
import type { Columns, Image, Images } from './images'
import { preparedOnce } from './statements'
import { StepRecords, type NewRecords, type Replaced } from './step-records'

/** All that it takes to run a command again. */
export interface CommandRecord {
  name: string
  input: unknown
  /** The stem of its ids and of its own dice keys. A replayed step keeps it. */
  origin: string
  realTime: number
}

export interface Trace extends NewRecords {
  /** The game time at which it began. */
  at: number
  subject: string
  assumed: Record<string, unknown>
  dice: LedgerRoll[]
  /** The ids that it keeps from format 1, by those that it would give today. */
  ids: Record<string, string>
  /** The version of the rules that played it. */
  rules: number
}

export type Step = CommandRecord & Omit<Trace, keyof NewRecords> & { id: number; parent: number }

/** A step with what it wrote. */
export interface Traced {
  step: Step
  trace: Trace
}

interface Move extends StepLabel {
  source: number
  target: number
}

type JsonField = 'input' | 'assumed' | 'ids'

const ROOT = 0

/** Makes the present the root: there is nothing before it to undo or retcon. */
export function forgetHistory(db: Database): void {
  db.exec(`
    DELETE FROM history_dice;
    DELETE FROM history_steps;
    DELETE FROM history_moves;
    UPDATE history_head SET step = ${ROOT}, move = 0`)
}

/**
 * For a migration that changes a table: brings its stored images into line. An image may lack
 * columns. One that is borrowed is only a number, and changes with its lender's.
 */
export function rewriteImages(
  db: Database,
  table: string,
  change: (row: Columns) => Columns,
): void {
  const update = db.prepare('UPDATE history_steps SET images = ? WHERE id = ?')
  for (const { id, images } of db
    .prepare<[], { id: number; images: string }>('SELECT id, images FROM history_steps')
    .all()) {
    const changed = (JSON.parse(images) as Image[]).map((image) =>
      image.table === table
        ? {
            ...image,
            before: image.before && change(image.before),
            after: image.after && change(image.after),
          }
        : image,
    )
    update.run(JSON.stringify(changed), id)
  }
}

/** The tree of steps, and the log of the head's moves through it. Call it in a transaction. */
export class History {
  /** The tables that moving the head has written, since the set was last cleared. */
  readonly written = new Set<string>()
  private stepRecords: StepRecords | undefined
  private readonly sql: (text: string) => Statement

  constructor(
    private readonly db: Database,
    private readonly images: Images,
  ) {
    this.sql = preparedOnce(db)
  }

  /** Made at first use, since a backup of an older format is looked into as it is. */
  get records(): StepRecords {
    return (this.stepRecords ??= new StepRecords(this.db))
  }

  get head(): number {
    return this.position().step
  }

  state(): HistoryState {
    const { step, move } = this.position()
    const label = (found?: Move) => (found ? { name: found.name, subject: found.subject } : null)
    return { head: step, undo: label(this.move(move)), redo: label(this.move(move + 1)) }
  }

  /** Adds a step whose writes are already made, as the head's child, and puts the head on it. */
  append(
    { name, input, origin, realTime }: CommandRecord,
    trace: Trace,
    replaced?: Replaced,
  ): void {
    const parent = this.head
    const { lastInsertRowid: id } = this.sql(
      `INSERT INTO history_steps
        (parent, depth, origin, name, real_time, at, subject, rules, input, assumed, ids, base, images, reads, reasons)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(
      [parent, this.linkOf(parent).depth + 1, origin, name, realTime, trace.at, trace.subject],
      trace.rules,
      [input, trace.assumed, trace.ids].map((value) => JSON.stringify(value)),
      this.records.toStore(trace, replaced),
    )
    for (const { key, sides, faces, typed } of trace.dice) {
      const values = [id, key, sides, JSON.stringify(faces), Number(typed)]
      this.sql('INSERT INTO history_dice VALUES (?, ?, ?, ?, ?)').run(values)
    }
    this.putHeadOn(Number(id))
  }

  /** Logs the head's way from `source` to where it is as one thing to undo; redo is gone. */
  logMove(source: number, { name, subject }: StepLabel): void {
    const { step, move } = this.position()
    const values = [move + 1, source, step, name, subject]
    this.sql('DELETE FROM history_moves WHERE number > ?').run(move)
    this.sql('INSERT INTO history_moves VALUES (?, ?, ?, ?, ?)').run(values)
    this.sql('UPDATE history_head SET move = move + 1').run()
  }

  undo(): StepLabel {
    const { name, subject, source } = this.move(this.position().move) ?? refuse('nothingToUndo')
    this.checkOut(source)
    this.sql('UPDATE history_head SET move = move - 1').run()
    return { name, subject }
  }

  redo(): StepLabel {
    const { name, subject, target } = this.move(this.position().move + 1) ?? refuse('nothingToRedo')
    this.checkOut(target)
    this.sql('UPDATE history_head SET move = move + 1').run()
    return { name, subject }
  }

  /** Makes the tables what they were after any step. It writes images and runs no rule. */
  checkOut(target: number): void {
    let [from, to] = [this.linkOf(this.head), this.linkOf(target)]
    const [backlog, ahead] = [new Backlog(), [] as number[]]
    while (from.id !== to.id) {
      if (from.depth >= to.depth) {
        for (const image of this.imagesOf(from.id)) backlog.add(inverseOf(image))
        from = this.linkOf(from.parent)
      } else {
        ahead.push(to.id)
        to = this.linkOf(to.parent)
      }
    }
    for (const id of ahead.reverse()) for (const image of this.imagesOf(id)) backlog.add(image)
    const due = backlog.take()
    this.images.restore(due)
    for (const { table } of due) this.written.add(table)
    this.putHeadOn(target)
  }

  /** The caller answers for the tables being what they were after that step. */
  putHeadOn(id: number): void {
    this.sql('UPDATE history_head SET step = ?').run(id)
  }

  /** The steps of the present line, from the head back to the first. */
  *line(): Generator<Step> {
    for (let id = this.head; id !== ROOT;) {
      const step = this.step(id)
      yield step
      id = this.linkOf(id).parent
    }
  }

  /** The latest roll of this key and size, on any line. */
  findRoll(key: string, sides: number): LedgerRoll | undefined {
    return this.rolls('key = ? AND sides = ? ORDER BY step DESC LIMIT 1', key, sides)[0]
  }

  private step(id: number): Step {
    const row = this.sql(
      `SELECT id, parent, origin, name, input, real_time AS realTime, at, subject, assumed, ids, rules
        FROM history_steps WHERE id = ?`,
    ).get(id) as Omit<Step, JsonField | 'dice'> & Record<JsonField, string>
    return {
      ...row,
      input: JSON.parse(row.input),
      assumed: JSON.parse(row.assumed) as Step['assumed'],
      ids: JSON.parse(row.ids) as Step['ids'],
      dice: this.rolls('step = ? ORDER BY rowid', id),
    }
  }

  private rolls(condition: string, ...values: unknown[]): LedgerRoll[] {
    const rows = this.sql(`SELECT key, sides, faces, typed FROM history_dice WHERE ${condition}`)
    return (rows.all(values) as { key: string; sides: number; faces: string; typed: number }[]).map(
      (row) => ({ ...row, faces: JSON.parse(row.faces) as number[], typed: row.typed === 1 }),
    )
  }

  traceOf({ id, at, subject, assumed, dice, ids, rules }: Step): Trace {
    return { at, subject, assumed, dice, ids, rules, images: this.imagesOf(id) }
  }

  imagesOf(id: number): Image[] {
    return this.records.imagesOf(id)
  }

  /** Leaves nothing to undo or redo. The steps stay. */
  forgetMoves(): void {
    this.db.exec('DELETE FROM history_moves; UPDATE history_head SET move = 0')
  }

  private linkOf(id: number): { id: number; parent: number; depth: number } {
    if (id === ROOT) return { id, parent: ROOT, depth: 0 }
    const statement = this.sql('SELECT id, parent, depth FROM history_steps WHERE id = ?')
    const link = statement.get(id) as { id: number; parent: number; depth: number } | undefined
    // A file from elsewhere could lead a walk in circles.
    return link && link.parent < id && link.depth > 0
      ? link
      : refuse('fileDamaged', { file: this.db.name })
  }

  private position(): { step: number; move: number } {
    return this.sql('SELECT step, move FROM history_head').get() as { step: number; move: number }
  }

  private move(number: number): Move | undefined {
    return this.sql('SELECT * FROM history_moves WHERE number = ?').get(number) as Move | undefined
  }
}
