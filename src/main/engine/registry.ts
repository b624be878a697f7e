import type { z } from 'zod'
import type { EndpointKind } from '@api/base/contract'
import type { EntryKind } from '@api/base/entries'
import { refuse } from '@api/base/errors'
import type { Language } from '@api/base/fields'
import type { Topic } from '@api/base/topics'
import type { System } from '@rules/systems'
import type { Translator } from '@wording/base/translator'
import type { Context, Game, HandledApi, Handlers } from './context'
import type { Projection } from './game'

/** What a game's `index.ts` gives. Its endpoints and entries tell the compiler what it must have. */
export type GameModule<Api extends HandledApi, Entries> = Game & {
  handlers: Handlers<Api>
  entries: { forPlayers: Projection<keyof Entries & EntryKind> }
}

type AnyHandlers = Partial<Record<string, (context: never, input: never) => unknown>>

/** All that `app` gathers from the rooms and the games, and hands to the engine. */
export interface Registry {
  endpoints: Record<string, { kind: EndpointKind; input: z.ZodType }>
  /** Those that serve every game. */
  handlers: AnyHandlers
  games: Record<System, Game & { handlers: AnyHandlers }>
  /** The context that a command is given, with what the rooms do about every write. */
  surround(context: Context): Context
  /** What the rooms do after every command, as a part of its step. */
  settle(context: Context): void
  topics: Record<EntryKind, Topic>
  translatorFor(language: Language, system: System): Translator
}

export function endpointNamed({ endpoints }: Registry, name: string) {
  return (
    (Object.hasOwn(endpoints, name) ? endpoints[name] : undefined) ??
    refuse('unknownName', { name })
  )
}

export function commandNamed(registry: Registry, name: string) {
  const endpoint = endpointNamed(registry, name)
  return endpoint.kind === 'command' ? endpoint : refuse('unknownName', { name })
}

/** The handler of a known endpoint. Another game's is refused, since it would misread the sheets. */
export function handlerOf({ handlers, games }: Registry, system: System, name: string) {
  const handler = handlers[name] ?? games[system].handlers[name] ?? refuse('otherGame')
  return handler as (context: object, input: unknown) => unknown
}
