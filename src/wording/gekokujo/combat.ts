import type { Entry } from '@api/base/entries'
import type { combatApi, CombatError, Impact, Means, Repertoire } from '@api/gekokujo/combat'
import type { CombatEntries } from '@api/gekokujo/combat-entries'
import type { Figure } from '@api/gekokujo/rolls'
import type { Move } from '@rules/gekokujo/fighter'
import { durationIn } from '@rules/gekokujo/move-effect'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { describeChange, describeRoll, sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'
import { describeDuration } from '@wording/play/effect'
import { sumOf } from './describe'

const PHRASES = {
  against: ['{sum} against {difficulty}', '{sum} против {difficulty}'],
  criticalSuccess: ['a critical hit', 'критическое попадание'],
  success: ['a hit', 'попадание'],
  failure: ['a miss', 'промах'],
  criticalFailure: ['a miss', 'промах'],
  saved: ['save {roll}, made', 'спасбросок {roll}, успех'],
  itemLeft: ['{condition}', 'предмет {condition}'],
  notSaved: ['save {roll}, failed', 'спасбросок {roll}, провал'],
  damage: ['damage {sum}', 'урон {sum}'],
  healing: ['healed {sum}', 'лечение {sum}'],
  hid: ['{who}: stealth {roll}, hidden.', '{who}: скрытность {roll}, успех.'],
  notHid: ['{who}: stealth {roll}, seen.', '{who}: скрытность {roll}, провал.'],
  noticed: [
    '{who}: a noise. {observer}: {roll}, found.',
    '{who}: шум. {observer}: {roll}, укрытие раскрыто.',
  ],
  unnoticed: [
    '{who}: a noise. {observer}: {roll}, not found.',
    '{who}: шум. {observer}: {roll}, укрытие не раскрыто.',
  ],
  stealth: ['{who}: hidden, at {total}.', '{who}: в укрытии, результат {total}.'],
  unhidden: ['{who}: no longer hidden.', '{who}: больше не в укрытии.'],
  ended: ['{who}: {name} ends.', '{who}: эффект {name} закончился.'],
  untrained: ['untrained', 'без навыка'],
  negates: ['a save negates', 'спасбросок нейтрализует'],
  halves: ['a save halves', 'спасбросок частично нейтрализует'],
} as const satisfies Phrasebook

export const meansName = (
  translator: Translator,
  { kind, name }: Pick<Means, 'kind' | 'name'>,
): string => (kind === 'unarmed' || kind === 'other' ? translator.word(`means.${kind}`) : name)

/** `1d8+3, physical, a save halves, “Burning” for 2 rounds` */
export function describeMove(translator: Translator, move: Move, skills: Repertoire['skills']) {
  const { attack, dice, kind, save, effect } = move
  const say = translator.using(PHRASES)
  const aimedWith = (skills ?? []).filter(({ id }) => attack?.skillIds.includes(id))
  return [
    attack &&
      (aimedWith.map(({ name, level }) => `${name} ${level}`).join(' + ') || say('untrained')),
    dice && `${translator.dice(dice)} (${translator.word(`harm.${kind}`).toLowerCase()})`,
    save && say(save.kind),
    effect && describeLasting(translator, effect),
  ]
    .filter(Boolean)
    .join(', ')
}

function describeLasting(translator: Translator, effect: NonNullable<Impact['effect']>): string {
  const [name, lasts] = [translator.word('quoted', { text: effect.name }), durationIn(effect)]
  return lasts.kind === 'never' ? name : `${name} ${describeDuration(translator, lasts)}`
}

/** `6 × 4 − 5 = 19`: the terms of damage as the steps that they are. */
function describeAmount(translator: Translator, { value, terms }: Figure): string {
  const ruling = terms.find(({ source }) => source === 'override')
  if (ruling || terms.length === 0) return translator.number(value)
  let text = ''
  for (const { source, name, value: part, working } of terms) {
    const product = / [+−] /.test(text) && !text.includes('× 2') ? `(${text})` : text
    if (source === 'dice') text = translator.number(part)
    else if (source === 'critical' || source === 'hidden') text = `${product} × 2`
    else if (source === 'save' || source === 'damagedWeapon') text = `${product} ÷ 2`
    else if (name) text += ` ${part < 0 ? '−' : '+'} ${Math.abs(part)}`
    else if (source !== 'minimum' && part !== 0) text += ` − ${working ?? -part}`
  }
  const sign = terms.some(({ source }) => source === 'minimum') ? '→' : '='
  return text.includes(' ')
    ? `${text.replace('× 2 × 2', '× 4')} ${sign} ${translator.number(value)}`
    : text
}

export function combatTellers(translator: Translator): Tellers<keyof CombatEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  const against = ({ total, difficulty }: { total: Figure; difficulty: number | null }) =>
    difficulty === null
      ? sumOf(translator, total)
      : say('against', { sum: sumOf(translator, total), difficulty })
  const vitals = ({ hp, down }: Pick<Impact, 'hp' | 'down'>) => [
    hp && `${word('short.maxHp')} ${describeChange(translator, hp)}`,
    down && word('down'),
  ]

  function impactOf(impact: Impact, harm: Entry<'strike'>['harm']): string {
    const { name, hit, ruled, save, amount, effect, item } = impact
    const degree = ruled ?? hit?.degree
    const isHit = degree === 'success' || degree === 'criticalSuccess'
    const parts = [
      degree && [hit && against(hit), say(degree)].filter(Boolean).join(', '),
      item && isHit && say('itemLeft', { condition: word(`condition.${item.condition}`) }),
      save && say(save.saved ? 'saved' : 'notSaved', { roll: against(save) }),
      amount &&
        say(harm === 'healing' ? 'healing' : 'damage', { sum: describeAmount(translator, amount) }),
      ...vitals(impact),
      effect && describeLasting(translator, effect),
    ].filter(Boolean)
    const whom = [name, item && quoted(item.name)].filter(Boolean).join(', ')
    return `→ ${whom}${parts.length > 0 ? ': ' : ''}${parts.join('; ')}.`
  }

  const meansInLine = (means: Entry<'strike'>['means']) =>
    means.kind === 'unarmed' ? meansName(translator, means).toLowerCase() : means.name

  return {
    phase: ({ round, phase }) => [`${word('round', { n: round })}. ${word(`phase.${phase}`)}.`],
    strike: ({ who, means, harm, roll, impacts, reason }) => [
      means.kind === 'other' ? who : `${who}, ${meansInLine(means)}`,
      roll && roll.dice.length > 0 && `(${describeRoll(translator, roll)})`,
      ...impacts.map((impact) => impactOf(impact, harm)),
      reason && sentence(`${word('source.override')}: ${reason}`),
    ],
    hiding: ({ who, result, hidden }) => [
      say(hidden ? 'hid' : 'notHid', { who, roll: against(result) }),
    ],
    noise: ({ who, observer, result, noticed }) => [
      say(noticed ? 'noticed' : 'unnoticed', { who, observer, roll: against(result) }),
    ],
    stealth: ({ who, total }) => [
      total === null ? say('unhidden', { who }) : say('stealth', { who, total }),
    ],
    fightHp({ who, by, roll, reason, ...after }) {
      const sum = roll?.dice.length
        ? `${Math.abs(by)} (${describeRoll(translator, roll)})`
        : Math.abs(by)
      const parts = [say(by > 0 ? 'healing' : 'damage', { sum }), ...vitals(after)]
      return [`${who}: ${parts.filter(Boolean).join('; ')}.`, sentence(reason)]
    },
    effect: ({ who, ended, ...effect }) => [
      ended
        ? say('ended', { who, name: quoted(effect.name) })
        : `${who}: ${describeLasting(translator, effect)}.`,
    ],
  }
}

