import type { Entry, EntryKind } from '@api/base/entries'
import { sum } from '@rules/arithmetic'
import type { Phrasebook } from '@wording/base/phrase'
import { bare, because, clauses, type Voice } from '@wording/base/voice'
import { finished, Narrator, type Sentence } from './narrator'
import { whereOf } from './road'

const PHRASES = {
  covered: [
    'the squad covers {n, plural, one {# hex} other {# hexes}}',
    'отряд проходит {n, plural, one {# гекс} many {# гексов} other {# гекса}}',
  ],
  skirmishes: [
    '{n, plural, one {# skirmish} other {# skirmishes}}',
    '{n, plural, one {# стычка} many {# стычек} other {# стычки}}',
  ],
  won: ['{n} won', '{n, plural, one {# победа} many {# побед} other {# победы}}'],
  beaten: ['{n} lost', '{n, plural, one {# поражение} many {# поражений} other {# поражения}}'],
  fallen: ['{n} have fallen', 'потери — {n}'],
  foes: ['among the foes: {titles}', 'среди противников — {titles}'],
  avoided: [
    'the squad keeps clear of {n, plural, one {a fight} other {# fights}}',
    'отряд {n, plural, =1 {} few {# раза } other {# раз }}уходит от боя',
  ],
  news: ['news from the road: {titles}', 'вести с дороги: {titles}'],
  starved: ['hunger takes {n}', 'голод уносит {n} чел.'],
  unpaid: [
    'the squad is not paid for {weeks, plural, one {a week} other {# weeks}} ({n, plural, one {# coin} other {# coins}})',
    'жалованье не выплачено за {weeks, plural, =1 {неделю} one {# неделю} many {# недель} other {# недели}} ({n, plural, one {# монета} many {# монет} other {# монеты}})',
  ],
  latest: ['last heard of at {at}', 'конец пути — {at}'],
  left: ['{n} are left in the ranks', 'в строю остаётся {n}'],
} as const satisfies Phrasebook

/** A squad's news that takes no more sentences than this is told as it happened. */
const MOST_SENTENCES = 6
const MOST_FOES = 3
const ROUTINE: EntryKind[] = ['entered', 'passedBy', 'unpaid']
/** Of these, the latest says how things stand. */
const FOOD: EntryKind[] = ['foodLow', 'famished', 'squadRested']

interface Line {
  at: number
  encounterId: string | null
  entry: Entry
}

function isRoutine({ entry, encounterId }: Line): boolean {
  if (entry.kind === 'skirmish') return !entry.assault && !entry.wipedOut && !entry.enemy
  if (entry.kind === 'lost') return Boolean(encounterId ?? entry.ofHunger)
  return ROUTINE.includes(entry.kind)
}

function totalsOf({ translator, names }: Voice, entries: Entry[]) {
  const say = translator.using(PHRASES)
  const all = <Kind extends EntryKind>(kind: Kind) =>
    entries.filter((entry): entry is Extract<Entry, { kind: Kind }> => entry.kind === kind)
  const counted = (key: keyof typeof PHRASES, n: number) => n > 0 && say(key, { n })
  const titlesOf = (some: { title: string }[]) =>
    [...new Set(some.flatMap(({ title }) => bare(names.agreed(title)) || []))].map((text) =>
      translator.word('quoted', { text }),
    )
  const headsLost = (ofHunger: boolean) =>
    sum(
      all('lost')
        .filter((entry) => Boolean(entry.ofHunger) === ofHunger)
        .map(({ headcount }) => headcount.before - headcount.after),
    )
  const [hexes, fights, unpaid] = [all('entered'), all('skirmish'), all('unpaid')]
  const places = new Set(hexes.flatMap(({ at }) => at.place ?? []))
  const won = fights.filter(({ degree }) => degree === 'success' || degree === 'criticalSuccess')
  const score = clauses([counted('won', won.length), counted('beaten', fights.length - won.length)])
  const foes = titlesOf(fights.toSorted((a, b) => b.rating - a.rating)).slice(0, MOST_FOES)
  const news = titlesOf(all('passedBy').filter(({ avoided }) => !avoided))
  return [
    hexes.length > 0 && because(say('covered', { n: hexes.length }), clauses([...places])),
    clauses(
      [
        clauses([counted('skirmishes', fights.length), score], ': '),
        counted('fallen', headsLost(false)),
        foes.length > 0 && say('foes', { titles: translator.list(foes) }),
      ],
      '; ',
    ),
    counted('avoided', all('passedBy').filter(({ avoided }) => avoided).length),
    news.length > 0 && say('news', { titles: translator.list(news) }),
    counted('starved', headsLost(true)),
    unpaid.length > 0 &&
      say('unpaid', { weeks: unpaid.length, n: sum(unpaid.map(({ amount }) => amount)) }),
  ]
}

function endOf({ translator }: Voice, entries: Entry[]): string {
  const say = translator.using(PHRASES)
  const spot = entries
    .flatMap((entry) =>
      entry.kind === 'entered'
        ? entry.at
        : entry.kind === 'skirmish'
          ? (entry.fellBackTo ?? [])
          : [],
    )
    .at(-1)
  const heads = entries
    .flatMap((entry) =>
      entry.kind === 'lost' || entry.kind === 'recruited' || entry.kind === 'mustered'
        ? entry.headcount.after
        : entry.kind === 'split' || entry.kind === 'merged'
          ? 0
          : [],
    )
    .at(-1)
  if (entries.some((entry) => entry.kind === 'skirmish' && entry.wipedOut)) return ''
  return clauses(
    [
      spot ? say('latest', { at: whereOf(translator, spot) }) : '',
      heads ? say('left', { n: heads }) : '',
    ],
    '; ',
  )
}

/** Long news gives the totals of its routine, then what stood out, then how the squad stands. */
export function squadNewsOf(voice: Voice, lines: Line[]): Sentence[] {
  const whole = new Narrator(voice).tell(lines)
  if (whole.length <= MOST_SENTENCES) return whole
  // An encounter that stood out is told with its own losses.
  const notable = new Set(
    lines.flatMap((line) => (isRoutine(line) ? [] : (line.encounterId ?? []))),
  )
  const routine = new Set(
    lines.filter((line) => isRoutine(line) && !notable.has(line.encounterId ?? '')),
  )
  const food = lines.findLast(({ entry }) => FOOD.includes(entry.kind))
  const rest = lines.filter(
    (line) => !routine.has(line) && (line === food || !FOOD.includes(line.entry.kind)),
  )
  const entriesOf = (some: Iterable<Line>) => Array.from(some, ({ entry }) => entry)
  const worded = (all: (string | false)[]) =>
    all.flatMap((words) => (words ? { text: finished(words) } : []))
  const short = [
    ...worded(totalsOf(voice, entriesOf(routine))),
    ...new Narrator(voice).tell(rest),
    ...worded([endOf(voice, entriesOf(lines))]),
  ]
  return short.length < whole.length ? short : whole
}
