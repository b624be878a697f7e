import { z } from 'zod'
import { query, save } from '@api/base/contract'
import { postDocument, webLink, type DocNode } from '@api/base/document'
import { changesOf, id, language, LIMITS, shortText, type Created } from '@api/base/fields'
import type { Saved } from '@api/base/version'
import { DIALECTS, MAX_POST_ENTRIES, type Dialect, type HeldBack, type Written } from './post'

/** This draft is always there. It also shows the words that were saved for `post.draft`. */
export const MAIN_DRAFT = 'main'

/** Where a post is going: a dialect, or a chat that also limits a message's length. */
export const VENUES = [...DIALECTS, 'discord', 'telegram'] as const
export type Venue = (typeof VENUES)[number]

export const dialectOf = (venue: Venue): Dialect =>
  venue === 'discord' ? 'markdown' : venue === 'telegram' ? 'text' : venue

export interface DraftSummary {
  id: string
  /** Empty until the GM names it. */
  name: string
  /** The blocks of facts that are on its page. */
  factIds: string[]
}

/** A block of facts, as it reads now. */
export interface Fact {
  /** Names what it is about, and so stays the same while its entries come and go. */
  id: string
  kind: 'day' | 'fight' | 'squad' | 'aside' | 'place' | 'record' | 'terms' | 'needs' | StateKind
  /** `news` is told once or withheld, `due` belongs in every post while it lasts, `state` in any. */
  urgency: 'news' | 'due' | 'state'
  title: string
  document: DocNode
  /** The same without its details, if it has any. */
  brief: DocNode | null
  /** Changes when the facts do, and not with the language. */
  stamp: string
}

export const STATE_KINDS = ['now', 'party', 'squads'] as const
type StateKind = (typeof STATE_KINDS)[number]

/** A squad's encounter, which the players do not hear of until its entries are opened. */
export interface HiddenNews {
  id: string
  title: string
  lines: { id: string; text: string }[]
  /** The block that tells them once they are open. */
  factId: string
}

export interface Untold {
  /** In the order of the story. */
  facts: Fact[]
  hidden: HiddenNews[]
  heldBack: HeldBack[]
  /** How many newer entries wait for a later post. */
  remaining: number
}

/** Each of these could put a secret before the wrong eyes, so nothing is copied while it stands. */
export const BARRING_FLAWS = ['privateTag', 'noReader', 'staleWords'] as const

export interface Flaw {
  kind: (typeof BARRING_FLAWS)[number] | 'strayTag' | 'localPicture' | 'secretName'
  /** The words where it is. */
  text: string
}

/** What goes to the clipboard. */
export interface Messages {
  /** One, unless the venue's limit splits the post. */
  parts: string[]
  privately: Written['privately']
}

export interface Page extends Messages {
  /** With its facts in words and its private blocks, and without the GM's secret ones. */
  document: DocNode
  flaws: Flaw[]
  /** What was copied and is not yet marked. */
  copied: (Messages & { isStale: boolean }) | null
}

const factId = z.string().min(1).max(LIMITS.line)
const draft = { id: id.default(MAIN_DRAFT) }
const styled = { ...draft, venue: z.enum(VENUES).default('bbcode'), language }

export const deskApi = {
  'draft.list': query('The drafts of posts, without their text', {}).returns<DraftSummary[]>(),
  'draft.body': query('A draft as it is edited', draft).returns<DocNode>(),
  'draft.save': save('Creates or changes a draft under the caller’s id; no undo touches it', {
    ...draft,
    changes: changesOf({ name: shortText, body: postDocument }),
    /** The body that the new one was made from. */
    base: postDocument.optional(),
  }).returns<Saved | null>(),
  'draft.remove': save('Deletes a draft; its text stays among the main draft’s versions', {
    id,
  }).returns<{ name: string; body: DocNode }>(),
  'draft.facts': query('What the players have not been told, in blocks for a draft', {
    language,
    /** Blocks to word even if they no longer wait. */
    ids: z
      .array(factId)
      .max(10 * MAX_POST_ENTRIES)
      .default([]),
  }).returns<Untold>(),
  'draft.page': query(
    'A draft as it would be posted, and what is wrong with it',
    styled,
  ).returns<Page>(),

  'post.copyDraft': save(
    'Gives a draft’s messages, and keeps it as it reads now for `post.markDraft`',
    styled,
  ).returns<Messages>(),
  'post.forgetDraftCopy': save('Takes the copy of a draft as never sent', draft),
  'post.markDraft': save(
    'Marks as posted a draft’s last copy or, with none, the draft as it stands',
    {
      ...styled,
      link: webLink.default(''),
    },
  ).returns<Created>(),
  'post.withhold': save('Takes a block of facts as not to be told; `post.bringBack` reverses it', {
    id: factId,
  }).returns<{ ids: string[] }>(),
  'post.read': query('A published post as a document, with its private blocks', {
    id,
  }).returns<DocNode>(),
}

export type DeskError = 'postEmpty' | (typeof BARRING_FLAWS)[number]
