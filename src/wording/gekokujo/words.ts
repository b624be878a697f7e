import type { Degree } from '@rules/gekokujo/check'
import type { Load } from '@rules/gekokujo/fatigue'
import type { RefreshRule } from '@rules/gekokujo/hero'
import type { Source, Stat } from '@rules/gekokujo/stats'
import { prefixed, type Phrasebook } from '@wording/base/phrase'
import { GEAR_WORDS } from './gear'

const SOURCES: Phrasebook<Source> = {
  strength: ['Strength', 'Сила'],
  dexterity: ['Dexterity', 'Ловкость'],
  endurance: ['Endurance', 'Выносливость'],
  intellect: ['Intellect', 'Интеллект'],
  wisdom: ['Wisdom', 'Мудрость'],
  charisma: ['Charisma', 'Харизма'],
  unarmedDie: ['Unarmed damage', 'Рукопашный урон'],
  capacity: ['Capacity', 'Грузоподъёмность'],
  evasion: ['Evasion', 'Уклонение'],
  initiative: ['Initiative', 'Инициатива'],
  maxHp: ['Hit points', 'Очки здоровья'],
  physicalResistance: ['Physical resistance', 'Физическая сопротивляемость'],
  mindPoints: ['Mind points', 'Очки разума'],
  magicPoints: ['Magic points', 'Очки магии'],
  perception: ['Perception', 'Восприятие'],
  magicResistance: ['Magic resistance', 'Магическая сопротивляемость'],
  rolls: ['All d20 rolls', 'Все броски к20'],
  checks: ['Checks', 'Проверки'],
  attack: ['To hit', 'Попадание'],
  eachRound: ['HP each round', 'ОЗ за раунд'],
  actions: ['Actions', 'Действия'],
  base: ['Base', 'Основа'],
  item: ['Item', 'Предмет'],
  feature: ['Feature', 'Особенность'],
  effect: ['Effect', 'Эффект'],
  fatigue: ['Fatigue', 'Усталость'],
  overload: ['Overload', 'Перегруз'],
  override: ['GM’s ruling', 'Решение мастера'],
  minimum: ['Raised to the minimum', 'До минимума'],
  unlistedLoad: ['Other load', 'Прочий груз'],
  spentXp: ['Spent experience', 'Распределённый опыт'],
  damage: ['Damage', 'Урон'],
  skill: ['Skill', 'Навык'],
  untrained: ['Untrained', 'Без навыка'],
  modifier: ['Modifier', 'Модификатор'],
  takingHalf: ['Taking half', 'Половина навыка'],
  die: ['Die', 'Кость'],
  level: ['Level', 'Уровень'],
  materials: ['Materials', 'Материалы'],
  forms: ['Forms', 'Формы'],
  quality: ['Quality', 'Точность выделки'],
  itemLevel: ['Item level × enchantments', 'Уровень предмета × чары'],
  spellLevel: ['Spell level', 'Уровень заклинания'],
  durability: ['Durability', 'Прочность'],
  step: ['Step', 'Шаг'],
  dice: ['Dice', 'Кости'],
  critical: ['Critical hit', 'Критический удар'],
  hidden: ['Hidden', 'Скрытность'],
  save: ['Save', 'Спасбросок'],
  damagedWeapon: ['Damaged weapon', 'Повреждённое оружие'],
  watchfulness: ['Perception × initiative', 'Восприятие × инициатива'],
}

const ABBREVIATIONS: Phrasebook<Stat> = {
  strength: ['Str', 'Сил'],
  dexterity: ['Dex', 'Лов'],
  endurance: ['End', 'Вын'],
  intellect: ['Int', 'Инт'],
  wisdom: ['Wis', 'Мдр'],
  charisma: ['Cha', 'Хар'],
  unarmedDie: ['Unarmed', 'РУ'],
  capacity: ['Capacity', 'ГР'],
  evasion: ['Evasion', 'УК'],
  initiative: ['Initiative', 'ИН'],
  maxHp: ['HP', 'ОЗ'],
  physicalResistance: ['Phys. res.', 'ФС'],
  mindPoints: ['Mind', 'ОР'],
  magicPoints: ['Magic', 'ОМ'],
  perception: ['Perception', 'В'],
  magicResistance: ['Magic res.', 'МС'],
}

const LOADS: Phrasebook<Load> = {
  normal: ['within capacity', 'без перегруза'],
  overloaded: ['overloaded', 'перегруз'],
  double: ['doubly overloaded', 'двойной перегруз'],
}

const DEGREES: Phrasebook<Degree> = {
  criticalSuccess: ['critical success', 'критический успех'],
  success: ['success', 'успех'],
  failure: ['failure', 'провал'],
  criticalFailure: ['critical failure', 'критический провал'],
}

const REFRESH: Phrasebook<RefreshRule> = {
  rest: ['After any rest', 'После отдыха'],
  longRest: ['After a long rest', 'После долгого отдыха'],
  manual: ['By hand', 'Вручную'],
}

const GENERAL = {
  difficulty: ['Difficulty', 'Сложность'],
  down: ['down', 'без сознания'],
  mythicCharges: ['Mythic charges', 'Мифические заряды'],
  'means.other': ['Something else', 'Иное'],
  'phase.early': ['Those who go first', 'Ходят первыми'],
  'phase.players': ['The players', 'Игроки'],
  'phase.enemies': ['The enemies', 'Враги'],
  'harm.physical': ['Physical', 'Физический'],
  'harm.magical': ['Magical', 'Магический'],
  'harm.mixed': ['Mixed', 'Смешанный'],
  'harm.healing': ['Healing', 'Лечение'],
  'ability.spell': ['Spell', 'Заклинание'],
  'ability.technique': ['Technique', 'Приём'],
} as const satisfies Phrasebook

export const GEKOKUJO_WORDS = {
  ...GENERAL,
  ...prefixed('source', SOURCES),
  ...prefixed('short', ABBREVIATIONS),
  ...prefixed('load', LOADS),
  ...prefixed('degree', DEGREES),
  ...prefixed('refresh', REFRESH),
  ...GEAR_WORDS,
}
