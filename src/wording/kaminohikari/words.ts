import type { PartKind, SkillUse, Source, Weight } from '@rules/kaminohikari/character'
import type { ConditionKind } from '@rules/kaminohikari/conditions'
import type { Nature } from '@rules/kaminohikari/elements'
import type { Aim, BodyPart } from '@rules/kaminohikari/location'
import type { Stance } from '@rules/kaminohikari/turns'
import type { Band } from '@rules/kaminohikari/wounds'
import { prefixed, type Phrasebook } from '@wording/base/phrase'
import { WORKING_WORDS } from './working'

const ELEMENTS = {
  wood: ['Wood', 'Дерево'],
  fire: ['Fire', 'Огонь'],
  earth: ['Earth', 'Земля'],
  metal: ['Metal', 'Металл'],
  water: ['Water', 'Вода'],
} as const satisfies Phrasebook

const SOURCES: Phrasebook<Source> = {
  ...ELEMENTS,
  strength: ['Strength', 'Сила'],
  endurance: ['Endurance', 'Выносливость'],
  intellect: ['Intellect', 'Интеллект'],
  wisdom: ['Wisdom', 'Мудрость'],
  charisma: ['Charisma', 'Харизма'],
  initiative: ['Initiative', 'Инициатива'],
  perception: ['Perception', 'Восприятие'],
  base: ['Base', 'Основа'],
  override: ['GM’s ruling', 'Решение мастера'],
  minimum: ['Raised to the minimum', 'До минимума'],
  damage: ['Damage', 'Урон'],
  skill: ['Skill', 'Навык'],
  modifier: ['Modifier', 'Модификатор'],
  dice: ['Dice', 'Кубы'],
  vitality: ['Vitality', 'Жизненная сила'],
  reflexes: ['Reflexes', 'Рефлексы'],
  will: ['Will', 'Сила воли'],
  agility: ['Agility', 'Ловкость'],
  threshold: ['Wound threshold', 'ХП'],
  speed: ['Speed', 'Скорость'],
  defence: ['Defence', 'Защита'],
  attack: ['Attack', 'Атака'],
  need: ['Need', 'Требуемое'],
  style: ['Style', 'Стиль'],
  armour: ['Armour', 'Доспех'],
  stance: ['Stance', 'Стойка'],
  guard: ['Guarding', 'Защитник'],
  focus: ['Concentration', 'Концентрация'],
  wounds: ['Wounds', 'Раны'],
  raises: ['Raises', 'Подъёмы'],
  retries: ['Earlier tries', 'Прошлые попытки'],
  feint: ['Feint', 'Финт'],
  dazed: ['Dazed', 'Ошеломление'],
  tired: ['Tired', 'Усталость'],
  fear: ['Fear', 'Страх'],
  sight: ['Poor sight', 'Плохая видимость'],
  prone: ['Prone', 'Лёжа'],
  higher: ['Higher ground', 'Выше противника'],
  upgrades: ['Upgrades', 'Улучшения'],
  limit: ['Cut to the limit', 'До предела'],
}

const NATURES: Phrasebook<Nature> = {
  ...ELEMENTS,
  none: ['No element', 'Без элемента'],
  fiveElements: ['Five Elements', 'Пять Элементов'],
  greatLimit: ['Great Limit', 'Великий Предел'],
}

const CONDITIONS: Phrasebook<ConditionKind> = {
  blinded: ['Blinded', 'Ослепление'],
  dazed: SOURCES.dazed,
  entangled: ['Entangled', 'Захват'],
  tired: SOURCES.tired,
  higher: SOURCES.higher,
  prone: SOURCES.prone,
  stunned: ['Stunned', 'Оглушение'],
  fear: SOURCES.fear,
  asleep: ['Asleep', 'Сон'],
  own: ['Your own', 'Своё'],
}

const STANCES: Phrasebook<Stance> = {
  basic: ['Basic', 'Базовая'],
  attack: ['Attacking', 'Атакующая'],
  defence: ['Defensive', 'Защитная'],
  concentration: ['Concentration', 'Концентрация'],
}

const PLACES: Phrasebook<BodyPart | Aim> = {
  anywhere: ['by d100', 'по к100'],
  nowhere: ['no particular place', 'без места попадания'],
  torso: ['torso', 'туловище'],
  limb: ['any limb', 'любая конечность'],
  rightLeg: ['right leg', 'правая нога'],
  leftLeg: ['left leg', 'левая нога'],
  rightArm: ['right arm', 'правая рука'],
  leftArm: ['left arm', 'левая рука'],
  head: ['head', 'голова'],
  skull: ['skull', 'череп'],
  mouth: ['mouth', 'рот'],
  ears: ['ears', 'уши'],
  eyes: ['eyes', 'глаза'],
  headshot: ['headshot', 'точно в голову'],
}

const BANDS: Phrasebook<Band> = {
  negligible: ['a scratch', 'царапина'],
  ordinary: ['ordinary wound', 'обычная рана'],
  serious: ['serious wound', 'серьёзная рана'],
  dying: ['dying', 'при смерти'],
}

const WEIGHTS: Phrasebook<Weight> = {
  light: ['Light', 'Лёгкое'],
  medium: ['Medium', 'Среднее'],
  heavy: ['Heavy', 'Тяжёлое'],
  bow: ['Bow', 'Лук'],
}

const USES: Phrasebook<SkillUse> = {
  initiative: ['Initiative', 'Инициатива'],
  defence: SOURCES.defence,
  recovery: ['Rolls of Metal', 'Броски Металла'],
  acrobatics: ['Moving blind', 'Движение вслепую'],
  escape: ['Grappling', 'Борьба'],
}

const PARTS: Phrasebook<PartKind> = {
  skill: ['Skills', 'Навыки'],
  perk: ['Perks', 'Перки'],
  style: ['Styles', 'Стили'],
  weapon: ['Weapons', 'Оружие'],
  armour: ['Armour', 'Доспехи'],
  ofuda: ['Ofuda', 'Офуды'],
  ritual: ['Rituals', 'Ритуалы'],
  artifact: ['Artifacts', 'Артефакты'],
  counter: ['Things and counters', 'Вещи и счётчики'],
}

export const KAMINOHIKARI_WORDS = {
  successes: [
    '{n, plural, one {# success} other {# successes}}',
    '{n, plural, one {# успех} many {# успехов} other {# успеха}}',
  ] as const,
  points: [
    '{n, plural, one {# point} other {# points}}',
    '{n, plural, one {# очко} many {# очков} other {# очка}}',
  ] as const,
  bleeding: ['bleeding', 'кровотечение'] as const,
  ...prefixed('source', SOURCES),
  ...prefixed('nature', NATURES),
  ...prefixed('state', CONDITIONS),
  ...prefixed('stance', STANCES),
  ...prefixed('body', PLACES),
  ...prefixed('band', BANDS),
  ...prefixed('weight', WEIGHTS),
  ...prefixed('use', USES),
  ...prefixed('parts', PARTS),
  ...WORKING_WORDS,
}
