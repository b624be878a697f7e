import { PACES } from '@api/play/order'
import type { View } from '@main/engine/context'
import { nowOf } from '@main/engine/current-campaign'
import {
  WEIGHTS,
  type Guess,
  type Intent,
  type Mention,
  type PlayerMove,
} from '@main/engine/intent'
import { forecast } from '@main/play/travel/forecast'
import type { Row } from '@main/store/rows'
import { groups, heroes, places } from '@main/store/schema'
import { isKnownPlace } from '@main/world/map/survey'
import { sameHex } from '@rules/hex/grid'
import { groupName } from '@wording/base/names'
import { INBOX_PHRASES } from '@wording/story/inbox'
import { isPlain, namedAmong, onceEach } from './weighing'

const ROUTE = 'route'
const GOING =
  /(?<!\p{L})(?:(?:по|по?д|до|у)?(?:ид[еуит]|йд[еуи]|йти|ед[еу]|ех|езж)|дви[гнж]|выдви|[он][та]правл|отправ|выступ|вы(?:ход|хож|йд|йти|ед[еу]|ех|езж)|возвращ|верн[еу]|скач|поскач|шага|путь|курс|маршрут|веду|(?:go|head|rid|march|travel|walk|return)(?:e|s|es|ing)?(?!\p{L})|set (?:out|off)|make for)/u
/** One says where one comes from, too. */
const FROM = /(?:^| )(?:из|от|с|со|мимо|from|past) (?:the )?$/
const OURSELVES = /(?<!\p{L})(?:я|мы|нами|мной|сами?|сама|идем|едем|иду|еду|веду|i|we|us)(?!\p{L})/u

/** A word for what the place is, and then its own name: «Город Сиодзири», «Форт Нессы». */
const KIND_AND_NAME =
  /^(?:[Гг]ород(?:ок)?|[Дд]еревня|[Сс]ело|[Пп]ос[её]лок|[Хх]утор|[Пп]орт|[Фф]орт|[Кк]репость|[Зз]амок|(?:[Tt]own|[Cc]ity|[Vv]illage) of|Fort|Port|Castle) («?\p{Lu}.*)/u

const underEachName = (place: Row<typeof places>) =>
  [place.name, KIND_AND_NAME.exec(place.name)?.[1]].flatMap((name) => (name ? { name, place } : []))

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

/** The squads that a sentence names before its goal, as in "let the lancers ride to the ford". */
function squadsSent(view: View, move: PlayerMove, mapId: string, goal: Mention) {
  const squads = view.rows
    .list(groups, { mapId, kind: 'squad' })
    .map(({ id, name }) => ({ id, name: name ?? '' }))
  const isBefore = ({ sentence, to }: Mention) => sentence === goal.sentence && to <= goal.from
  return onceEach(namedAmong(move, squads, () => false, isBefore)).flatMap(({ mention, things }) =>
    things.map((squad) => ({ ...squad, mention })),
  )
}

/** A march to a known place on the hero's map: of the hero's group, or of a squad that is sent. */
export function routesOf(view: View, move: PlayerMove): Intent[] {
  const { rows } = view
  const hero = rows.get(heroes, move.heroId)
  const { id, mapId, hex } = rows.get(groups, hero.groupId)
  if (!mapId || !hex) return []
  const say = move.translator.using(INBOX_PHRASES)
  // "To the outpost" is enough only where someone is plainly going.
  const known = rows.list(places, { mapId }).filter((place) => isKnownPlace(rows, place))
  const goals = onceEach(namedAmong(move, known.flatMap(underEachName), () => true))
  const guesses = goals.flatMap(({ mention, things }) => {
    const isGoal = GOING.test(mention.sentence) && !FROM.test(mention.before)
    const sent = isGoal ? squadsSent(view, move, mapId, mention) : []
    const isOwn =
      sent.length === 0 ||
      OURSELVES.test(mention.sentence) ||
      move.words.naming(hero.name)?.sentence === mention.sentence
    return things.flatMap(({ name, place }): Guess[] => {
      const isWhole = move.words.naming(name) !== undefined
      const isSure = isGoal && isWhole && isPlain(mention)
      const score = isSure ? WEIGHTS.text : isGoal ? WEIGHTS.doubt : 0
      const marches = sameHex(place.hex, hex) ? [] : marchTo(view, move, id, place)
      return [
        ...marches.map((guess, index) => ({
          ...guess,
          score: index === 0 && isOwn ? score : 0,
          mentions: [mention],
        })),
        ...sent.map((squad): Guess => ({
          key: place.id,
          title: say('order', { squad: squad.name, place: place.name }),
          thing: `${ROUTE}/${squad.id}`,
          score: isOwn ? WEIGHTS.doubt : score,
          order: () => ({ name: 'travel.order', input: { groupId: squad.id, to: place.hex } }),
          mentions: [squad.mention, mention],
        })),
      ]
    })
  })
  return [...Map.groupBy(guesses, ({ thing = ROUTE }) => thing)]
    .filter(([thing]) => !move.isDone(thing))
    .map(([thing, all]) => ({ id: thing, guesses: all }))
}
