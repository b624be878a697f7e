import { BLANK_BUILD, UNHARMED } from '@rules/gekokujo/hero'
import { BLANK_ITEM } from '@rules/gekokujo/item'
import { ATTRIBUTES } from '@rules/gekokujo/stats'

export const attributesOf = (given = {}) =>
  Object.fromEntries(ATTRIBUTES.map((name) => [name, given[name] ?? 10]))

export const itemOf = (fields) => ({
  ...BLANK_ITEM,
  id: 'item',
  name: 'Thing',
  place: 'pack',
  quantity: 1,
  ...fields,
})

/** A hero for the pure rules, with every attribute at 10 unless it is given. */
export const heroOf = ({
  attributes,
  fatigue = 'fresh',
  items = [],
  spentXp = 0,
  ...build
} = {}) => ({
  id: 'hero',
  build: { ...BLANK_BUILD, ...build, attributes: attributesOf(attributes) },
  state: { ...UNHARMED, fatigue: { ...UNHARMED.fatigue, level: fatigue } },
  items,
  spentXp,
})
