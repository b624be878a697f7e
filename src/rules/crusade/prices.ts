import { adjustTo, explain, type Explained } from '../explained'

export type PriceSource = 'listPrice' | 'perLevel' | 'ownPrice' | 'markup' | 'resale' | 'poorState'
export type Price = Explained<PriceSource>

export const PAYERS = ['both', 'purse', 'treasury'] as const
export type Payer = (typeof PAYERS)[number]

export interface Funds {
  purse: number
  treasury: number
}

function atPercent(price: Price, percent: number, source: PriceSource): Price {
  if (percent === 100) return price
  const value = Math.round((price.value * percent) / 100)
  return adjustTo(price, value, { source, working: `${percent}%` })
}

export const listPrice = (value: number): Price => explain([{ source: 'listPrice', value }])

export const feeFor = (level: number, rate: number): Price =>
  explain([{ source: 'perLevel', value: level * rate, working: `${level} × ${rate}` }])

/** A shop's own price for a thing is final; otherwise the usual one is taken at its percentage. */
export function askingPrice(
  usual: Price | null,
  own: number | null,
  percent: number,
): Price | null {
  if (own !== null) return explain([{ source: 'ownPrice', value: own }])
  return usual && atPercent(usual, percent, 'markup')
}

/** What a shop gives for a thing that has `worth` percent of its value left. */
export const resalePrice = (price: number, percent: number, worth: number): Price =>
  atPercent(atPercent(listPrice(price), percent, 'resale'), worth, 'poorState')

/** With both, the purse is emptied first. A share may be more than there is. */
export function sharesOf(amount: number, payer: Payer, held: Funds): Funds {
  const purse = { both: Math.min(amount, held.purse), purse: amount, treasury: 0 }[payer]
  return { purse, treasury: amount - purse }
}

export const spendable = (payer: Payer, { purse, treasury }: Funds): number =>
  ({ both: purse + treasury, purse, treasury })[payer]
