import type { Change } from '@api/base/entries'
import type { sheetApi, SheetEntries } from '@api/gekokujo/sheet'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence, describeChange } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { reserveName } from './describe'

export const sheetSteps: Steps<typeof sheetApi> = {
  'hero.create': ['New hero', 'Новый герой'],
  'hero.edit': ['Sheet change', 'Правка листа'],
  'hero.changeHp': ['Hit points', 'Очки здоровья'],
  'hero.setFatigue': ['Fatigue', 'Усталость'],
  'hero.spend': ['Casts and charges', 'Заклинания и заряды'],
  'hero.override': ['GM’s ruling', 'Решение мастера'],
}

const PHRASES = {
  spent: ['{hero}: spends {n}. {what}.', '{hero}: потрачено {n}. {what}.'],
  regained: ['{hero}: regains {n}. {what}.', '{hero}: возвращено {n}. {what}.'],
} as const satisfies Phrasebook

export function sheetTellers(translator: Translator): Tellers<keyof SheetEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const change = (values: Change<number | null>) => describeChange(translator, values)
  return {
    hp: (e) => [`${e.hero}: ${word('short.maxHp')} ${change(e.change)}.`, sentence(e.reason)],
    fatigueSet: (e) => [`${e.hero}: ${word(`fatigue.${e.level}`)}.`, sentence(e.reason)],
    spent({ hero, reserve, amount }) {
      const what = reserveName(translator, reserve).replace(/\.$/, '')
      return [say(amount > 0 ? 'spent' : 'regained', { hero, n: Math.abs(amount), what })]
    },
  }
}
