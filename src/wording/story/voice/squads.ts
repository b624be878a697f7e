import type { Entry } from '@api/base/entries'
import type { Named } from '@api/base/fields'
import { groupName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import { bare, because, clauses, type Speakers, type Voice } from '@wording/base/voice'
import { VERDICTS } from '@wording/play/skirmish'
import { whereOf } from './road'

const PHRASES = {
  criticalSuccess: ['the squad wins a skirmish outright', 'отряд блестяще выигрывает стычку'],
  success: ['the squad wins a skirmish', 'отряд выигрывает стычку'],
  failure: ['the squad loses a skirmish', 'отряд проигрывает стычку'],
  criticalFailure: ['the squad is routed in a skirmish', 'отряд разбит в стычке'],
  storming: ['the squad storms the walls', 'отряд идёт на штурм'],
  defending: ['the squad holds the walls', 'отряд обороняет стены'],
  foe: ['the foe: {title}', 'противник — {title}'],
  allies: ['beside it fought {who}', 'рядом сражались: {who}'],
  together: [
    'together with {n, plural, =1 {the squad} other {the squads}} {who}',
    'вместе с {n, plural, =1 {отрядом} other {отрядами}} {who}',
  ],
  fellBackTo: ['it falls back: {at}', 'приходится отойти: {at}'],
  wipedOut: ['nobody is left', 'не уцелел никто'],
  'enemy.fellBack': ['the enemy falls back', 'враг отходит'],
  'enemy.wipedOut': ['the enemy is destroyed', 'враг уничтожен'],
  avoided: ['the squad keeps clear of a fight', 'отряд уходит от боя'],
  passed: ['news from the road', 'вести с дороги'],
  overruled: ['the last report was mistaken', 'прошлое донесение не подтвердилось'],
  recruited: [
    '{n} join the ranks, which now number {all}',
    'пополнение — {n}, теперь в строю {all}',
  ],
  mustered: ['{all} are in the ranks', 'в строю {all}'],
  unpaid: [
    'the squad is not paid this week: it is due {n, plural, one {# coin} other {# coins}}',
    'отряд остаётся без недельного жалованья ({n, plural, one {# монета} few {# монеты} other {# монет}})',
  ],
  aided: ['with the party: {who}', 'на стороне партии — {who}'],
  walls: ['the walls are on the party’s side', 'партию прикрывают стены'],
} as const satisfies Phrasebook

export function squadSpeakers({ translator, names }: Voice): Speakers {
  const say = translator.using(PHRASES)
  const called = (all: Named[]) =>
    translator.list(
      all.map((each) => translator.word('quoted', { text: groupName(translator, each) })),
    )
  const there = (words: string, { at }: Pick<Entry<'skirmish'>, 'at'>) =>
    because(words, at && (at.place ?? whereOf(translator, at)))
  const titled = (title: string) => bare(names.agreed(title))
  /** A title may be a whole sentence from a table. */
  const foe = (title: string) =>
    say('foe', { title: translator.word('quoted', { text: titled(title) }) })
  const allies = (e: Entry<'skirmish'>) =>
    e.allies.length > 0 && say('allies', { who: called(e.allies) })
  function fought(e: Entry<'skirmish'>) {
    const [against, verdict] = [e.title && foe(e.title), translator.say(VERDICTS[e.degree])]
    if (!e.assault) return [clauses([there(say(e.degree), e), against], '; '), allies(e)]
    // A siege has many assaults, and one sentence for each lets the narrator count them.
    const who =
      e.allies.length > 0 && say('together', { who: called(e.allies), n: e.allies.length })
    return [`${clauses([there(say(e.assault), e), who], ' ')}: ${verdict}`, against]
  }
  return {
    skirmish: (e) => [
      ...fought(e),
      e.enemy !== null && say(`enemy.${e.enemy}`),
      e.wipedOut && say('wipedOut'),
      e.fellBackTo !== null && say('fellBackTo', { at: whereOf(translator, e.fellBackTo) }),
    ],
    passedBy: (e) =>
      clauses([there(say(e.avoided ? 'avoided' : 'passed'), e), titled(e.title)], ': '),
    overruled: () => say('overruled'),
    recruited: ({ headcount: { before, after }, reason }) =>
      because(say('recruited', { n: after - before, all: after }), reason),
    mustered: ({ headcount }) => say('mustered', { all: headcount.after }),
    unpaid: ({ amount }) => say('unpaid', { n: amount }),
    aided: ({ squads, walls }) => [
      squads.length > 0 && say('aided', { who: called(squads) }),
      walls > 0 && say('walls'),
    ],
  }
}
