import type { Entry } from '@api/base/entries'
import type { skirmishApi, SkirmishEntries, SkirmishError } from '@api/play/skirmish'
import type { Degree } from '@rules/degrees'
import { groupName, spotName } from '@wording/base/names'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { encounterName } from '@wording/world/event'

export const skirmishSteps: Steps<typeof skirmishApi> = {
  'skirmish.fight': ['Skirmish', 'Стычка'],
  'skirmish.avoid': ['Slipping away', 'Уход от встречи'],
  'skirmish.join': ['Joining forces', 'Общий бой'],
  'skirmish.overrule': ['Overruled report', 'Пересмотр донесения'],
}

export const skirmishErrors: Phrasebook<SkirmishError> = {
  notSkirmish: [
    'Only a squad’s fight can be settled as a skirmish.',
    'Стычкой можно решить только бой отряда.',
  ],
  nobodyToJoin: [
    'The party and a squad must stand in the fight’s hex, on the same side of any walls, and be in no other encounter.',
    'Партия и отряд должны стоять в гексе боя, по одну сторону стен, и не участвовать в другой встрече.',
  ],
  nothingToOverrule: [
    'No squad has settled this encounter, so there is nothing to overrule.',
    'Исход этой встречи решил не отряд, пересматривать нечего.',
  ],
}

/** A degree, as a battle's report would put it. */
export const VERDICTS: Phrasebook<Degree> = {
  criticalSuccess: ['crushing victory', 'блестящая победа'],
  success: ['victory', 'победа'],
  failure: ['defeat', 'поражение'],
  criticalFailure: ['rout', 'разгром'],
}

const PHRASES = {
  skirmish: ['{who}: a skirmish{where}.', '{who}: стычка{where}.'],
  storming: ['{who}: an assault{where}.', '{who}: штурм{where}.'],
  defending: ['{who}: holding the walls{where}.', '{who}: оборона стен{where}.'],
  avoided: ['{who}: a fight avoided{where}.', '{who}: боя удалось избежать{where}.'],
  passed: ['{who}: seen on the way{where}.', '{who}: замечено в пути{where}.'],
  inHex: [' at {at}', ', гекс {at}'],
  atPlace: [' at {at}', ', {at}'],
  roll: [
    '{die} {sum} against {difficulty}: {verdict}.',
    '{die} {sum} против {difficulty}: {verdict}.',
  ],
  fellBackTo: ['Fell back to {at}.', 'Отход: {at}.'],
  wipedOut: ['Nobody is left.', 'Не уцелел никто.'],
  'enemy.fellBack': ['The enemy falls back.', 'Противник отходит.'],
  'enemy.wipedOut': ['The enemy is destroyed.', 'Противник уничтожен.'],
  overruled: [
    '{who}: the report is overruled. {title}.',
    '{who}: донесение пересмотрено. {title}.',
  ],
  aided: [
    'With the party: {who}, strength {strength}.',
    'На стороне партии: {who}, сила {strength}.',
  ],
  walls: ['The walls add {walls}.', 'Стены дают ещё {walls}.'],
} as const satisfies Phrasebook

export function skirmishTellers(translator: Translator): Tellers<keyof SkirmishEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const who = (all: Entry<'skirmish'>['allies']) =>
    translator.list(all.map((each) => groupName(translator, each)))
  const where = (at: Entry<'skirmish'>['at']) =>
    at ? say(at.place ? 'atPlace' : 'inHex', { at: spotName(at) }) : ''
  const nameOf = ({ title, encounterKind }: Omit<Entry<'overruled'>, 'kind' | 'group'>) =>
    encounterName(translator, title, encounterKind).replace(/\.$/, '')
  const rated = (name: string, rating: number | null) =>
    `${name}${rating === null ? '' : `, ${word('rating', { n: rating })}`}.`

  function outcome({ roll, degree }: Entry<'skirmish'>) {
    const verdict = translator.say(VERDICTS[degree])
    if (!roll) return sentence(verdict.charAt(0).toUpperCase() + verdict.slice(1))
    const { face, strength, walls, difficulty } = roll
    const addends = [face, strength, ...(walls > 0 ? [walls] : [])].join(' + ')
    const sum = `${addends} = ${face + strength + walls}`
    return say('roll', { die: `${translator.dice('d20')}:`, sum, difficulty, verdict })
  }

  return {
    skirmish: (e) => [
      say(e.assault ?? 'skirmish', { who: who([e.group, ...e.allies]), where: where(e.at) }),
      rated(nameOf({ title: e.title, encounterKind: 'fight' }), e.rating),
      outcome(e),
      e.wipedOut && say('wipedOut'),
      e.fellBackTo && say('fellBackTo', { at: spotName(e.fellBackTo) }),
      e.enemy && say(`enemy.${e.enemy}`),
    ],
    passedBy: (e) => [
      say(e.avoided ? 'avoided' : 'passed', { who: who([e.group]), where: where(e.at) }),
      rated(nameOf(e), e.rating),
    ],
    overruled: (e) => [say('overruled', { who: who([e.group]), title: nameOf(e) })],
    aided: ({ squads, strength, walls }) => [
      squads.length > 0 && say('aided', { who: who(squads), strength }),
      walls > 0 && say('walls', { walls }),
    ],
  }
}
