import type { View } from '@main/engine/context'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import type { Translator } from '@wording/base/translator'
import { reserveName } from '@wording/gekokujo/describe'
import { SUMMARY_PHRASES } from '@wording/gekokujo/summaries'
import { loadHero } from './heroes'
import { viewHero } from './view'

export function heroStatus(view: View, translator: Translator, id: string): string {
  const { sheet, fatigue, reserves, state } = viewHero(view, loadHero(view, id))
  return [
    `${translator.word('short.maxHp')} ${sheet.hp.value}/${sheet.stats.maxHp.value}`,
    fatigue.level !== 'fresh' && translator.word(`fatigue.${fatigue.level}`),
    sheet.load !== 'normal' && translator.word(`load.${sheet.load}`),
    state.corrupted && translator.word('corrupted'),
    ...reserves
      .filter(({ left, max }) => left < max.value)
      .map((each) => `${reserveName(translator, each)} ${each.left}/${each.max.value}`),
  ]
    .filter(Boolean)
    .join(', ')
}

export function heroFacts(
  view: View,
  translator: Translator,
  id: string,
): Record<string, string | number> {
  const { sheet, fatigue, reserves, items, build, earnedXp, spentXp } = viewHero(
    view,
    loadHero(view, id),
  )
  const [say, { word }] = [translator.using(SUMMARY_PHRASES), translator]
  return {
    [word('source.maxHp')]: `${sheet.hp.value}/${sheet.stats.maxHp.value}`,
    [word('source.fatigue')]: word(`fatigue.${fatigue.level}`),
    [say('mass')]: `${translator.number(sheet.mass.value)}, ${word(`load.${sheet.load}`)}`,
    [word('source.evasion')]: sheet.stats.evasion.value,
    [word('source.level')]: sheet.level.value,
    [say('freeXp')]: earnedXp - spentXp,
    ...Object.fromEntries(
      ATTRIBUTES.map((each) => [word(`source.${each}`), build.attributes[each]]),
    ),
    ...Object.fromEntries(build.skills.map(({ name, level }) => [name, level])),
    ...Object.fromEntries(
      reserves.map((each) => [reserveName(translator, each), `${each.left}/${each.max.value}`]),
    ),
    ...Object.fromEntries(
      items.map(({ name, quantity, condition }) => [
        name,
        `× ${quantity}${condition === 'whole' ? '' : `, ${word(`condition.${condition}`)}`}`,
      ]),
    ),
  }
}
