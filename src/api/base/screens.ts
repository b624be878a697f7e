export const SCREENS = [
  'map',
  'heroes',
  'squads',
  'encounters',
  'fights',
  'camp',
  'workshop',
  'prep',
  'chronicle',
  'post',
  'notes',
  'rules',
] as const

export type Screen = (typeof SCREENS)[number]
