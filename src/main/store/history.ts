import type { Database, Statement } from 'better-sqlite3'
import { refuse } from '@api/base/errors'
import type { HistoryState, LedgerRoll, RollReason, StepLabel } from '@api/story/history'
import type { Columns, Image, Images } from './images'
import type { Reads } from './watched-rows'

/** All that it takes to run a command again. */
export interface CommandRecord {
  name: string
  input: unknown
  /** The stem of its ids and of its own dice keys. A replayed step keeps it. */
  origin: string
  realTime: number
}

export interface Trace {
  /** The game time at which it began. */
  at: number
  subject: string
  assumed: Record<string, unknown>
  dice: LedgerRoll[]
  reasons: Record<string, RollReason>
  /** The ids that it keeps from format 1, by those that it would give today. */
  ids: Record<string, string>
  /** The version of the rules that played it. */
  rules: number
  /** `null` for a step of format 1. */
  reads: Reads | null
  images: Image[]
}

export type Step = CommandRecord & Omit<Trace, 'reads' | 'images'> & { id: number; parent: number }

interface Move extends StepLabel {
  source: number
  target: number
}

type JsonField = 'input' | 'assumed' | 'reasons' | 'ids'

const ROOT = 0

/** Makes the present the root: there is nothing before it to undo or retcon. */
export function forgetHistory(db: Database): void {
  db.exec(`
    DELETE FROM history_dice;
    DELETE FROM history_steps;
    DELETE FROM history_moves;
    UPDATE history_head SET step = ${ROOT}, move = 0`)
}

/** For a migration that changes a table: brings its stored images into line. An image may lack columns. */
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
  private readonly statements = new Map<string, Statement>()

  constructor(
    private readonly db: Database,
    private readonly images: Images,
  ) {}

  get head(): number {
    return this.position().step
  }

  state(): HistoryState {
    const { step, move } = this.position()
    const label = (found?: Move) => (found ? { name: found.name, subject: found.subject } : null)
    return { head: step, undo: label(this.move(move)), redo: label(this.move(move + 1)) }
  }

  /** Adds a step whose writes are already made, as the head's child, and puts the head on it. */
  append({ name, input, origin, realTime }: CommandRecord, trace: Trace): void {
    const parent = this.head
    const { lastInsertRowid: id } = this.sql(
      `INSERT INTO history_steps
        (parent, depth, origin, name, real_time, at, subject, rules, input, assumed, reasons, ids, reads, images)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(
      [parent, this.linkOf(parent).depth + 1, origin, name, realTime, trace.at, trace.subject],
      trace.rules,
      [input, trace.assumed, trace.reasons, trace.ids, trace.reads, trace.images].map((value) =>
        JSON.stringify(value),
      ),
    )
    for (const { key, sides, faces, typed } of trace.dice) {
      const values = [id, key, sides, JSON.stringify(faces), Number(typed)]
      this.sql('INSERT INTO history_dice VALUES (?, ?, ?, ?, ?)').run(values)
    }
    this.sql('UPDATE history_head SET step = ?').run(id)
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
    const ahead: number[] = []
    while (from.id !== to.id) {
      if (from.depth >= to.depth) {
        this.restore(from.id, 'before')
        from = this.linkOf(from.parent)
      } else {
        ahead.push(to.id)
        to = this.linkOf(to.parent)
      }
    }
    for (const id of ahead.reverse()) this.restore(id, 'after')
    this.sql('UPDATE history_head SET step = ?').run(target)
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
      `SELECT id, parent, origin, name, input, real_time AS realTime, at, subject, assumed, reasons, ids, rules
        FROM history_steps WHERE id = ?`,
    ).get(id) as Omit<Step, JsonField | 'dice'> & Record<JsonField, string>
    return {
      ...row,
      input: JSON.parse(row.input),
      assumed: JSON.parse(row.assumed) as Step['assumed'],
      ids: JSON.parse(row.ids) as Step['ids'],
      reasons: JSON.parse(row.reasons) as Step['reasons'],
      dice: this.rolls('step = ? ORDER BY rowid', id),
    }
  }

  private rolls(condition: string, ...values: unknown[]): LedgerRoll[] {
    const rows = this.sql(`SELECT key, sides, faces, typed FROM history_dice WHERE ${condition}`)
    return (rows.all(values) as { key: string; sides: number; faces: string; typed: number }[]).map(
      (row) => ({ ...row, faces: JSON.parse(row.faces) as number[], typed: row.typed === 1 }),
    )
  }

  traceOf({ id, at, subject, assumed, dice, reasons, ids, rules }: Step): Trace {
    const text = this.sql('SELECT reads FROM history_steps WHERE id = ?').pluck().get(id) as string
    const reads = JSON.parse(text) as Trace['reads']
    return { at, subject, assumed, dice, reasons, ids, rules, reads, images: this.imagesOf(id) }
  }

  imagesOf(id: number): Image[] {
    return JSON.parse(
      this.sql('SELECT images FROM history_steps WHERE id = ?').pluck().get(id) as string,
    ) as Image[]
  }

  /** Leaves nothing to undo or redo. The steps stay. */
  forgetMoves(): void {
    this.db.exec('DELETE FROM history_moves; UPDATE history_head SET move = 0')
  }

  private restore(id: number, side: 'before' | 'after'): void {
    const images = this.imagesOf(id)
    this.images.restore(images, side)
    for (const { table } of images) this.written.add(table)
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

  private sql(text: string): Statement {
    const statement = this.statements.get(text) ?? this.db.prepare(text)
    this.statements.set(text, statement)
    return statement
  }
}
