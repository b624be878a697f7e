import type { rosterApi, RosterError, RosterEntries } from '@api/play/roster'
import { sourceName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const rosterSteps: Steps<typeof rosterApi> = {
  'hero.setStatus': ['Hero’s status', 'Статус героя'],
  'hero.remove': ['Hero deletion', 'Удаление героя'],
}

export const rosterErrors: Phrasebook<RosterError> = {
  namedTwice: [
    '{name} is named twice in one check.',
    '{name}: в одной проверке герой назван дважды.',
  ],
  noHeroes: [
    'The party has no heroes. Add one first.',
    'В партии нет героев. Сначала добавьте хотя бы одного.',
  ],
  notInGroup: ['{name} is not with this group.', '{name} не в этой группе.'],
  heroHasPast: [
    '{name} has taken part in a fight. Retire the hero, and the record stays whole.',
    '{name} есть в записях боёв. Выведите героя из игры, и записи останутся целы.',
  ],
  noneLeft: [
    '{kind, select, gone {That weapon, ability or item is no longer at hand.} other {{kind, select, casts {Level {level} spells} mythic {Mythic charges} other {“{name}”}}: {left, select, 0 {none left} other {{amount} needed, and only {left} left}}.}}',
    '{kind, select, gone {Этого оружия, умения или предмета под рукой больше нет.} other {{kind, select, casts {Заклинания {level} ур.} mythic {Мифические заряды} other {«{name}»}}: {left, select, 0 {запас исчерпан} other {нужно {amount}, а есть только {left}}}.}}',
  ],
}

const PHRASES = {
  overridden: ['{hero}: {what} is set to {n}.', '{hero}: {what} — теперь {n}.'],
  overrideLifted: [
    '{hero}: {what} follows the rules again.',
    '{hero}: {what} — снова по правилам.',
  ],
  xpAwarded: ['{heroes}: {n} experience each.', '{heroes}: по {n} опыта.'],
} as const satisfies Phrasebook

export function rosterTellers(translator: Translator): Tellers<keyof RosterEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  return {
    heroStatus: (e) => [`${e.hero}: ${word(`status.${e.status}`).toLowerCase()}.`],
    overridden({ hero, target, value, reason }) {
      const what =
        typeof target === 'number' ? word('casts', { n: target }) : sourceName(translator, target)
      const key = value === null ? 'overrideLifted' : 'overridden'
      return [say(key, { hero, what, n: value ?? 0 }), sentence(reason)]
    },
    xpAwarded: (e) => [
      say('xpAwarded', { heroes: translator.list(e.heroes), n: e.each }),
      sentence(e.reason),
    ],
  }
}
