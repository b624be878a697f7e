// Who may import whom. docs/architecture.md draws it.
import fs from 'node:fs'

/** Each room imports only those before it. */
const ROOMS = ['base', 'world', 'play', 'story']
/** A game is any folder of the API that is not a room. */
const GAMES = fs.readdirSync('src/api').filter((name) => ![...ROOMS, 'app'].includes(name))

const SHARED = ['rules', 'api', 'wording', 'formats']
const LAYERS = {
  rules: [],
  api: ['rules'],
  wording: ['rules', 'api'],
  formats: SHARED,
  main: SHARED,
  renderer: SHARED,
  preload: ['api'],
}

/** What the rooms of a layer stand on. It knows none of them. */
const FOUNDATIONS = { main: ['store', 'engine'], renderer: ['ui', 'board', 'calls', 'i18n'] }

/** The files that put the application together. */
const APP = ['^src/[^/]+/app/', '^src/(main/index|renderer/main|rules/systems)\\.ts$']

/** Released inputs that name a game's things, or every game's. */
const RELEASED_INPUTS = ['^src/api/play/(camp|foe|fight)\\.ts$', '^src/api/story/parcel\\.ts$']
/** Released columns that hold a game's things. They take its types and nothing else. */
const RELEASED_COLUMNS = ['^src/main/store/(documents|schema/(heroes|fights))\\.ts$']

const anyOf = (names) => `(${names.join('|')})`
const inFolders = (names, layer = '[^/]+') => `^src/${layer}/${anyOf(names)}/`
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),

    ...Object.entries(LAYERS).map(([layer, below]) =>
      forbid(
        'only-lower-layers',
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/${anyOf([layer, ...below])}/` },
      ),
    ),

    ...ROOMS.slice(0, -1).map((room, index) =>
      forbid(
        'only-lower-rooms',
        { path: inFolders([room]) },
        { path: inFolders(ROOMS.slice(index + 1)) },
      ),
    ),
    ...Object.entries(FOUNDATIONS).map(([layer, folders]) =>
      forbid(
        'foundations-know-no-room',
        { path: inFolders(folders, layer) },
        { path: inFolders(ROOMS, layer) },
      ),
    ),
    forbid('store-below-engine', { path: '^src/main/store/' }, { path: '^src/main/engine/' }),
    forbid(
      'board-knows-only-hexes',
      { path: '^src/renderer/board/' },
      { path: '^src/', pathNot: '^src/(renderer/board|rules/hex)/' },
    ),
    forbid(
      'only-the-shell-needs-a-window',
      { path: '^src/main/', pathNot: ['^src/main/app/shell/', '^src/main/index\\.ts$'] },
      { path: '^src/main/app/shell/' },
    ),

    forbid(
      'nothing-imports-app',
      { path: '^src/(?!preload)', pathNot: [...APP, ...RELEASED_INPUTS] },
      { path: APP[0] },
    ),
    forbid(
      'only-app-imports-a-game',
      { pathNot: [...APP, inFolders(GAMES), ...RELEASED_INPUTS, ...RELEASED_COLUMNS] },
      { path: inFolders(GAMES) },
    ),
    forbid(
      'columns-take-only-types',
      { path: RELEASED_COLUMNS },
      { path: inFolders(GAMES), dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'games-stay-apart',
      { path: inFolders(GAMES) },
      { path: inFolders(GAMES), pathNot: '^src/[^/]+/$1/' },
    ),
  ],
  options: {
    includeOnly: '^src/',
    exclude: '\\.test\\.ts$',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.base.json' },
  },
}
