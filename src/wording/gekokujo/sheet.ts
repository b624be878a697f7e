import type { Change } from '@api/base/entries'
import type { sheetApi, SheetEntries } from '@api/gekokujo/sheet'
import { sum } from '@rules/arithmetic'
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
  rounds: [
    '{name}, {n, plural, one {# round} other {# rounds}} of {working}.',
    '{name}, {n, plural, one {# раунд} many {# раундов} other {# раунда}} по {working}.',
  ],
} as const satisfies Phrasebook

type Rounds = NonNullable<SheetEntries['hp']['rounds']>[number]

export function sheetTellers(translator: Translator): Tellers<keyof SheetEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const change = (values: Change<number | null>) => describeChange(translator, values)
  function describeRounds({ name, dice, totals }: Rounds): string {
    const terms = totals.join(' + ').replaceAll('+ -', '- ')
    const total =
      totals.length > 1 && /\p{L}/u.test(dice) ? `${terms} = ${sum(totals)}` : `${sum(totals)}`
    const working = `${translator.dice(dice)}: ${total}`.replaceAll('-', '−')
    return say('rounds', { name, n: totals.length, working })
  }
  return {
    hp: (e) => [
      `${e.hero}: ${word('short.maxHp')} ${change(e.change)}.`,
      ...(e.rounds?.map(describeRounds) ?? [sentence(e.reason)]),
    ],
    fatigueSet: (e) => [`${e.hero}: ${word(`fatigue.${e.level}`)}.`, sentence(e.reason)],
    spent({ hero, reserve, amount }) {
      const what = reserveName(translator, reserve).replace(/\.$/, '')
      return [say(amount > 0 ? 'spent' : 'regained', { hero, n: Math.abs(amount), what })]
    },
  }
}
