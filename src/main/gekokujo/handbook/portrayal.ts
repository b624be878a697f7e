import type { HeroView } from '@api/gekokujo/sheet'
import type { Portrayal } from '@api/story/handbook'
import type { View } from '@main/engine/context'
import { ATTRIBUTES, DERIVED, type Stat } from '@rules/gekokujo/stats'
import type { Translator } from '@wording/base/translator'
import { reserveName } from '@wording/gekokujo/describe'
import { PORTRAYAL_PHRASES } from '@wording/gekokujo/portrayal'
import { SUMMARY_PHRASES } from '@wording/gekokujo/summaries'
import { describeChanges } from '@wording/story/figures'
import { loadHero } from '../sheet/heroes'
import { viewHero } from '../sheet/view'
import { listsOf } from './lists'

function tablesOf(translator: Translator, hero: HeroView): Portrayal['tables'] {
  const [say, { word }, { sheet }] = [translator.using(PORTRAYAL_PHRASES), translator, hero]
  function figure(stat: Stat) {
    const { value, terms } = sheet.stats[stat]
    return {
      name: word(`source.${stat}`),
      value:
        stat === 'unarmedDie' && value > 0
          ? translator.dice(`1d${value}`)
          : translator.number(value),
      note: describeChanges(translator, terms),
    }
  }
  const plain = (name: string, value: number) => ({
    name,
    value: translator.number(value),
    note: '',
  })
  return [
    { title: say('attributes'), figures: ATTRIBUTES.map(figure) },
    { title: say('derived'), figures: DERIVED.map(figure) },
    {
      title: say('advancement'),
      figures: [
        plain(word('source.spentXp'), hero.spentXp),
        plain(translator.say(SUMMARY_PHRASES.freeXp), hero.earnedXp - hero.spentXp),
        plain(translator.say(SUMMARY_PHRASES.mass), sheet.mass.value),
      ],
    },
  ]
}

export function portrayHero(view: View, translator: Translator, id: string): Portrayal {
  const stored = loadHero(view, id)
  const hero = viewHero(view, stored)
  const [say, { word }] = [translator.using(PORTRAYAL_PHRASES), translator]
  const { sheet, fatigue, reserves, state, build, task } = hero
  return {
    summary: [
      word('level', { n: sheet.level.value }),
      build.mythicLevel > 0 && say('mythic', { n: build.mythicLevel }),
      fatigue.level !== 'fresh' && word(`fatigue.${fatigue.level}`),
      sheet.load !== 'normal' && word(`load.${sheet.load}`),
      state.corrupted && word('corrupted'),
      task !== null && say('busy', { subject: task.subject }),
    ].filter((each) => each !== false),
    gauges: [
      { name: word('source.maxHp'), left: sheet.hp.value, max: sheet.stats.maxHp.value },
      ...reserves.map((each) => {
        return { name: reserveName(translator, each), left: each.left, max: each.max.value }
      }),
    ],
    tables: tablesOf(translator, hero),
    // The view counts laid effects among the traits, and the players may not know of them all.
    lists: listsOf(translator, stored),
  }
}
