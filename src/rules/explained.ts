import { sum } from './arithmetic'

/** One addend of a computed number. */
export interface Term<Source extends string = string> {
  source: Source
  value: number
  /** The GM's own words for it: an item's name, or the reason for an override. */
  name?: string
  /** How the value came about, in figures alone: `13 × 2`. */
  working?: string
}

/** A number with the terms that sum to it. */
export interface Explained<Source extends string = string> {
  value: number
  terms: Term<Source>[]
}

export function explain<Source extends string>(terms: Term<Source>[]): Explained<Source> {
  return { value: sum(terms.map((term) => term.value)), terms }
}

/** Brings a number to `value`, and records the difference as one more term. */
export function adjustTo<Source extends string>(
  number: Explained<Source>,
  value: number,
  cause: Omit<Term<Source>, 'value'>,
): Explained<Source> {
  return { value, terms: [...number.terms, { ...cause, value: value - number.value }] }
}
