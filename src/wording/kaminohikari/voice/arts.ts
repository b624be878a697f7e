import type { Entry } from '@api/base/entries'
import type { Phrasebook } from '@wording/base/phrase'
import { because, clauses, formOf, objectOf, type Speakers, type Voice } from '@wording/base/voice'
import { spanOf } from '@wording/story/voice/road'
import { aimOf } from '../fight-log'
import { outcomeOf } from './rolls'
import { aftermathOf, harmOf } from './wounds'

const PHRASES = {
  technique: ['{who} uses {name}', '{who} применяет приём {name}'],
  magic: ['{who} calls on {name}', '{who} творит {name}'],
  ofuda: ['{who} uses the ofuda {name}', '{who} пускает в ход офуду {name}'],
  making: ['{who} makes the ofuda {name}', '{who} пишет офуду {name}'],
  ritual: ['{who} performs the ritual {name}', '{who} проводит ритуал {name}'],
  on: ['{deed} on {whom}', '{deed} на {whom}'],
  aimed: ['aimed at {whom}', 'цель — {whom}'],
  takes: ['{whom} takes {harm}', '{whom} получает {harm}'],
  hit: ['{whom} is hit', '{whom} пропускает удар'],
  evades: ['{whom} evades', '{whom} уходит от удара'],
  backlash: [
    'the power turns back, and {who} takes {harm}',
    'сила бьёт откатом, и {who} получает {harm}',
  ],
  made: ['{n} made', 'готово {n}'],
  left: ['{left} left', 'остаётся {left}'],

  begun: ['{who} begins {work}, which takes {time}', '{who} начинает {work}, на это уйдёт {time}'],
  abandoned: ['{who} gives up {work}', '{who} прерывает {work}'],
  complete: ['{who} completes {work}', '{who} завершает {work}'],
  'work.art': ['{name}', '{name}'],
  'work.ritual': ['the ritual {name}', 'ритуал {name}'],
  'work.making': ['making the ofuda {name}', 'работу над офудой {name}'],
  'work.attuning': ['attuning to {name}', 'сонастройку с артефактом {name}'],
} as const satisfies Phrasebook

export function artSpeakers(voice: Voice): Speakers {
  const { translator, names } = voice
  const say = translator.using(PHRASES)
  const quoted = (text: string) => translator.word('quoted', { text })

  function aimed(deed: string, targets: string[]): string {
    if (targets.length === 0) return deed
    const shorts = targets.map((name) => names.short(name))
    const objects = targets.map((name) => formOf(voice, name, 'accusative'))
    return objects.every(Boolean)
      ? say('on', { deed, whom: translator.list(objects) })
      : because(deed, say('aimed', { whom: translator.list(shorts) }))
  }

  function artOf(entry: Entry<'art'>): string {
    const { who, art, targets, trial, contest, success, injury, made, spent } = entry
    const name = art === 'magic' ? objectOf(translator, 'spell', entry.name) : quoted(entry.name)
    const deed = because(say(art, { who: names.short(who), name }), aimOf(translator, entry.aim))
    const [target = who] = targets
    const whom = names.short(target)
    const blow = injury
      ? say('takes', { whom, harm: harmOf(translator, injury) })
      : contest && say(success ? 'hit' : 'evades', { whom })
    const outcome = [
      trial && outcomeOf(translator, trial),
      blow,
      injury && aftermathOf(voice, target, injury),
      made > 0 && say('made', { n: made }),
      ...spent.map(({ name, left }) =>
        clauses([name !== entry.name && quoted(name), say('left', { left })], ' — '),
      ),
    ]
    const others = blow ? [] : targets.filter((each) => each !== who)
    return clauses([aimed(deed, others), clauses(outcome, '; ')], ': ')
  }

  const workOf = (
    { who, name, stage, minutes }: Omit<Entry<'ritual'>, 'kind'>,
    work: Entry<'undertaking'>['work'] | 'ritual',
  ) =>
    say(stage, {
      who: names.short(who),
      work: say(`work.${work}`, { name: quoted(name) }),
      time: spanOf(translator, minutes),
    })

  return {
    art: (entry) => ({
      words: artOf(entry),
      hasSums: Boolean(entry.trial?.thrown.dice ?? entry.contest ?? entry.roll),
    }),
    backlash: ({ who, roll, injury }) => ({
      words: clauses(
        [
          say('backlash', { who: names.short(who), harm: harmOf(translator, injury) }),
          aftermathOf(voice, who, injury),
        ],
        '; ',
      ),
      hasSums: roll !== null,
    }),
    ofuda: ({ who, name, left }) =>
      because(say('ofuda', { who: names.short(who), name: quoted(name) }), say('left', { left })),
    ritual: (entry) => workOf(entry, 'ritual'),
    undertaking: (entry) => workOf(entry, entry.work),
  }
}
