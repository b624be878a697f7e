import log from 'electron-log/main'
import fs from 'node:fs'
import { z } from 'zod'
import { preferenceFields } from '@api/app/shell'
import { writeWhole } from '@main/store/write-whole'

const MAX_RECENT = 12

const recentCampaign = z.object({ file: z.string(), name: z.string(), openedAt: z.number() })
const windowPlace = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  maximized: z.boolean(),
})
export type WindowPlace = z.infer<typeof windowPlace>

/** Each field falls back by itself, so one bad value costs no other. */
const schema = z.object({
  language: preferenceFields.language.nullable().catch(null),
  theme: preferenceFields.theme.catch('system'),
  folder: z.string().nullable().catch(null),
  backupFolder: z.string().nullable().catch(null),
  lastFile: z.string().nullable().catch(null),
  recent: z.array(recentCampaign).catch([]),
  window: windowPlace.nullable().catch(null),
})
type Values = z.infer<typeof schema>

/** What belongs to this computer and not to a campaign. */
export class Preferences {
  values: Values

  constructor(private readonly file: string) {
    try {
      this.values = schema.parse(JSON.parse(fs.readFileSync(file, 'utf8').trim()))
    } catch {
      this.values = schema.parse({})
    }
  }

  /** Puts the campaign first in the recent list, under its present name. */
  remember({ file, name }: { file: string; name: string }): void {
    const { recent, lastFile } = this.values
    if (lastFile === file && recent[0]?.file === file && recent[0].name === name) return
    const others = recent.filter((each) => each.file !== file).slice(0, MAX_RECENT - 1)
    this.set({ lastFile: file, recent: [{ file, name, openedAt: Date.now() }, ...others] })
  }

  set(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes }
    try {
      writeWhole(this.file, JSON.stringify(this.values, null, 2))
    } catch (error) {
      // The campaign matters more than the preferences, so work goes on.
      log.warn('The preferences could not be stored', error)
    }
  }
}
