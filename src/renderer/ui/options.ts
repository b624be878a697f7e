import type { Language } from '@api/base/fields'
import { common } from '@renderer/i18n/common'

export interface Option<Value> {
  value: Value
  label: string
}

export const optionsOf = <Value extends string | number | boolean>(
  values: readonly Value[],
  labelOf: (value: Value) => string,
): Option<Value>[] => values.map((value) => ({ value, label: labelOf(value) }))

export const optionsByName = (things: { id: string; name: string }[]): Option<string>[] =>
  things.map(({ id, name }) => ({ value: id, label: name }))

export const orNone = <Value>(options: Option<Value>[]): Option<Value | null>[] => [
  { value: null, label: common('none') },
  ...options,
]

/** The list with the value in it, or without. */
export const toggled = <Value>(
  list: readonly Value[],
  value: Value,
  on = !list.includes(value),
) => [...list.filter((each) => each !== value), ...(on ? [value] : [])]

export const LANGUAGE_OPTIONS: Option<Language>[] = [
  { value: 'ru', label: 'Русский' },
  { value: 'en', label: 'English' },
]

export const readTags = (text: string): string[] =>
  [...new Set(text.split(/[,;]/).map((tag) => tag.trim()))].filter(Boolean)
