import fs from 'node:fs'
import path from 'node:path'
import type { Request, Result } from '@api/base/contract'
import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Imported } from '@api/story/transfer'
import { explainingFailure } from '@main/store/failures'
import { EXTENSION, freeFileIn } from '@main/store/file-names'
import { requireApart } from '@main/store/write-whole'
import type { Delivery } from '../transfer/bring-in'
import type { Application } from './application'
import { askForFolder, askWhereToSave } from './dialogs'
import { runJob } from './job-runner'
import { printPdf } from './pdf'

/** The campaign as it was last seen. Jobs open its file themselves, and would not see a visit to the past. */
export function knownPresentOf({ session, playerView }: Application, { forPlayers = false } = {}) {
  const { past, mishap, campaign } = session.state
  if (playerView && !forPlayers) refuse('stillSecret')
  if (past) refuse('inThePast')
  if (mishap && !mishap.rescued) refuse(mishap.failure.code, mishap.failure.params)
  return campaign ?? refuse('noCampaign')
}

/** The same, after a fresh look at the file. */
export async function presentOf(host: Application, options?: { forPlayers: boolean }) {
  await host.session.ask('look')
  return knownPresentOf(host, options)
}

async function valueOf<Value>(host: Application, request: Request): Promise<Value> {
  const result = JSON.parse(await host.callCampaign(request)) as Result
  return result.ok ? (result.value as Value) : refuse(result.error.code, result.error.params)
}

/** In characters. So little is written faster than a process starts, and undo takes it back. */
const SMALL_DELIVERY = 100_000

/** The input of the one command that brings it in, if it is small and needs no other. */
function smallImportIn(delivery: string) {
  if (delivery.length > SMALL_DELIVERY) return undefined
  const { name, language, parcel, ...attached } = JSON.parse(delivery) as Delivery
  const isAlone = Object.values(attached).every((each) => Object.keys(each).length === 0)
  return isAlone ? { name, language, parcel } : undefined
}

export async function importParcel(host: Application, { delivery }: ParsedInput<'shell.import'>) {
  const { file } = await presentOf(host)
  const { mishap } = host.session.state
  if (mishap) refuse(mishap.failure.code, mishap.failure.params)
  const input = smallImportIn(delivery)
  if (input) return valueOf<Imported>(host, { name: 'transfer.import', input })
  const signal = host.beginJob()
  await host.backups.make(file, 'import')
  try {
    return await runJob(signal, 'import', file, delivery)
  } finally {
    host.tell({ type: 'changed', tables: null })
  }
}

export async function importWhole(
  host: Application,
  name: string,
  from: string,
  source = from,
): Promise<void> {
  explainingFailure(host.folder, () => fs.mkdirSync(host.folder, { recursive: true }))
  const file = freeFileIn(host.folder, name, EXTENSION)
  try {
    await runJob(host.beginJob(), 'importCampaign', file, from, source)
  } catch (error) {
    for (const each of [file, `${file}-journal`]) fs.rmSync(each, { force: true })
    throw error
  }
  await host.open(file)
}

const EXTENSIONS = {
  json: 'json',
  csv: 'csv',
  pdf: 'pdf',
  gazetteer: 'pdf',
  parcel: 'parcel.json',
  handbook: 'html',
  markdown: 'md',
}

/** Returns where it was saved, or `null` if the GM thought better of it. */
export async function exportTo(
  host: Application,
  { wanted }: ParsedInput<'shell.export'>,
): Promise<string | null> {
  const { file, name } = await presentOf(host, { forPlayers: wanted.format === 'handbook' })
  const { language } = host
  const signal = host.beginJob()

  if (wanted.format === 'markdown') {
    const parent = await askForFolder(host, host.folder)
    if (!parent) return null
    const folder = freeFileIn(parent, name, '')
    await runJob(signal, 'exportVault', file, folder, language)
    return folder
  }
  const to = await askWhereToSave(
    host,
    name,
    EXTENSIONS[wanted.format === 'book' ? wanted.as : wanted.format],
  )
  if (!to) return null
  requireApart(file, to)
  const write = (contents: string | Uint8Array) => host.session.ask('writeFile', to, contents)
  if (wanted.format === 'json') await runJob(signal, 'exportJson', file, to)
  else if (wanted.format === 'handbook')
    await runJob(signal, 'exportHandbook', file, to, wanted.language)
  else if (wanted.format === 'book') {
    const text = await runJob(signal, 'bookText', file, { ...wanted, language })
    await write(wanted.as === 'pdf' ? await printPdf(text, signal) : text)
  } else if (wanted.format === 'gazetteer') {
    const text = await runJob(signal, 'gazetteerText', file, { ...wanted, language })
    await write(await printPdf(text, signal))
  } else if (wanted.format === 'csv')
    await write(
      await valueOf<string>(host, { name: 'transfer.csv', input: { what: wanted.what, language } }),
    )
  else if (wanted.format === 'pdf') {
    const volumes = await runJob(signal, 'chronicleVolumes', file, { ...wanted, language })
    const { dir, name: first } = path.parse(to)
    for (const [index, volume] of volumes.entries()) {
      const goal = index === 0 ? to : freeFileIn(dir, `${first} ${index + 1}`, EXTENSIONS.pdf)
      await host.session.ask('writeFile', goal, await printPdf(volume, signal))
    }
  } else {
    const { format, ...choice } = wanted
    await runJob(signal, 'exportParcel', file, to, { ...choice, language })
  }
  return to
}