export const combatSteps: Steps<typeof combatApi> = {
  'hero.setMove': ['How it works', 'Как действует'],
  'tactics.next': ['Next turn', 'Переход хода'],
  'tactics.setAmbush': ['Ambush', 'Засада'],
  'tactics.move': ['Move', 'Перемещение'],
  'tactics.strike': ['Attack or spell', 'Атака или заклинание'],
  'tactics.act': ['Action', 'Действие'],
  'tactics.hide': ['Hiding', 'Попытка скрыться'],
  'tactics.noise': ['Noise', 'Шум'],
  'tactics.adjust': ['GM’s ruling', 'Решение мастера'],
  'tactics.changeHp': ['Hit points', 'Очки здоровья'],
  'tactics.addEffect': ['New effect', 'Новый эффект'],
  'tactics.removeEffect': ['Lifted effect', 'Снятие эффекта'],
}

export const combatErrors: Phrasebook<CombatError> = {
  noActions: [
    '{name} has no action left. Mark this one as free, or give one back.',
    '{name}: действий не осталось. Отметьте «Не тратит действие» или верните одно.',
  ],
  badSunder: [
    'A strike at an item needs a roll to hit, and one holder at most.',
    'Для удара по предмету нужен бросок на попадание и не больше одной цели.',
  ],
  cannotAfford: [
    '{name} has too few charges to pay for this.',
    '{name}: на это не хватает зарядов.',
  ],
  notAtHand: [
    '{name} is not at hand: both must be on one battlefield, or in one party.',
    '{name} не рядом: нужно быть на одном поле боя или в одной группе.',
  ],
  tooLaden: [
    '{name} carries over twice their capacity and cannot move. Lighten the load.',
    '{name} несёт больше двух ГР и не может двигаться. Снимите груз.',
  ],
  notHiding: ['{name} is not hidden.', '{name} не в укрытии.'],
  noObservers: ['Nobody is there to notice.', 'Заметить некому.'],
}
