import type { View } from '@main/engine/context'
import { almanacDay, partyClimate } from '@main/play/almanac/days'
import { todayOf } from '@main/play/weather/sky'
import type { Translator } from '@wording/base/translator'
import { moonName, weatherName } from '@wording/play/almanac'

/** What the party can see for itself: this day where it stands, and no day to come. */
export function todayForPlayers(view: View, translator: Translator): string {
  const { season, weather, moons, occasions } = almanacDay(view, partyClimate(view), todayOf(view))
  return [
    translator.word(`season.${season}`),
    ...(weather ? [weatherName(translator, weather)] : []),
    ...moons.map((moon) => moonName(translator, moon)),
    ...occasions.flatMap(({ title, secret }) => (secret ? [] : title)),
  ].join(' · ')
}
