import { repeatsIn } from '@rules/stocking/draft'
import { stock } from '@rules/stocking/stocker'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { emptyLand, readOut } from '../../../support/regions'

const asked = process.env.REGION

/** For whoever edits the library: `REGION='gekokujo ru 7 seed plains'`; the terrain may be left out. */
test.runIf(asked)('writes a stocked region out, to be read', () => {
  const [system, language, danger = '7', seed = 'seed', terrain] = asked.split(' ')
  const ground = emptyLand({ system, language, terrain, danger: Number(danger) }).ground()
  const entries = stock(ground, { seed, density: 'usual', mayRepeat: true })
  expect(entries).not.toEqual([])
  fs.mkdirSync('test-results', { recursive: true })
  const text = `${readOut(ground, entries)}\n\nPlaces that repeat: ${repeatsIn(entries)}\n`
  fs.writeFileSync(`test-results/region-${system}.txt`, text)
})
