import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { reserveName } from '@wording/gekokujo/describe'
import { POST_PHRASES } from '@wording/post'
import type { Voice } from '@wording/voice'
import type { View } from '../../campaign/context'
import { loadHero } from './heroes'
import { viewHero } from './view'

export function heroStatus(view: View, voice: Voice, id: string): string {
  const { sheet, fatigue, reserves, state } = viewHero(view, loadHero(view, id))
  return [
    `${voice.word('short.maxHp')} ${sheet.hp.value}/${sheet.stats.maxHp.value}`,
    fatigue.level !== 'fresh' && voice.word(`fatigue.${fatigue.level}`),
    sheet.load !== 'normal' && voice.word(`load.${sheet.load}`),
    state.corrupted && voice.word('corrupted'),
    ...reserves
      .filter(({ left, max }) => left < max.value)
      .map((each) => `${reserveName(voice, each)} ${each.left}/${each.max.value}`),
  ]
    .filter(Boolean)
    .join(', ')
}

export function heroFacts(view: View, voice: Voice, id: string): Record<string, string | number> {
  const { sheet, fatigue, reserves, items, build, earnedXp, spentXp } = viewHero(
    view,
    loadHero(view, id),
  )
  const [say, { word }] = [voice.using(POST_PHRASES), voice]
  return {
    [word('source.maxHp')]: `${sheet.hp.value}/${sheet.stats.maxHp.value}`,
    [word('source.fatigue')]: word(`fatigue.${fatigue.level}`),
    [say('mass')]: `${voice.number(sheet.mass.value)}, ${word(`load.${sheet.load}`)}`,
    [word('source.evasion')]: sheet.stats.evasion.value,
    [word('source.level')]: sheet.level.value,
    [say('freeXp')]: earnedXp - spentXp,
    ...Object.fromEntries(
      ATTRIBUTES.map((each) => [word(`source.${each}`), build.attributes[each]]),
    ),
    ...Object.fromEntries(build.skills.map(({ name, level }) => [name, level])),
    ...Object.fromEntries(
      reserves.map((each) => [reserveName(voice, each), `${each.left}/${each.max.value}`]),
    ),
    ...Object.fromEntries(
      items.map(({ name, quantity, condition }) => [
        name,
        `× ${quantity}${condition === 'whole' ? '' : `, ${word(`condition.${condition}`)}`}`,
      ]),
    ),
  }
}
