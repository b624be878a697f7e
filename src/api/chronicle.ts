import { z } from 'zod'
import type { Entry } from './chronicle-entries'
import { command, query } from './contract'
import { id, text, type Created } from './fields'

export interface ChronicleLine {
  id: string
  /** Game time. */
  at: number
  secret: boolean
  entry: Entry
}

export interface ChroniclePage {
  total: number
  offset: number
  lines: ChronicleLine[]
}

export const chronicleApi = {
  'chronicle.write': command('Adds an entry of the GM’s own', {
    text: text.min(1),
    secret: z.boolean().default(false),
  }).returns<Created>(),
  'chronicle.list': query('Entries, newest first', {
    encounterId: id.optional(),
    offset: z.int().min(0).default(0),
    limit: z.int().min(1).max(1000).default(100),
  }).returns<ChroniclePage>(),
}
