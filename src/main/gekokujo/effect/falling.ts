import type { Entry } from '@api/base/entries'
import type { Stop } from '@api/play/clock'
import { record } from '@main/base/chronicle/record'
import type { Context } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { EffectRow } from '@main/play/effect/laying'
import { recordFight } from '@main/play/fight/fights'
import { heroes } from '@main/store/schema'
import { sheetOf } from '@rules/gekokujo/sheet'
import { loadHero } from '../sheet/heroes'
import { tokenOnBoard } from '../sheet/hit-points'

/** Hit points that an effect lent go with it. One who stood on them alone falls, and that is told. */
export function watchForFalls(context: Context, { name, modifiers }: EffectRow): () => Stop[] {
  const lends = modifiers.some(({ target }) => target === 'endurance' || target === 'maxHp')
  const hpOf = (id: string) => sheetOf(loadHero(context, id), rulesOf(context)).hp.value
  const watched = (lends ? context.rows.list(heroes, { status: 'active' }) : []).map((hero) => ({
    hero,
    before: hpOf(hero.id),
  }))
  return () =>
    watched
      .filter(({ hero, before }) => before > 0 && hpOf(hero.id) === 0)
      .map(({ hero, before }) => {
        const change = { before, after: 0 }
        const entry: Entry = { kind: 'hp', hero: hero.name, change, reason: name }
        const token = tokenOnBoard(context, hero.id)
        if (token) recordFight(context, token.fightId, entry, [token])
        else record(context, entry, { heroId: hero.id })
        return { reason: 'failing', subject: hero.name, told: [entry] }
      })
}
