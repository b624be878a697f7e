import type { Effect } from '@rules/gekokujo/fighter'

export const blankEffect = (name = ''): Effect => ({
  name,
  description: '',
  bonuses: [],
  attack: 0,
  damage: 0,
  actions: 0,
  hpPerRound: '',
  rounds: 1,
})
