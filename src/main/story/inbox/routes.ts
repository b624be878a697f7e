import { PACES } from '@api/play/order'
import type { View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import { WEIGHTS, type Guess, type Intent, type PlayerMove } from '@main/engine/intent'
import { forecast } from '@main/play/travel/forecast'
import type { Row } from '@main/store/rows'
import { groups, heroes, places } from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { sameHex } from '@rules/hex/grid'
import { groupName } from '@wording/base/names'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { isPlain, namedAmong } from './weighing'

const ROUTE = 'route'
const GOING =
  /(?<!\p{L})(?:(?:по|по?д|до|у)?(?:ид[еуит]|йд[еуи]|йти|ед[еу]|ех|езж)|дви[гнж]|выдви|[он][та]правл|отправ|выступ|возвращ|верн[еу]|скач|поскач|шага|путь|курс|маршрут|веду|(?:go|head|rid|march|travel|walk|return)(?:e|s|es|ing)?(?!\p{L})|set (?:out|off)|make for)/u
/** One says where one comes from, too. */
const FROM = /(?:^| )(?:из|от|с|со|мимо|from|past) (?:the )?$/

function marchTo(
  view: View,
  { translator }: PlayerMove,
  groupId: string,
  place: Row<typeof places>,
) {
  const say = translator.using(INBOX_PHRASES)
  return PACES.map((pace): Omit<Guess, 'score'> => {
    const plan = { groupId, to: place.hex, pace }
    return {
      key: `${place.id}/${pace}`,
      title: say(`march.${pace}`, { place: place.name }),
      thing: ROUTE,
      order: () => ({ name: 'travel.march', input: plan }),
      notes() {
        const way = { ...plan, via: [], prefer: 'fastest' as const }
        const { legs, arrives, eventChance, rations } = forecast(view, way)
        const time = translator.duration(arrives - nowOf(view))
        const tired = new Set(
          legs.flatMap(({ tires }) => tires.map(({ who }) => groupName(translator, who))),
        )
        return [
          say('way', { n: legs.length, time, chance: translator.percent(eventChance) }),
          rations.needed > 0 && say('rations', rations),
          tired.size > 0 && say('tires', { names: translator.list([...tired]) }),
        ]
      },
    }
  })
}

/** A march to a place that the players know, on the map where the hero's group is. */
export function routesOf(view: View, move: PlayerMove): Intent[] {
  const { rows } = view
  const { id, mapId, hex } = rows.get(groups, rows.get(heroes, move.heroId).groupId)
  if (!mapId || !hex || move.isDone(ROUTE)) return []
  const elsewhere = rows.list(places, { mapId }).filter((place) => !sameHex(place.hex, hex))
  // "To the outpost" is enough only where someone is plainly going.
  const guesses = namedAmong(move, elsewhere, () => true).flatMap(({ mention, things }) => {
    const isGoal = GOING.test(mention.sentence) && !FROM.test(mention.before)
    return things
      .filter((place) => isKnownPlace(rows, place))
      .flatMap((place) => {
        const isWhole = move.words.naming(place.name) !== undefined
        const isSure = isGoal && isWhole && isPlain(mention)
        const score = isSure ? WEIGHTS.text : isGoal ? WEIGHTS.doubt : 0
        return marchTo(view, move, id, place).map((guess, index) => ({
          ...guess,
          score: index === 0 ? score : 0,
          mentions: [mention],
        }))
      })
  })
  return guesses.length > 0 ? [{ id: ROUTE, guesses }] : []
}
