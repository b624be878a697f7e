import { createInterface } from 'node:readline'
import type { Result } from '@api/base/contract'
import { failureOf, Refusal } from '@api/base/errors'
import { backUp } from '@main/store/backup/backups'
import { describeForScript } from '@wording/app'
import type { Campaign } from '../campaign'
import { backupReasonOf } from '../request'

/** Answers each line of stdin once it is committed. A failed line does not stop the next. */
export async function runLines(campaign: Campaign): Promise<void> {
  let number = 0
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++
    // `trim` also drops the byte order mark that Windows editors write.
    const text = line.trim()
    if (!text) continue
    const result = answer(campaign, text)
    if (result.ok) {
      console.log(JSON.stringify({ ok: true, value: result.value, changed: result.changed }))
    } else {
      const message = describeForScript(result.error)
      console.log(JSON.stringify({ ok: false, error: { ...result.error, message } }))
      console.error(`Line ${number}: ${message}`)
      process.exitCode = 1
    }
  }
}

const badRequest = (problem: string): Result => ({
  ok: false,
  error: { code: 'badRequest', params: { problem } },
})

function answer(campaign: Campaign, text: string): Result {
  // Text in another encoding would be stored with its letters lost.
  if (/[\uFFFD\0]/.test(text)) return badRequest('the line is not UTF-8. Save the input as UTF-8.')
  let request: unknown
  try {
    request = JSON.parse(text)
  } catch (error) {
    return badRequest(`each line must be one JSON object. ${(error as Error).message}`)
  }
  try {
    const reason = backupReasonOf(request)
    if (reason) {
      campaign.look()
      backUp(campaign.store.db, reason)
    }
    return campaign.call(request)
  } catch (fault) {
    if (!(fault instanceof Refusal)) console.error(fault)
    return { ok: false, error: failureOf(fault) }
  }
}
