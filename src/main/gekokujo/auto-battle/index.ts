import { refuse } from '@api/base/errors'
import type { View, Game } from '@main/engine/context'
import { rulesOf } from '@main/engine/current-campaign'
import type { Encounter } from '@main/play/encounter/opening'
import { heroes, offers } from '@main/store/schema'
import { sheetOf } from '@rules/gekokujo/sheet'
import { loadHero } from '../sheet/heroes'
import { sureMeansOf } from './means'
import { termsOf, writeOutBattle } from './post'
import { settle } from './settle'
import { termsFor } from './terms'
import { awaitedIn } from './view'

function hitPointsIn(view: View, { terms }: Encounter) {
  return Object.keys(terms?.fighters ?? {})
    .filter((id) => view.rows.find(heroes, id))
    .map((id) => loadHero(view, id))
    .map((hero) => ({ name: hero.name, hp: sheetOf(hero, rulesOf(view)).hp.value }))
}

export const autoBattle: Game['autoBattle'] = {
  termsFor,
  awaitedIn,
  sureMeansOf,
  hitPointsIn,
  termsOf,
  writeOut: writeOutBattle,
  settle: (context, { id, terms }) => (terms ? settle(context, id) : { paid: 0, won: false }),
  requireUnplayed({ rows }, { id }) {
    if (rows.count(offers, { encounterId: id }) > 0) refuse('hasOffers')
  },
}
