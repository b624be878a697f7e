import { z } from 'zod'
import { query, save } from './contract'
import type { DocNode } from './document'
import { id } from './fields'

/** A note has a body, and a post a draft; anything else has public and secret prose. */
const TEXT_PARTS = ['body', 'public', 'secret', 'draft'] as const

export interface TextAddress {
  ownerId: string
  part: (typeof TEXT_PARTS)[number]
}

export interface Version {
  id: string
  /** When it was set aside. */
  realTime: number
  /** It was typed over a text that had changed meanwhile, and so never stood. */
  clashed: boolean
  characters: number
}

/** The answer to a save that names its `base`; any other is answered with `null`. */
export interface Saved {
  /** The text was no longer the base. It stands, and the one sent is kept as a version. */
  clashed: boolean
}

const wanted = {
  id,
  /** Lets the players read all that they could in that version, whatever was hidden since. */
  reveal: z.boolean().default(false),
}

export const versionApi = {
  'version.list': query('The earlier versions of a note or of prose, newest first', {
    ownerId: id,
    part: z.enum(TEXT_PARTS),
  }).returns<Version[]>(),
  'version.get': query('A version as it would come back', wanted).returns<{
    document: DocNode
    /** How many of its open passages come back secret, unless they are revealed. */
    withheld: number
  }>(),
  'version.restore': save('Brings a version back, and keeps the present text as one', wanted),
}
