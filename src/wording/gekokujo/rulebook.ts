import { HOUSE_RULES } from '@rules/gekokujo/house-rules'
import type { Phrase } from '@wording/base/phrase'
import { houseRulesOf, type Rulebook, type HouseRuleTexts } from '@wording/base/rulebook'
import { CRUSADE_RULE_TEXTS, CRUSADE_SECTION } from '@wording/play/crusade-rules'
import { TRAVEL_RULE_TEXTS, TRAVEL_SECTION } from '@wording/play/travel-rules'
import { GEKOKUJO_REFERENCE } from './reference'

const WALKING: Phrase = [
  'The text has figures only for riders. We give walkers the same.',
  'В тексте есть числа только для всадников. Пешим мы даём те же.',
]

const TEXTS: HouseRuleTexts<typeof HOUSE_RULES> = {
  sections: {
    heroes: ['Heroes and magic', 'Герои и магия'],
    fatigue: ['Fatigue', 'Усталость'],
    rest: ['Rest', 'Отдых'],
    travel: TRAVEL_SECTION,
    crusade: CRUSADE_SECTION,
    autoBattle: ['Auto-battles', 'Автобои'],
    fights: ['Fights', 'Бои'],
    crafting: ['Crafting', 'Ремесло'],
  },
  options: {
    wholeResult: ['Half the skill is the whole result', 'Половина навыка — весь результат'],
    replacesDie: ['Half the skill replaces the die', 'Половина навыка заменяет кость'],
    halfUp: ['A half goes up', 'Половина — вверх'],
    down: ['Always down', 'Всегда вниз'],
    oneLevel: ['One level of fatigue', 'Один уровень усталости'],
    allFatigue: ['All fatigue', 'Всю усталость'],
    exactHalves: ['Halves add up exactly', 'Половинки складываются точно'],
    roundEach: ['Each offer is rounded up', 'Каждый вклад округляется вверх'],
    atLeast: ['Set a floor', 'Задают нижний предел'],
    addsLevel: ['Each add a level', 'Добавляют по уровню'],
    product: ['Perception × initiative', 'Восприятие × инициатива'],
    sum: ['Perception + initiative', 'Восприятие + инициатива'],
    eachTierOnce: ['Count once', 'Считаются один раз'],
    everyMaterial: ['Each counts', 'Считается каждый'],
    existingOnly: ['Those already there', 'Только уже наложенные'],
    includingNew: ['The new one too', 'Вместе с новыми'],
  },
  rules: {
    takingHalf: {
      topic: 'rolls',
      name: ['Taking half', 'Половина навыка вместо броска'],
      why: [
        'The text lets half the skill be the result, which is worse than any roll. It may have meant the die.',
        'По тексту результатом можно взять половину навыка, а это хуже любого броска. Возможно, имелась в виду замена кости.',
      ],
    },
    levelRounding: {
      topic: 'experience',
      name: ['Rounding of the level', 'Округление уровня'],
      why: [
        'Level is spent experience over 100. We apply the text’s general rounding, so 50 is already level 1.',
        'Уровень — распределённый опыт, делённый на 100. Мы применяем общее округление: 50 опыта — уже первый уровень.',
      ],
    },
    castDivisor: {
      topic: 'magic',
      name: ['Divisor of casts', 'Делитель применений'],
      why: [
        'Casts are magic points over the spell’s level times this. With 5, as written, Wisdom 20 casts nothing from level 5, which looks like a misprint.',
        'Число применений — ОМ, делённые на уровень заклинания и на это число. При 5, как в тексте, Мудрость 20 не даёт ничего с 5 уровня; похоже на опечатку.',
      ],
    },
    alwaysOneCast: {
      topic: 'magic',
      name: ['At least one cast of each level', 'Хотя бы одно применение на уровень'],
      why: [
        'The text sets no minimum. Switch this on and every known spell can be cast.',
        'Минимума в тексте нет. Включите, и любое известное заклинание можно будет применить.',
      ],
    },
    overloadedTiresAfter: {
      topic: 'fatigue',
      name: ['Hours until an overloaded rider tires', 'Часов до утомления при перегрузе'],
      why: [
        'The text says both twice as fast, which is 10, and 12. We take the stated number.',
        'В тексте сказано и «вдвое быстрее», то есть 10, и 12. Мы берём названное число.',
      ],
    },
    fatigueLowersCapacity: {
      topic: 'fatigue',
      name: ['Fatigue lowers capacity', 'Усталость снижает ГР'],
      why: [
        'Read to the letter, it does, and an exhausted hero can hardly carry a sword. We leave capacity alone.',
        'Буквально по тексту снижает, и обессиленный едва несёт меч. Мы оставляем ГР прежней.',
      ],
    },
    walkingTiresAfter: {
      topic: 'fatigue',
      name: ['On foot: hours until fatigue', 'Пешком: часов до утомления'],
      why: WALKING,
    },
    walkingExhaustsAfter: {
      topic: 'fatigue',
      name: ['On foot: further hours until exhaustion', 'Пешком: ещё часов до бессилия'],
      why: WALKING,
    },
    walkingOverloadedTiresAfter: {
      topic: 'fatigue',
      name: ['On foot, overloaded: hours until fatigue', 'Пешком с перегрузом: часов до утомления'],
      why: WALKING,
    },
    walkingOverloadedExhaustsAfter: {
      topic: 'fatigue',
      name: [
        'On foot, overloaded: further hours until exhaustion',
        'Пешком с перегрузом: ещё часов до бессилия',
      ],
      why: WALKING,
    },
    restClears: {
      topic: 'rest',
      name: ['A normal rest clears', 'Обычный отдых снимает'],
      why: [
        'The text says that rest lowers fatigue. We take that as one level, so the exhausted wake fatigued.',
        'По тексту отдых усталость снижает. Мы считаем, что на один уровень: обессиленный проснётся утомлённым.',
      ],
    },
    longRestClears: {
      topic: 'rest',
      name: ['A long rest clears', 'Долгий отдых снимает'],
      why: [
        'The text does not say what it brings. Two normal rests clear everything in less time, so it does too.',
        'Что он даёт, в тексте не сказано. Два обычных отдыха снимают всё и быстрее, поэтому снимает и он.',
      ],
    },
    restWarningHours: {
      topic: 'rest',
      name: [
        'Warn of a second rest within, hours',
        'Предупреждать, если между отдыхами меньше, часов',
      ],
      why: [
        'The text frowns on resting after every fight, and sets no limit. With 0 there is no warning.',
        'Текст не одобряет отдых после каждого боя, но предела не ставит. При 0 предупреждения нет.',
      ],
    },
    resourceWorth: {
      topic: 'autoBattle',
      name: ['Odd levels of spells and items', 'Нечётные уровни заклинаний и вещей'],
      why: [
        'Two levels pay one unit. If each offer were rounded, level 1 would be worth level 2.',
        'Два уровня платят единицу БР. Если округлять каждый вклад, первый уровень сравняется со вторым.',
      ],
    },
    failureResisted: {
      topic: 'autoBattle',
      name: ['Resistance lessens a failure’s damage', 'ФС снижает урон от провала'],
      why: [
        'The text gives this damage no type. If resisted, weak fights would be harmless.',
        'Тип этого урона в тексте не указан. С сопротивляемостью слабые бои стали бы безвредны.',
      ],
    },
    battleFatigue: {
      topic: 'autoBattle',
      name: ['The second and third rolls', 'Второй и третий броски'],
      why: [
        'By the text they leave a hero fatigued, then exhausted. As a floor, they cost the tired nothing.',
        'По тексту после них герой утомлён, затем обессилен. Если это нижний предел, уставшему они ничего не стоят.',
      ],
    },
    stealthDifficulty: {
      topic: 'stealth',
      name: ['Difficulty of hiding', 'Сложность скрытности'],
      why: [
        'The text multiplies the two, so watchers with 10 in each make it 100. A sum may have been meant.',
        'По тексту они перемножаются, и при 10 и 10 сложность равна 100. Возможно, имелась в виду сумма.',
      ],
    },
    materialTiers: {
      topic: 'crafting',
      name: ['Materials of one tier', 'Материалы одного уровня'],
      why: [
        'The text adds materials of different tiers, but all forms. So iron and leather together are 4.',
        'Текст складывает материалы разных уровней, а формы — любые. Поэтому железо с кожей дают 4.',
      ],
    },
    enchantmentCount: {
      topic: 'enchanting',
      name: ['Enchantments that raise the difficulty', 'Какие чары повышают сложность'],
      why: [
        'The item’s level is multiplied by its enchantments. We leave the new one out, so the first is easy.',
        'Уровень предмета умножается на число чар. Новые мы не считаем, поэтому первые даются легко.',
      ],
    },
    ...TRAVEL_RULE_TEXTS,
    ...CRUSADE_RULE_TEXTS,
    hexHours: {
      ...TRAVEL_RULE_TEXTS.hexHours,
      why: [
        'The text gives about 4, on level ground. Each terrain may have its own.',
        'В тексте около 4 по ровному месту. У каждой местности может быть своё время.',
      ],
    },
    walkingHexHours: { ...TRAVEL_RULE_TEXTS.walkingHexHours, why: WALKING },
    eventFrom: {
      ...TRAVEL_RULE_TEXTS.eventFrom,
      why: [
        'The text has a die rolled for each hex, and names neither die nor odds. A zone may have its own; 21 means never.',
        'По тексту на каждый гекс бросают кость, но ни кость, ни шанс не названы. У зоны может быть своё число; 21 — никогда.',
      ],
    },
    campEvents: {
      ...TRAVEL_RULE_TEXTS.campEvents,
      why: [
        'The text rolls only for hexes entered. With this on, each rest gets one roll.',
        'По тексту бросают только за пройденный гекс. Если включить, на каждый отдых будет один бросок.',
      ],
    },
  },
}

export const rulebook: Rulebook = {
  reference: GEKOKUJO_REFERENCE,
  houseRules: houseRulesOf(HOUSE_RULES, TEXTS),
  optionNames: TEXTS.options,
}
