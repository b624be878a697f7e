import { readDice } from '@api/base/dice'
import { refuse } from '@api/base/errors'
import { MAX_EFFECTS } from '@api/play/effect'
import type { Context, View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import type { Row } from '@main/store/rows'
import { chronicle, effects } from '@main/store/schema'
import { endOf, isLike, type Duration, type Effect } from '@rules/effect'
import { openFight } from '../fight/fights'
import { findBearer, recordOn, type Bearer } from './bearers'

export type EffectRow = Row<typeof effects>

interface Laying {
  lasts: Duration
  source?: string
  fresh?: boolean
  /** Writes no entry, where the caller's own tells of it. */
  quietly?: boolean
}

/** Refuses figures that the campaign's game could not use. */
export function checkEffect({ game }: View, effect: Omit<Effect, 'description'>): void {
  const { name, modifiers, damageDice, eachRound } = effect
  const { targets } = game.effects
  const stray = modifiers.find(({ target }) => !targets.includes(target))
  if (stray) refuse('noSuchTarget', { name, target: stray.target, targets: targets.join(', ') })
  for (const dice of [damageDice, eachRound]) if (dice) readDice(dice)
}

/** What lies on that hero, token, item or group itself. */
export const ownEffects = ({ rows }: View, bearerId: string): EffectRow[] =>
  rows.list(effects, { bearerId })

/**
 * All that is laid on a hero or a token: their own effects, and their group's. Of two alike, their
 * own counts.
 */
export function effectsOn(view: View, id: string): EffectRow[] {
  const bearer = findBearer(view, id)
  if (!bearer) return []
  const own = ownEffects(view, bearer.id)
  const isMember = bearer.kind === 'hero' || bearer.kind === 'token'
  const common = isMember && bearer.groupId ? ownEffects(view, bearer.groupId) : []
  return [...own, ...common.filter((effect) => !own.some((each) => isLike(each, effect)))]
}

/** Lays it on a hero, a token, an item or a group, in place of its like. Returns its id. */
export function layEffect(context: Context, onId: string, effect: Effect, how: Laying): string {
  const { lasts, source = '', quietly = false } = how
  const { name, description, modifiers, damageDice, eachRound } = effect
  const bearer = findBearer(context, onId) ?? refuse('notFound', { id: onId })
  const encounterId = bearer.token && openFight(context, bearer.token.fightId).id
  const fresh =
    how.fresh ?? Boolean(bearer.token && context.game.effects.isOwnTurn?.(context, bearer.token))
  checkEffect(context, effect)

  const present = ownEffects(context, bearer.id)
  const like = present.find((each) => isLike(each, effect))
  if (like) context.rows.remove(effects, like.id)
  else if (present.length >= MAX_EFFECTS) refuse('tooManyEffects', { limit: MAX_EFFECTS })

  const [id, began] = [context.newId('effect', bearer.id), nowOf(context)]
  context.rows.insert(effects, {
    ...{ id, bearerId: bearer.id, bearerKind: bearer.kind, encounterId },
    ...{ name, description, source, modifiers, damageDice, eachRound },
    fightId: bearer.kind === 'token' ? encounterId : null,
    began,
    ends: endOf(lasts, began),
    fresh,
  })
  if (!quietly) {
    recordOn(context, bearer, { kind: 'effectLaid', bearer: nameOf(bearer), name, source, lasts })
  }
  return id
}

/** A duration that is changed in the minute of the laying was a slip, so its entry is put right. */
export function retellDuration(context: Context, effect: EffectRow, lasts: Duration): void {
  if (effect.began !== nowOf(context)) return
  const { id, entry } =
    context.rows
      .list(chronicle, { at: effect.began })
      .findLast(
        ({ entry }) =>
          entry.kind === 'effectLaid' &&
          entry.bearer.id === effect.bearerId &&
          entry.name === effect.name,
      ) ?? {}
  if (id && entry?.kind === 'effectLaid')
    context.rows.update(chronicle, id, { entry: { ...entry, lasts } })
}

const nameOf = ({ id, name }: Bearer) => ({ id, name })

/** With `tokenId`, it is told in the log of that token's fight. */
export function liftEffect(context: Context, effect: EffectRow, tokenId?: string): void {
  const { id, name, bearerId } = effect
  context.rows.remove(effects, id)
  const named = tokenId ? findBearer(context, tokenId) : undefined
  const bearer = named?.id === bearerId ? named : findBearer(context, bearerId)
  if (bearer) recordOn(context, bearer, { kind: 'effectEnded', bearer: nameOf(bearer), name })
}

/** Gives another bearer the same effects with the same ends, where it has none like them. */
export function copyEffects(context: Context, from: EffectRow[], toId: string): void {
  const { kind } = findBearer(context, toId) ?? refuse('notFound', { id: toId })
  const present = ownEffects(context, toId)
  for (const effect of from.filter((each) => !present.some((other) => isLike(each, other)))) {
    const id = context.newId('effect', `${toId} ${effect.id}`)
    context.rows.insert(effects, { ...effect, id, bearerId: toId, bearerKind: kind })
  }
}

/** For a bearer that is deleted. */
export function dropEffects(context: Context, bearerId: string): void {
  for (const { id } of ownEffects(context, bearerId)) context.rows.remove(effects, id)
}
