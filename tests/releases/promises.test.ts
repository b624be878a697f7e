import fs from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { answersTo, keptFile, printed, scratchFile } from './program'
import { recordRelease, shapesByName } from './recording'
import { narrowings } from './schemas'
import { breaksIn, shapeOf } from './shapes'

const SYSTEMS = ['gekokujo', 'kaminohikari']
const pinOf = (release) => `tests/releases/${release}.json.gz`
const RELEASES = fs
  .readdirSync('tests/releases')
  .flatMap((name) => /^\d+(?=\.json\.gz$)/.exec(name) ?? [])

const unpinned = process.env.STAVKA_PIN_RELEASE
if (unpinned) {
  test('a new release is pinned', { timeout: 1_800_000 }, () => {
    expect(RELEASES).not.toContain(unpinned)
    fs.writeFileSync(pinOf(unpinned), gzipSync(JSON.stringify(recordRelease(unpinned, SYSTEMS))))
  })
}

describe.each(RELEASES)('a script of release %s', (release) => {
  const { listing, campaigns } = JSON.parse(gunzipSync(fs.readFileSync(pinOf(release))))

  test('finds every command and query, and each takes all that it took', () => {
    const present = new Map(printed('api').map((endpoint) => [endpoint.name, endpoint]))
    const breaks = listing.flatMap(({ name, kind, input }) =>
      present.get(name)?.kind === kind
        ? narrowings(input, present.get(name).input).map((fault) => `${name} ${fault}`)
        : `${name} is no ${kind} any more`,
    )
    expect(breaks).toEqual([])
  })

  test.each(SYSTEMS)('gets results of the same shape from its campaign of %s', (system) => {
    const { requests, shapes } = campaigns[system]
    const answers = answersTo(keptFile(`${release}-${system}.stavka`), requests)
    const present = shapesByName(requests, answers)
    const breaks = Object.entries(shapes).flatMap(([name, shape]) =>
      present[name]
        ? breaksIn(shape, present[name]).map((fault) => `${name} ${fault}`)
        : `${name} is always refused`,
    )
    expect(breaks).toEqual([])
  })

  test.each(SYSTEMS)('can import its export of %s, and read the new export', (system) => {
    const file = scratchFile('imported.stavka')
    printed('import', file, keptFile(`${release}-${system}.json`))
    const exported = shapeOf([printed('export', file, '--format', 'json')])
    expect(breaksIn(campaigns[system].exported, exported)).toEqual([])
  })
})

describe('the comparisons see a break', () => {
  const input = (properties, required = []) => ({ type: 'object', properties, required })
  const old = input({ n: { type: 'integer', maximum: 9 }, kind: { enum: ['a', 'b'] } })

  test('in an input', () => {
    const wider = input({ n: { type: 'number' }, kind: { enum: ['a', 'b', 'c'] }, more: {} })
    expect(narrowings(old, wider)).toEqual([])
    expect(narrowings(old, input({ n: { type: 'integer', maximum: 8 } }, ['n']))).toEqual([
      'input: requires n',
      'input.n: maximum',
      'input: lacks kind',
    ])
  })

  test('in a result', () => {
    const shape = shapeOf([{ id: 'a', lines: [{ at: 1 }] }])
    expect(breaksIn(shape, shapeOf([{ id: 'b', lines: [], more: 1 }]))).toEqual([])
    expect(breaksIn(shape, shapeOf([{ lines: [{ at: '1' }] }]))).toEqual([
      '<> lacks id',
      '<>.lines[]<>.at is now string',
    ])
  })
})
