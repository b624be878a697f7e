import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Input } from '@api/base/endpoints'
import { MAX_MODIFIER, type TableHead } from '@api/world/table'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { useNotices } from '@renderer/calls/notices'
import { clamp } from '@rules/arithmetic'
import type { Drawn } from '@rules/tables/draw'
import { keyOf } from '@rules/tables/table'
import { t } from './texts'

export interface TableRoll {
  table: TableHead
  modifier: number
}

const MOST_OFFERED = 6
const VERB = /^(roll|бросить|бросок) /i

/** The rolls that typed words may ask for: `loot`, `loot +2`, `roll loot`. */
export function rollsAskedBy(typed: string, tables: TableHead[]): TableRoll[] {
  const named = (words: string, modifier: number) =>
    tables
      .filter(({ name }) => keyOf(words) && keyOf(name).includes(keyOf(words)))
      .sort((a, b) => a.name.length - b.name.length)
      .map((table) => ({ table, modifier }))
  const text = typed.trim()
  const [ending = '', sign, digits] = /([-+−]) ?(\d{1,9})$/.exec(text) ?? []
  const modifier = clamp(Number(digits ?? 0), 0, MAX_MODIFIER) * (sign === '+' ? 1 : -1) || 0
  const words = text.slice(0, text.length - ending.length)
  // A table may itself be called “Loot 1-3” or “Roll call”.
  const readings = [
    named(text, 0),
    named(words, modifier),
    named(words.replace(VERB, ''), modifier),
  ]
  return readings.find((rolls) => rolls.length > 0)?.slice(0, MOST_OFFERED) ?? []
}

export const describeRoll = ({ table, modifier }: TableRoll): string =>
  t('rollOn', { name: table.name }) +
  (modifier ? ` ${modifier > 0 ? '+' : '−'}${Math.abs(modifier)}` : '')

/** A roll that leaves no trace, for a name or an example. */
export async function tryTable(input: Input<'table.roll'>): Promise<Drawn | undefined> {
  const result = await call('table.roll', input, { preview: true })
  if (!result.ok) useNotices().fail(result.error)
  return result.ok ? result.value : undefined
}

/** The last roll that was made away from its table's page. It stays in sight until it is closed. */
export const useTableRoll = defineStore('tableRoll', () => {
  const shown = shallowRef<TableRoll & { drawn: Drawn }>()

  async function roll({ table, modifier }: TableRoll): Promise<Drawn | undefined> {
    const drawn = (await act('table.roll', { id: table.id, modifier }))?.value
    if (drawn) shown.value = { table, modifier, drawn }
    return drawn
  }

  /** False if the id is no table's. */
  async function rollById(id: string): Promise<boolean> {
    const tables = await call('table.index', {})
    const table = tables.ok && tables.value.find((each) => each.id === id)
    if (table) await roll({ table, modifier: 0 })
    return Boolean(table)
  }
  return { shown, roll, rollById }
})
