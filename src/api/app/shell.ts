import { z } from 'zod'
import { shellCall, type Request, type Result, type Work } from '@api/base/contract'
import type { Failure } from '@api/base/errors'
import { changesOf, id, LANGUAGES, name, type Language } from '@api/base/fields'
import type { Dialog, Screen } from '@api/base/screens'
import type { Backup, BackupContents, Room } from '@api/story/backup'
import { visit, type Amendment, type StepLabel, type Visit } from '@api/story/history'
import type { Imported } from '@api/story/transfer'
import { SYSTEMS, type System } from '@rules/systems'

export const THEMES = ['system', 'dark', 'light'] as const
type Theme = (typeof THEMES)[number]

interface RecentCampaign {
  file: string
  name: string
  openedAt: number
}

/** The open file was overwritten, replaced or taken away, and the GM has yet to say how to go on. */
export interface Mishap {
  failure: Failure
  /** The new file that holds the window's version, and takes typed text meanwhile. */
  rescued: string | null
  /** That file lacks the last changes. */
  isBehind: boolean
}

export interface ShellState {
  language: Language
  theme: Theme
  /** The open campaign's file. */
  file: string | null
  /** What tells it from another copy of the same campaign; often empty. */
  tag: string
  mishap: Mishap | null
  system: System | null
  /** Set while the window shows the campaign as it stood at a step. */
  past: (StepLabel & Pick<Visit, 'purpose'>) | null
  /** While it is on, the window is answered from the player projection alone. */
  playerView: boolean
  /** Where new campaigns go. */
  folder: string
  recent: (RecentCampaign & { missing: boolean; tag: string })[]
  /** Why the file that was last asked for could not be opened. */
  problem: Failure | null
  /** That file has backups, which `shell.backups` now lists. */
  rescue: boolean
  backupFailure: Failure | null
  /** `null` keeps backups beside each campaign. */
  backupFolder: string | null
}

export const preferenceFields = { language: z.enum(LANGUAGES), theme: z.enum(THEMES) }
const file = z.string().min(1).max(4096)

const exportOrder = z.discriminatedUnion('format', [
  z.strictObject({ format: z.literal('json') }),
  z.strictObject({ format: z.literal('markdown') }),
  z.strictObject({ format: z.literal('handbook'), language: z.enum(LANGUAGES) }),
  z.strictObject({ format: z.literal('pdf'), forPlayers: z.boolean(), sessionId: id.optional() }),
  z.strictObject({
    format: z.literal('book'),
    as: z.enum(['pdf', 'markdown']),
    forPlayers: z.boolean(),
  }),
  z.strictObject({ format: z.literal('gazetteer'), mapId: id, forPlayers: z.boolean() }),
  z.strictObject({ format: z.literal('csv'), what: z.enum(['tables', 'bestiary', 'catalogue']) }),
  z.strictObject({
    format: z.literal('parcel'),
    tableIds: z.array(id),
    foeIds: z.array(id),
    mapIds: z.array(id),
  }),
])

export const shellApi = {
  'shell.state': shellCall('Preferences and the open file', {}).returns<ShellState>(),
  'shell.prefer': shellCall('Sets the language or the theme', {
    changes: changesOf(preferenceFields),
  }),
  'shell.create': shellCall('Creates a campaign and opens it', {
    name,
    system: z.enum(SYSTEMS),
    /** Adds the starter library, in the window's language. */
    library: z.boolean().default(false),
  }),
  'shell.openDemo': shellCall('Opens a fresh copy of a game’s demo', {
    system: z.enum(SYSTEMS).default('gekokujo'),
  }),
  'shell.openRecent': shellCall('Opens a campaign from the recent list', { file }),
  'shell.forgetRecent': shellCall('Takes a campaign off the recent list', { file }),
  'shell.browse': shellCall('Asks for a campaign file and opens it', {}),
  'shell.chooseFolder': shellCall('Asks where new campaigns go', {}),
  'shell.close': shellCall('Closes the campaign', {}),
  'shell.openLink': shellCall('Opens a web address in the browser', {
    url: z.url({ protocol: /^https?$/ }),
  }),
  'shell.visitPast': shellCall('Shows the campaign as it stood at a step', visit.shape),
  'shell.leavePast': shellCall('Comes back to the present', {}).returns<Amendment>(),
  'shell.showPlayers': shellCall('Turns the player view on or off', { on: z.boolean() }),
  'shell.savePicture': shellCall('Asks where to save a picture', {
    name,
    type: z.enum(['png', 'jpg']),
    base64: z.string(),
  }),
  'shell.import': shellCall('Imports a parcel with its pictures, given as JSON text', {
    delivery: z.string(),
  }).returns<Imported>(),
  'shell.sendExport': shellCall('Takes a piece of a whole campaign’s export', {
    base64: z.string(),
    isFirst: z.boolean(),
  }),
  'shell.importCampaign': shellCall(
    'Makes a new campaign of the export that was sent, and opens it',
    {
      name,
      source: name,
    },
  ),
  'shell.export': shellCall('Asks where to save an export; returns where it went', {
    wanted: exportOrder,
  }).returns<string | null>(),
  'shell.cancel': shellCall('Stops the import or export that is under way', {}),
  'shell.stop': shellCall('Takes back the long work that the window is waiting for', {}),
  'shell.backups': shellCall('The campaign’s backups, newest first', {}).returns<{
    file: string
    folder: string
    backups: Backup[]
  }>(),
  'shell.backupContents': shellCall('What a backup holds', {
    file,
  }).returns<BackupContents | null>(),
  'shell.backUp': shellCall('Makes a backup now', {}),
  'shell.restore': shellCall('Opens a backup as a new file', { file }),
  'shell.chooseBackupFolder': shellCall('Asks where backups go, or puts them beside the campaign', {
    beside: z.boolean(),
  }),
  'shell.room': shellCall(
    'What takes the room in the file, and the bytes of its backups',
    {},
  ).returns<Room & { backups: number }>(),
  'shell.freeRoom': shellCall('Backs up, drops abandoned history and shrinks the file', {}).returns<
    Room & { backups: number }
  >(),
  'shell.saveCopy': shellCall('Asks where to save a copy; returns where it went', {
    withHistory: z.boolean(),
  }).returns<string | null>(),
  'shell.goOn': shellCall('After a mishap, opens the window’s version or the one on the disk', {
    from: z.enum(['window', 'disk']),
  }),
  'shell.dismissProblem': shellCall('Forgets the file that would not open', {}),
  'shell.flushed': shellCall('Says whether all typed text is stored', {
    stored: z.boolean().default(true),
  }),
}

export type MenuAction =
  'undo' | 'redo' | Dialog | 'browse' | 'openDemo' | 'close' | 'reference' | 'keys' | Screen

export type ShellEvent =
  | { type: 'work'; work: Work | null }
  | { type: 'state' }
  /** `tables` is `null` when another program wrote to the file, and anything may differ. */
  | { type: 'changed'; tables: string[] | null }
  | { type: 'writtenByOthers'; count: number }
  | { type: 'menu'; action: MenuAction }
  | { type: 'openRecent'; file: string }
  /** The window is about to close. */
  | { type: 'flush' }

/** All that the preload gives the page. */
export interface Bridge {
  /** With `asText`, the result may come as JSON, which crosses faster than objects. */
  call(request: Request, asText?: boolean): Promise<Result | string>
  subscribe(listener: (event: ShellEvent) => void): void
}
