import type { PLACE_GLYPHS } from '@api/base/glyphs'
import type { StockTerrain } from '@api/world/terrain'

/** What slows a rider most comes first: a wooded hill is a hill. */
const TERRAINS: [StockTerrain, RegExp][] = [
  ['swamp', /swamp|marsh|bog|fen\b|wetland|moor|болот|топ[ьи]/],
  ['mountains', /mou?n?tain|peak|volcan|crag|гор[аын]|пик|вулкан|скал/],
  ['hills', /hill|холм/],
  ['water', /water|sea\b|ocean|lake|reef|kelp|\bfin\b|вод[аы]|мор[ея]|озер|океан/],
  ['blight', /blight|corrupt|poison|lava|chaos|скверн|порч|лава/],
  ['wasteland', /waste|badland|dead|barren|broken|tundra|snow|ice|glacier|rock|пустош|тундр|снег/],
  ['forest', /forest|wood|tree|\bfirs?\b|jungle|taiga|лес|рощ|тайг|джунгл|чащ/],
  ['desert', /desert|sand|dune|beach|coast|dust|пустын|пес[ок]|дюн/],
  ['fields', /field|farm|cultivat|crop|пол[ея]|пашн/],
  [
    'plains',
    /plain|grass|meadow|steppe|savann|prairie|bush|brush|shrub|grazing|flat|равнин|степ|луг/,
  ],
  ['forest', /dark-green/],
  ['swamp', /blue-green/],
  ['wasteland', /gr[ae]y|dry/],
  ['plains', /green|soil|white/],
]

export const guessTerrain = (name: string): StockTerrain | undefined =>
  TERRAINS.find(([, pattern]) => pattern.test(name.toLowerCase().replaceAll('_', ' ')))?.[0]

/** Fillers that stand where a mapmaker painted nothing. */
export const isUnpainted = (name: string): boolean =>
  /(^|\/)(blank|border only|empty|default)$/i.test(name)

type PlaceGlyph = (typeof PLACE_GLYPHS)[number]

const SITES: [PlaceGlyph, RegExp][] = [
  [
    'ruins',
    /ruin|pyramid|abandoned (?:city|town|village)|руин|развалин|городищ|заброшенн\S+ (?:город|дерев|сел)/,
  ],
  ['city', /city|capital|town|castle|город|замок/],
  ['fort', /fort(?!une)|keep|форт|крепост/],
  ['tower', /tower|lighthouse|башн/],
  ['temple', /temple|church|cathedral|shrine|monaster|\blaw\b|храм|святилищ|церк/],
  ['cave', /cave|dungeon|lair|пещер|логов/],
  ['camp', /camp|лагер/],
  ['bridge', /bridge|мост/],
  ['grave', /grave|tomb|crypt|cemeter|могил|кладбищ/],
  ['mine', /\bmines?\b|шахт|рудник|штольн/],
  ['rift', /portal|rift|\bchaos\b|разлом|портал/],
  ['village', /village|thorp|hamlet|house|дерев(?:н|ушк)|(?<![а-я])село|селени|пос[её]лок|хутор/],
]

export const guessPlaceGlyph = (words: string): PlaceGlyph | undefined =>
  SITES.find(([, pattern]) => pattern.test(words.toLowerCase()))?.[0]

/** A name that says nothing of its kind gets a plain flag, which is no settlement. */
export const glyphForPlace = (name: string): PlaceGlyph => guessPlaceGlyph(name) ?? 'landmark'

export const isSite = (word: string): boolean => guessPlaceGlyph(word) !== undefined

/** Text Mapper's first word is often only a background. */
export const isColour = (word: string): boolean =>
  /^((light|dark|blue)-)?(white|gr[ae]y|green|soil|rock|dust|dry|sand|poisoned)$/.test(word)
