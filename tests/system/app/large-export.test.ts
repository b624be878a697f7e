import { asAscii, exportText } from '@main/app/transfer/export-text'
import { parcelFileOf, parcelText } from '@main/app/transfer/parcel-file'
import { importCampaignFrom } from '@main/app/transfer/whole'
import { textVersions } from '@main/store/schema'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { newCampaign, openCampaign, scratchFolder, stateOf } from '../../support/campaigns'
import { pngOf } from '../../support/pictures'

const PICTURES = 21
/** At 20, the export is longer than a string can be. */
const MEGABYTES = Number(process.env.STAVKA_EXPORT_MEGABYTES ?? 0.1)

const cli = (args, options) =>
  spawnSync(process.execPath, ['out/main/cli.js', ...args], { encoding: 'utf8', ...options })
const textOf = (campaign) => [...exportText(campaign.store)].join('')
const hashesOf = ({ store }) =>
  store.db.prepare('SELECT hash FROM pictures ORDER BY hash').pluck().all()

function imported(bytes) {
  const [source, file] = ['a.json', 'a.stavka'].map((name) => path.join(scratchFolder(), name))
  fs.writeFileSync(source, bytes)
  importCampaignFrom(file, source)
  return stateOf(openCampaign(file))
}

test(
  `${PICTURES} pictures of ${MEGABYTES} MB go out and come back, and an unused one stays behind`,
  { timeout: 600_000 },
  () => {
    const campaign = newCampaign()
    const add = (number) => {
      const bytes = Buffer.concat([
        pngOf(4, 4),
        Buffer.alloc(Math.round(MEGABYTES * 2 ** 20), number),
      ])
      return campaign.run('picture.add', { base64: bytes.toString('base64') }).hash
    }
    const used = Array.from({ length: PICTURES }, (_, number) => add(number))
    const content = used.map((hash) => ({ type: 'picture', attrs: { hash } }))
    campaign.run('note.save', {
      id: 'n',
      changes: { title: 'Maps', body: { type: 'doc', content } },
    })
    add(PICTURES)

    const [written, printed, copy] = ['a.json', 'b.json', 'copy.stavka'].map((name) =>
      path.join(scratchFolder(), name),
    )
    const { stdout } = cli(['export', campaign.file, '--format', 'json', '--out', written])
    expect(JSON.parse(stdout)).toEqual({ file: written })
    const handle = fs.openSync(printed, 'w')
    cli(['export', campaign.file], { stdio: ['ignore', handle, 'inherit'] })
    fs.closeSync(handle)
    expect(fs.readFileSync(printed).equals(fs.readFileSync(written))).toBe(true)

    expect(cli(['import', copy, written])).toMatchObject({ status: 0, stderr: '' })
    expect(hashesOf(openCampaign(copy))).toEqual(used.toSorted())
  },
)

test('rows that would not fit in memory together go out and come back', () => {
  const HEAP_MEGABYTES = 96
  const campaign = newCampaign()
  const count = 1.5 * HEAP_MEGABYTES
  const paragraph = { type: 'paragraph', content: [{ type: 'text', text: '-'.repeat(2 ** 20) }] }
  const version = { ownerId: 'n', part: 'body', clashed: false }
  campaign.atomically(() => {
    for (let realTime = 0; realTime < count; realTime++) {
      const body = { type: 'doc', content: [paragraph] }
      campaign.store.rows.insert(textVersions, { ...version, id: `v${realTime}`, realTime, body })
    }
  })

  const [out, copy] = ['a.json', 'copy.stavka'].map((name) => path.join(scratchFolder(), name))
  for (const args of [
    ['export', campaign.file, '--out', out],
    ['import', copy, out],
  ]) {
    const limited = [`--max-old-space-size=${HEAP_MEGABYTES}`, 'out/main/cli.js', ...args]
    expect(spawnSync(process.execPath, limited, { encoding: 'utf8' })).toMatchObject({
      status: 0,
      stderr: '',
    })
  }
  expect(openCampaign(copy).store.rows.count(textVersions)).toBe(count)
})

test('the export is plain JSON, and comes back in any encoding and any order of its keys', () => {
  const campaign = newCampaign({ demo: 'ru' })
  const [state, text] = [stateOf(campaign), textOf(campaign)]
  expect(text).toBe(`${JSON.stringify(state, null, 2)}\n`)
  const resaved = `\uFEFF${text.replaceAll('\n', '\r\n')}`
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(state).reverse()))
  for (const bytes of [resaved, Buffer.from(resaved, 'utf16le'), reversed])
    expect(imported(bytes)).toEqual(state)
  for (const end of [0, 100, text.length - 3])
    expect(() => imported(text.slice(0, end))).toThrow(/import.damaged/)
})

test.each(['ibm866', 'windows-1251', 'windows-1252'])(
  'an export that PowerShell read as %s is refused, unless it was printed in ASCII',
  (page) => {
    const campaign = newCampaign()
    campaign.run('chronicle.write', { text: 'Ёлки — в огне 🔥' })
    const read = (text) => new TextDecoder(page).decode(Buffer.from(text))
    const redirected = (text) =>
      Buffer.from(`\uFEFF${read(text).replaceAll('\n', '\r\n')}`, 'utf16le')
    expect(() => imported(redirected(textOf(campaign)))).toThrow(/exportGarbled/)
    expect(imported(redirected(asAscii(textOf(campaign))))).toEqual(stateOf(campaign))

    const pasted = newCampaign()
    pasted.run('chronicle.write', { text: read('огне') })
    expect(imported(textOf(pasted))).toEqual(stateOf(pasted))
  },
)

test('a file for another campaign is not made if no import would take it', () => {
  const campaign = newCampaign({ demo: 'ru' })
  const file = parcelFileOf(campaign, { mapIds: campaign.run('map.list', {}).map(({ id }) => id) })
  const megabytes = Buffer.byteLength(parcelText(file)) / 2 ** 20
  expect(JSON.parse(parcelText(file, megabytes))).toEqual(file)
  expect(() => parcelText(file, megabytes * 0.999)).toThrow(/parcelTooLarge/)
})

test('an export never takes the place of a campaign', () => {
  const [{ file }, other] = [newCampaign(), newCampaign()]
  const link = path.join(scratchFolder(), 'link.json')
  fs.linkSync(file, link)
  for (const out of [file, other.file, link])
    expect(cli(['export', file, '--out', out]).stderr).toContain('already exists')
})

test.runIf(process.platform === 'linux')(
  'a full disk is named, and leaves the earlier export',
  () => {
    const { file } = newCampaign()
    const full = fs.openSync('/dev/full', 'w')
    const refusal = { status: 1, stderr: expect.stringMatching(/^The disk is full[^\n]*\n$/) }
    expect(cli(['export', file], { stdio: ['ignore', full, 'pipe'] })).toMatchObject(refusal)
    fs.closeSync(full)

    const out = path.join(scratchFolder(), 'a.json')
    fs.writeFileSync(out, 'Earlier')
    const limited = ['-c', 'ulimit -f 2; exec "$@"', 'sh', process.execPath, 'out/main/cli.js']
    expect(
      spawnSync('sh', [...limited, 'export', file, '--out', out], { encoding: 'utf8' }),
    ).toMatchObject(refusal)
    expect([fs.readdirSync(path.dirname(out)), fs.readFileSync(out, 'utf8')]).toEqual([
      ['a.json'],
      'Earlier',
    ])
  },
)
