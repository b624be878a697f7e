/** In the order of the rail and the menu. */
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

/** Every campaign has these. A game lists the others that it has. */
export const SHARED_SCREENS = [
  'map',
  'heroes',
  'squads',
  'encounters',
  'fights',
  'prep',
  'chronicle',
  'post',
  'notes',
  'rules',
] as const satisfies Screen[]

export type SharedScreen = (typeof SHARED_SCREENS)[number]

export const DIALOGS = ['palette', 'import', 'export', 'backups'] as const
export type Dialog = (typeof DIALOGS)[number]
