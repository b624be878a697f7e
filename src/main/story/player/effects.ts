import type { QueryContext } from '@main/engine/context'
import { effectsOn, type EffectRow } from '@main/play/effect/laying'
import { chronicle, effects } from '@main/store/schema'

/** An effect stays the GM's secret while only hidden entries tell how it was laid. */
function isUntold({ rows, finder }: QueryContext, { name, began, bearerId }: EffectRow): boolean {
  const lines = finder.between(began, began).map((id) => rows.get(chronicle, id))
  const laying = lines.flatMap(({ secret, entry }) =>
    entry.kind === 'effectLaid' && entry.bearer.id === bearerId ? { secret, name: entry.name } : [],
  )
  const telling = [
    laying.filter((each) => each.name === name),
    // A strike or a spell tells of its effect in its own entry.
    lines.filter(({ entry }) => JSON.stringify(entry).includes(JSON.stringify(name))),
  ].find(({ length }) => length > 0)
  // With neither, it has been renamed, and may be any of those that were laid then.
  return telling ? telling.every(({ secret }) => secret) : laying.some(({ secret }) => secret)
}

/** What lies on a hero, on their group and on their things. Who laid it is the GM's to tell. */
export function knownEffectsOn(context: QueryContext, heroId: string) {
  const onThings = context.rows.list(effects, { bearerKind: 'item' }).flatMap((effect) => {
    const thing = context.game.effects.findItem(context, effect.bearerId)
    return thing?.heroId === heroId ? { effect, thing: thing.name } : []
  })
  return [...effectsOn(context, heroId).map((effect) => ({ effect, thing: '' })), ...onThings]
    .filter(({ effect }) => !isUntold(context, effect))
    .map(({ effect: { name, description, modifiers, damageDice, eachRound, ends }, thing }) => {
      return { name, description, modifiers, damageDice, eachRound, ends, thing }
    })
}
