import { rollDice } from '../dice/roll'
import { drawRow, DrawTooLargeError, type DrawOptions } from '../tables/draw'
import { capitalised, type Gender } from '../tables/grammar'
import { Shelf } from '../tables/shelf'
import { keyOf, type Purpose } from '../tables/table'
import { suits, type Circumstances } from '../travel/tables'
import { Card, clipped, Slot } from './card'
import { Chance, leastBy } from './chance'
import { DRAFT_LIMITS, type Entry } from './draft'
import type { Ground, Spot } from './ground'

const NOON = 12
const MOST_TRIES = 30
/** A row that was written for this very terrain is that many times as likely. */
const NATIVE_WEIGHT = 3

export class RowTooLargeError extends Error {
  constructor(readonly table: string) {
    super()
  }
}

/** The GM's tables, with a count of what a region has had of them. */
export class Deck {
  readonly shelf: Shelf
  private readonly uses = new Map<string, number>()
  private readonly names: Set<string>

  constructor(
    readonly ground: Ground,
    entries: Entry[],
  ) {
    const tables = new Map(ground.tables.map((table) => [table.id, table]))
    this.shelf = new Shelf(
      (id) => tables.get(id),
      (id) => ground.terrainIds.includes(id),
    )
    this.names = new Set([...ground.takenNames, ...entries.map(({ name }) => name)].map(keyOf))
    for (const { rowIds } of entries) this.count(rowIds)
    // A row whose place an earlier region has is as good as used.
    const taken = new Set(ground.takenNames.map(keyOf))
    for (const table of ground.tables) {
      const met = table.rows.filter((row) => taken.has(keyOf(new Slot(table, row).typed('name'))))
      this.count(met.map(({ id }) => id))
    }
  }

  usesOf(rowId: string): number {
    return this.uses.get(rowId) ?? 0
  }

  count(rowIds: string[]): void {
    for (const id of rowIds) this.uses.set(id, this.usesOf(id) + 1)
  }

  isTaken(name: string): boolean {
    return this.names.has(keyOf(name))
  }

  /** A name that is taken gets a number. */
  claim(name: string): string {
    let free = name
    for (let nth = 2; this.isTaken(free); nth++) {
      free = `${clipped(name, DRAFT_LIMITS.name - 6)} ${nth}`
    }
    this.names.add(keyOf(free))
    return free
  }
}

/** The draws for one entry: its own dice, the land that it lies in, and the rows that it takes. */
export class Hand {
  readonly chance: Chance
  readonly rowIds: string[] = []

  constructor(
    readonly deck: Deck,
    seed: string,
    readonly spot: Pick<Spot, 'terrainId' | 'danger'>,
  ) {
    this.chance = new Chance(seed)
  }

  /** The rows of a table that suit the land, and whose fight is no harder than its danger. */
  slotsIn(tableId: string, danger = this.spot.danger): Slot[] {
    const { shelf } = this.deck
    const table = shelf.table(tableId)
    const slots = table ? shelf.liveRows(tableId).map((row) => new Slot(table, row)) : []
    return slots.filter(
      (slot) =>
        suits(slot.row, this.circumstances(danger)) &&
        !(slot.isFight && (slot.row.rating ?? 1) > danger) &&
        !(slot.row.once && this.usesOf(slot) > 0),
    )
  }

  slotsFor(purpose: Purpose, danger = this.spot.danger): Slot[] {
    return this.deck.ground.tables
      .filter((table) => table.purpose === purpose)
      .flatMap(({ id }) => this.slotsIn(id, danger))
  }

  usesOf({ row }: Slot): number {
    return this.deck.usesOf(row.id)
  }

  wouldRepeat(slot: Slot): boolean {
    return this.usesOf(slot) > 0 && !slot.isPattern
  }

  /** One of the rows that have come up least, so that none repeats while another is left. */
  choose(slots: Slot[], favour: (slot: Slot) => number = () => 1): Slot | undefined {
    return this.byWeight(
      leastBy(slots, (slot) => this.usesOf(slot)),
      favour,
    )
  }

  byWeight(slots: Slot[], favour: (slot: Slot) => number = () => 1): Slot | undefined {
    return this.chance.pick(slots, (slot) => {
      const { range, terrainIds } = slot.row
      const faces = range ? range.to - range.from + 1 : 1
      return faces * (terrainIds.length > 0 ? NATIVE_WEIGHT : 1) * favour(slot)
    })
  }

  take(slot: Slot, { gender, danger }: { gender?: Gender; danger?: number } = {}): Card {
    return this.keep(this.read(slot, { gender, danger, isFresh: true }))
  }

  /** A name that nothing has yet, of that gender; `undefined` if no table gives names. */
  name(purpose: Purpose, gender?: Gender): { name: string; gender?: Gender } | undefined {
    const slots = this.slotsFor(purpose)
    const fresh = slots.filter((slot) => !this.wouldRepeat(slot))
    let best: { card: Card; name: string; faults: number } | undefined
    for (let time = 0; time < MOST_TRIES && best?.faults !== 0; time++) {
      // The rows that are left may all be of the other gender.
      const isFresh = time < MOST_TRIES / 3
      const slot = this.byWeight(isFresh && fresh.length > 0 ? fresh : slots)
      if (!slot) return undefined
      const card = this.read(slot, { gender, isFresh })
      const name = capitalised(card.name('name') || clipped(card.text))
      const isOther = Boolean(gender) && (card.drawn.gender ?? gender) !== gender
      const faults = (isOther ? 2 : 0) + (this.deck.isTaken(name) ? 1 : 0)
      if (name && faults < (best?.faults ?? Infinity)) best = { card, name, faults }
    }
    return best && { name: best.name, gender: this.keep(best.card).drawn.gender ?? gender }
  }

  private keep(card: Card): Card {
    this.rowIds.push(...card.drawn.rowIds)
    this.deck.count(card.drawn.rowIds)
    return card
  }

  private read(slot: Slot, how: { gender?: Gender; danger?: number; isFresh: boolean }): Card {
    const options: DrawOptions = {
      throwDice: (_, dice) => rollDice(dice, this.chance.die),
      circumstances: this.circumstances(how.danger ?? this.spot.danger),
      avoids: ({ id, once }) => (how.isFresh || once) && this.deck.usesOf(id) > 0,
      gender: how.gender,
    }
    try {
      const drawn = drawRow(this.deck.shelf, slot.table.id, slot.drawable, options)
      if (!drawn) throw new Error(`The table ${slot.table.name} is not on the shelf`)
      return new Card(slot, drawn)
    } catch (error) {
      throw error instanceof DrawTooLargeError ? new RowTooLargeError(slot.table.name) : error
    }
  }

  private circumstances(danger: number): Circumstances {
    const terrainId = this.spot.terrainId ?? undefined
    return { terrainId, hour: NOON, rating: () => Math.max(1, danger) }
  }
}
