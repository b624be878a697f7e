import { sum } from '../arithmetic'
import type { Made } from '../tables/draw'
import { capitalised } from '../tables/grammar'
import { clipped, type Card } from './card'
import type { Hand } from './deck'
import { DRAFT_LIMITS, type Reward } from './draft'
import { readColumn, type Column } from './vocabulary'

const MOST_SUM = 1_000_000
const MOST_FINDS = 20

export interface Find {
  name: string
  /** What follows the name on a sheet, in a game whose items have figures. */
  figures: string
  about: string
}

export interface Hoard {
  reward: Reward
  finds: Find[]
}

/** As a find is typed in a cell: `Lamp / Other / +2 Perception / 5 / light — Burns blue.` */
export const makeFind = ({ name, figures, about }: Find): string =>
  [[name, figures].filter(Boolean).join(' / '), about].filter(Boolean).join(' — ')

export function parseFind(text: string): Find {
  const [record = '', ...about] = text.split(' — ')
  const [name = '', ...figures] = record.split(' / ')
  return { name: capitalised(name), figures: figures.join(' / '), about: about.join(' — ') }
}

export function findOf({ name, count, cells }: Made): Find {
  const cell = (wanted: Column) => cells.find(({ column }) => readColumn(column) === wanted)?.text
  const counted = count > 1 ? `${name} ×${count}` : name
  return { name: counted, figures: cell('figures') ?? '', about: cell('about') ?? '' }
}

/** A draw rolls all dice, but a sword's are to be rolled in play. Brackets ask for the draw's. */
const withDiceKept = (find: Find, typed: string): Find =>
  typed && !/[[{]/.test(typed) ? { ...find, figures: typed } : find

/** Figures that would not fit are dropped whole, and not cut. */
export function lineOf(find: Find): string {
  const line = makeFind({ ...find, about: '' })
  return line.length > DRAFT_LIMITS.name ? clipped(find.name) : line
}

/**
 * What lies where a card was drawn: what its cells say, or a roll on the table that they name.
 * With no cell for it, only the end of a lair or site has a hoard, from the tables of treasure.
 */
export function hoardOf(hand: Hand, card: Card, { isLast }: { isLast: boolean }): Hoard {
  const danger = card.drawn.rating ?? hand.spot.danger
  const [tableId, typed] = [card.slot.tableIn('treasure'), card.cell('treasure')]
  const usual = isLast && !typed ? hand.slotsFor('treasure', danger) : []
  const slots = tableId ? hand.slotsIn(tableId, danger) : usual
  // A row that only rolls on others is no repeat when it comes again.
  const slot = slots.some(({ row }) => row.links.length > 0)
    ? hand.byWeight(slots)
    : hand.choose(slots)
  const rolled = slot && hand.take(slot, { danger })

  const made = rolled?.drawn.made ?? []
  const told = made.length === 0 ? (rolled?.text ?? typed) : ''
  const record = slot?.row.text ?? card.slot.typed('treasure')
  const finds = [
    ...made.filter(({ kind }) => kind === 'item').map(findOf),
    withDiceKept(parseFind(told), parseFind(record).figures),
  ]
    .filter(({ name }) => name.trim())
    .slice(0, MOST_FINDS)
  const coins = sum(made.map(({ kind, count }) => (kind === 'coins' ? count : 0)))
  const reward = {
    // A place's experience is for its quest.
    xp: isLast ? 0 : (card.number('xp', MOST_SUM) ?? 0),
    coins: card.dice('coins') || (coins > 0 ? String(Math.min(coins, MOST_SUM)) : ''),
    items: finds.map(lineOf),
  }
  return { reward, finds }
}

export const payOf = (card: Card): Reward => ({
  xp: card.number('xp', MOST_SUM) ?? 0,
  coins: card.dice('pay'),
  items: [],
})
