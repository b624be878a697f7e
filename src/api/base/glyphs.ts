/** Our names for pictures from game-icons.net. Campaigns store the names on the left. */
const TERRAIN = {
  grass: 'high-grass',
  tree: 'pine-tree',
  hills: 'hills',
  peaks: 'peaks',
  reeds: 'reed',
  deadTree: 'dead-wood',
  embers: 'burning-embers',
  waves: 'waves',
  dunes: 'desert',
  wheat: 'wheat',
  snow: 'snowflake-1',
} as const

const PLACE = {
  city: 'castle',
  village: 'village',
  fort: 'tower-flag',
  tower: 'watchtower',
  temple: 'church',
  ruins: 'ancient-ruins',
  cave: 'cave-entrance',
  camp: 'camping-tent',
  bridge: 'stone-bridge',
  grave: 'tombstone',
  mine: 'gold-mine',
  rift: 'magic-portal',
  landmark: 'flying-flag',
} as const

const GROUP = {
  horse: 'horse-head',
  banner: 'knight-banner',
  standard: 'vertical-banner',
  spyglass: 'spyglass',
  wagon: 'old-wagon',
  helm: 'visored-helm',
  skull: 'daemon-skull',
} as const

const FOE = {
  hood: 'cowled',
  wolf: 'wolf-head',
  spider: 'hanging-spider',
  bat: 'evil-bat',
  imp: 'imp-laugh',
  horns: 'bull-horns',
  bones: 'skeleton',
  ghost: 'spectre',
  oni: 'oni',
  samurai: 'samurai-helmet',
  ninja: 'ninja-head',
  helm: GROUP.helm,
  skull: GROUP.skull,
} as const

const INTERFACE = {
  map: 'treasure-map',
  heroes: 'three-friends',
  swords: 'crossed-swords',
  anvil: 'anvil',
  scroll: 'scroll-unfurled',
  quill: 'quill-ink',
  campfire: 'campfire',
  die: 'dice-twenty-faces-twenty',
  blood: 'heart-minus',
  sleep: 'night-sleep',
  food: 'meat',
  laurels: 'laurels-trophy',
  bag: 'knapsack',
  book: 'spell-book',
  potion: 'potion-ball',
  coins: 'two-coins',
  scales: 'scales',
  hourglass: 'hourglass',
  flag: 'flying-flag',
  sparkles: 'sparkles',
  question: 'uncertainty',
} as const

export const GLYPHS = { ...TERRAIN, ...PLACE, ...GROUP, ...FOE, ...INTERFACE }
export type Glyph = keyof typeof GLYPHS

export const TERRAIN_GLYPHS = Object.keys(TERRAIN) as (keyof typeof TERRAIN)[]
export const PLACE_GLYPHS = Object.keys(PLACE) as (keyof typeof PLACE)[]
export const GROUP_GLYPHS = Object.keys(GROUP) as (keyof typeof GROUP)[]
export const FOE_GLYPHS = Object.keys(FOE) as (keyof typeof FOE)[]
