import { oddsOf, type Outcome } from '../dice/odds'
import { parseDice } from '../dice/parse'
import { isSpent, outcomesIn, rangedByWeight } from '../travel/tables'
import { findIn } from './links'
import { partsOf } from './markup'
import type { Row, Table } from './table'

/** Why a row is out of its table: it has come up, its terrain is deleted, or it leads nowhere. */
export type Absence = 'used' | 'terrainGone' | 'nestedSpent'

const MOST_KEPT_DICE = 200
const keptOutcomes = new Map<string, Outcome[]>()

/** They are kept, since a die such as 100d100 takes a good part of a second. */
export function outcomesOfDie(notation: string): Outcome[] {
  const outcomes = keptOutcomes.get(notation) ?? oddsOf(parseDice(notation)).outcomes
  if (keptOutcomes.size > MOST_KEPT_DICE) keptOutcomes.clear()
  keptOutcomes.set(notation, outcomes)
  return outcomes
}

/**
 * The tables that a row cannot do without: those in its sentence, and the next one if it has no
 * foes, and no words or only a lead-in.
 */
export function neededBy({ nestedId, text, foes, links }: Row): string[] {
  if (links.length === 0 && !nestedId) return []
  const parts = links.length > 0 ? partsOf(text, findIn(links)) : []
  const isLeadIn = foes.length === 0 && /(^|:)$/.test(text.trimEnd())
  return [
    ...parts.flatMap((part) => (part.kind === 'reference' ? part.tableId : [])),
    ...(nestedId && isLeadIn ? [nestedId] : []),
  ]
}

/** The tables as they stand at one moment. Each is read once, however often it is rolled. */
export class Shelf {
  private readonly tables = new Map<string, Table | undefined>()
  private readonly live = new Map<string, Row[]>()

  constructor(
    private readonly read: (id: string) => Table | undefined,
    private readonly hasTerrain: (id: string) => boolean = () => true,
  ) {}

  table(id: string): Table | undefined {
    if (!this.tables.has(id)) this.tables.set(id, this.read(id))
    return this.tables.get(id)
  }

  /** Why a row can come up nowhere and at no hour; `null` if it can. */
  absenceOf(row: Row): Absence | null {
    if (isSpent(row)) return 'used'
    if (row.terrainIds.length > 0 && !row.terrainIds.some(this.hasTerrain)) return 'terrainGone'
    return neededBy(row).some((id) => this.liveRows(id).length === 0) ? 'nestedSpent' : null
  }

  /** The rows that are in play, with their faces, even those that only a modifier can reach. */
  presentRows(id: string): Row[] {
    const table = this.table(id)
    const present = table?.rows.filter((row) => !this.absenceOf(row)) ?? []
    return table?.die ? present : rangedByWeight(present)
  }

  /** The rows that a table's die can bring. The editor and the draw share these. */
  liveRows(id: string): Row[] {
    let live = this.live.get(id)
    if (!live) {
      const die = this.table(id)?.die
      live = this.presentRows(id).filter((row) => {
        if (!die) return true
        const { first, end } = outcomesIn(row, outcomesOfDie(die))
        return first < end
      })
      this.live.set(id, live)
    }
    return live
  }
}
