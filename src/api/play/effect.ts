import { z } from 'zod'
import { command, query } from '@api/base/contract'
import { changesOf, id, level, minutes, name, shortText, text, type Named } from '@api/base/fields'
import type { Duration, Effect, End } from '@rules/effect'

export const MAX_MODIFIER = 999
export const MAX_MODIFIERS = 32
/** On one bearer. */
export const MAX_EFFECTS = 100

export type BearerKind = 'hero' | 'token' | 'item' | 'group'

export interface LaidEffect extends Effect {
  id: string
  /** The game's word for one that has no name of its own, such as a condition of the rules. */
  nameKey?: string
  /** Who or what laid it, in the GM's words. */
  source: string
  bearer: Named & { kind: BearerKind }
  began: number | null
  ends: End
  /** When the clock alone would end it. */
  lapses: number | null
}

const dice = z.string().trim().max(200)

/** The fields of an effect whose modifiers have such targets. */
export const effectFieldsOf = <Target extends z.ZodType<string>>(target: Target) => ({
  name,
  description: text.default(''),
  modifiers: z
    .array(
      z.strictObject({
        target,
        value: z.int().min(-MAX_MODIFIER).max(MAX_MODIFIER),
        skill: shortText.optional(),
      }),
    )
    .max(MAX_MODIFIERS)
    .default([]),
  damageDice: dice.default(''),
  eachRound: dice.default(''),
})

export const duration = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('rounds'), rounds: level.min(1) }),
  z.strictObject({ kind: z.literal('time'), minutes: minutes.min(1) }),
  z.strictObject({ kind: z.literal('rest') }),
  z.strictObject({ kind: z.literal('never') }),
]) satisfies z.ZodType<Duration>

const effect = z.strictObject(effectFieldsOf(shortText))

export const effectApi = {
  'effect.list': query(
    'The effects on a hero, a token, an item or a group; without `id`, all outside fights',
    { id: id.optional() },
  ).returns<LaidEffect[]>(),
  'effect.lay': command(
    'Lays an effect on heroes, tokens, items or groups, in place of any of the same name',
    {
      ids: z.array(id).min(1).max(200),
      effect,
      lasts: duration.default({ kind: 'never' }),
      source: shortText.default(''),
    },
  ).returns<{ ids: string[] }>(),
  'effect.edit': command('Changes an effect; `lasts` is counted from now', {
    id,
    changes: changesOf({ effect, lasts: duration, source: shortText }),
  }),
  'effect.lift': command('Lifts an effect', { id }),
}

export type EffectError = 'noSuchTarget' | 'tooManyEffects'

export interface EffectEntries {
  effectLaid: { bearer: Named; name: string; source: string; lasts: Duration }
  effectEnded: { bearer: Named; name: string }
}
