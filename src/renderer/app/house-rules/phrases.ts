import type { CampaignRules, HouseRuleName } from '@rules/systems'
import type { Phrase, Phrasebook } from '@wording/base/phrase'

export const OPTION_NAMES: Phrasebook<Extract<CampaignRules[HouseRuleName], string>> = {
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
  lower: ['The lower of the pair', 'Меньшая из пары'],
  higher: ['The higher of the pair', 'Большая из пары'],
  mean: ['Their mean, rounded down', 'Среднее, с округлением вниз'],
  both: ['Their sum', 'Их сумма'],
  miss: ['A miss', 'Промах'],
  reroll: ['Both throw again', 'Оба перебрасывают'],
  moreWounds: ['Multiplies the wounds', 'Умножает число ран'],
  moreDamage: ['Multiplies the damage', 'Умножает урон'],
  asWounds: ['That many ordinary wounds', 'Столько обычных ран'],
  asDamage: ['Damage, judged each round', 'Урон, отдельно каждый раунд'],
  asBloodLoss: ['One growing wound', 'Одна растущая рана'],
  product: ['Perception × initiative', 'Восприятие × инициатива'],
  sum: ['Perception + initiative', 'Восприятие + инициатива'],
  eachTierOnce: ['Count once', 'Считаются один раз'],
  everyMaterial: ['Each counts', 'Считается каждый'],
  existingOnly: ['Those already there', 'Только уже наложенные'],
  includingNew: ['The new one too', 'Вместе с новыми'],
}

const WALKING: Phrase = [
  'The text has figures only for riders. We give walkers the same.',
  'В тексте есть числа только для всадников. Пешим мы даём те же.',
  [
    'The text has no travel. We give walkers the riders’ time.',
    'Путешествий в тексте нет. Пешим мы даём время всадников.',
  ],
]

/** Each rule's name, and a line on what the text says and what we assume. */
export const RULE_PHRASES: Record<HouseRuleName, [name: Phrase, why: Phrase]> = {
  takingHalf: [
    ['Taking half', 'Половина навыка вместо броска'],
    [
      'The text lets half the skill be the result, which is worse than any roll. It may have meant the die.',
      'По тексту результатом можно взять половину навыка, а это хуже любого броска. Возможно, имелась в виду замена кости.',
    ],
  ],
  levelRounding: [
    ['Rounding of the level', 'Округление уровня'],
    [
      'Level is spent experience over 100. We apply the text’s general rounding, so 50 is already level 1.',
      'Уровень — распределённый опыт, делённый на 100. Мы применяем общее округление: 50 опыта — уже первый уровень.',
    ],
  ],
  castDivisor: [
    ['Divisor of casts', 'Делитель применений'],
    [
      'Casts are magic points over the spell’s level times this. With 5, as written, Wisdom 20 casts nothing from level 5, which looks like a misprint.',
      'Число применений — ОМ, делённые на уровень заклинания и на это число. При 5, как в тексте, Мудрость 20 не даёт ничего с 5 уровня; похоже на опечатку.',
    ],
  ],
  alwaysOneCast: [
    ['At least one cast of each level', 'Хотя бы одно применение на уровень'],
    [
      'The text sets no minimum. Switch this on and every known spell can be cast.',
      'Минимума в тексте нет. Включите, и любое известное заклинание можно будет применить.',
    ],
  ],
  overloadedTiresAfter: [
    ['Hours until an overloaded rider tires', 'Часов до утомления при перегрузе'],
    [
      'The text says both twice as fast, which is 10, and 12. We take the stated number.',
      'В тексте сказано и «вдвое быстрее», то есть 10, и 12. Мы берём названное число.',
    ],
  ],
  fatigueLowersCapacity: [
    ['Fatigue lowers capacity', 'Усталость снижает ГР'],
    [
      'Read to the letter, it does, and an exhausted hero can hardly carry a sword. We leave capacity alone.',
      'Буквально по тексту снижает, и обессиленный едва несёт меч. Мы оставляем ГР прежней.',
    ],
  ],
  walkingTiresAfter: [['On foot: hours until fatigue', 'Пешком: часов до утомления'], WALKING],
  walkingExhaustsAfter: [
    ['On foot: further hours until exhaustion', 'Пешком: ещё часов до бессилия'],
    WALKING,
  ],
  walkingOverloadedTiresAfter: [
    ['On foot, overloaded: hours until fatigue', 'Пешком с перегрузом: часов до утомления'],
    WALKING,
  ],
  walkingOverloadedExhaustsAfter: [
    [
      'On foot, overloaded: further hours until exhaustion',
      'Пешком с перегрузом: ещё часов до бессилия',
    ],
    WALKING,
  ],
  restClears: [
    ['A normal rest clears', 'Обычный отдых снимает'],
    [
      'The text says that rest lowers fatigue. We take that as one level, so the exhausted wake fatigued.',
      'По тексту отдых усталость снижает. Мы считаем, что на один уровень: обессиленный проснётся утомлённым.',
    ],
  ],
  longRestClears: [
    ['A long rest clears', 'Долгий отдых снимает'],
    [
      'The text does not say what it brings. Two normal rests clear everything in less time, so it does too.',
      'Что он даёт, в тексте не сказано. Два обычных отдыха снимают всё и быстрее, поэтому снимает и он.',
    ],
  ],
  restWarningHours: [
    ['Warn of a second rest within, hours', 'Предупреждать о втором отдыхе за, часов'],
    [
      'The text frowns on resting after every fight, and sets no limit. With 0 there is no warning.',
      'Текст не одобряет отдых после каждого боя, но предела не ставит. При 0 предупреждения нет.',
    ],
  ],
  hexHours: [
    ['Hours for a hex', 'Часов на гекс'],
    [
      'The text gives about 4, on level ground. Each terrain may have its own.',
      'В тексте около 4 по ровному месту. У каждой местности может быть своё время.',
      [
        'The text has no travel. Each terrain may have its own time.',
        'Путешествий в тексте нет. У каждой местности может быть своё время.',
      ],
    ],
  ],
  walkingHexHours: [['On foot: hours for a hex', 'Пешком: часов на гекс'], WALKING],
  roadsLevelGround: [
    ['Roads make any ground level', 'Дорога выравнивает любую местность'],
    [
      'The text has no roads. Ours cross slow or barred ground at the usual pace.',
      'Дорог в тексте нет. Наши ведут через трудную и непроходимую местность с обычной скоростью.',
    ],
  ],
  eventFrom: [
    ['An event on a d20 from', 'Встреча на к20 от'],
    [
      'The text has a die rolled for each hex, and names neither die nor odds. A zone may have its own; 21 means never.',
      'По тексту на каждый гекс бросают кость, но ни кость, ни шанс не названы. У зоны может быть своё число; 21 — никогда.',
      [
        'The text has no random events. A zone may have its own number; 21 means never.',
        'Случайных встреч в тексте нет. У зоны может быть своё число; 21 — никогда.',
      ],
    ],
  ],
  campEvents: [
    ['Roll for an event in camp', 'Бросать встречу на привале'],
    [
      'The text rolls only for hexes entered. With this on, each rest gets one roll.',
      'По тексту бросают только за пройденный гекс. Если включить, на каждый отдых будет один бросок.',
      [
        'With this on, each rest gets one roll.',
        'Если включить, на каждый отдых будет один бросок.',
      ],
    ],
  ],
  sightRadius: [
    ['Fog clears within, hexes', 'Туман рассеивается на, гексов'],
    [
      'The text has no fog. With 0 a group reveals only its own hex.',
      'Тумана в тексте нет. При 0 группа открывает только свой гекс.',
    ],
  ],
  scoutSight: [
    ['Scouts see within, hexes', 'Разведка видит на, гексов'],
    [
      'A group that is sent to scout clears this much fog, and reports what stands there.',
      'Группа в разведке открывает столько гексов вокруг и докладывает, что там есть.',
    ],
  ],
  squadRestsAfter: [
    ['A squad camps after, hours', 'Отряд встаёт на привал после, часов'],
    [
      'The text gives squads no rules. Ours ride as long as a hero can without tiring.',
      'Правил для отрядов в тексте нет. Наши едут столько, сколько герой выдерживает без усталости.',
    ],
  ],
  squadRationsPerHead: [
    ['A squad’s rations per head and rest', 'Рационов на бойца за привал'],
    [
      'We feed squads like heroes. With 0 they need no food.',
      'Мы кормим отряды как героев. При 0 еда им не нужна.',
    ],
  ],
  resourceWorth: [
    ['Odd levels of spells and items', 'Нечётные уровни заклинаний и вещей'],
    [
      'Two levels pay one unit. If each offer were rounded, level 1 would be worth level 2.',
      'Два уровня платят единицу БР. Если округлять каждый вклад, первый уровень сравняется со вторым.',
    ],
  ],
  failureResisted: [
    ['Resistance lessens a failure’s damage', 'ФС снижает урон от провала'],
    [
      'The text gives this damage no type. If resisted, weak fights would be harmless.',
      'Тип этого урона в тексте не указан. С сопротивляемостью слабые бои стали бы безвредны.',
    ],
  ],
  battleFatigue: [
    ['The second and third rolls', 'Второй и третий броски'],
    [
      'By the text they leave a hero fatigued, then exhausted. As a floor, they cost the tired nothing.',
      'По тексту после них герой утомлён, затем обессилен. Если это нижний предел, уставшему они ничего не стоят.',
    ],
  ],
  stealthDifficulty: [
    ['Difficulty of hiding', 'Сложность скрытности'],
    [
      'The text multiplies the two, so watchers with 10 in each make it 100. A sum may have been meant.',
      'По тексту они перемножаются, и при 10 и 10 сложность равна 100. Возможно, имелась в виду сумма.',
    ],
  ],
  elementValue: [
    ['The value of an element', 'Значение элемента'],
    [
      'The text builds everything on elements, and never says how they follow from their two characteristics. Any one can also be overridden on a sheet.',
      'В тексте всё строится на элементах, но не сказано, как они следуют из двух характеристик. Любой элемент можно задать и вручную в листе.',
    ],
  ],
  tiedAttack: [
    ['A tied attack', 'Ничья в атаке'],
    [
      'The text rerolls a tie only where a draw is impossible. We hold that a blow can be stopped.',
      'По тексту ничью перебрасывают, лишь когда она невозможна. Мы считаем, что удар можно сдержать.',
    ],
  ],
  headHits: [
    ['A hit to the head', 'Попадание в голову'],
    [
      'The text doubles the number of wounds, so each is as grave as the damage makes it. Doubled damage would make one graver wound.',
      'По тексту удваивается количество ран, и тяжесть каждой задаёт урон. Удвоенный урон дал бы одну рану тяжелее.',
    ],
  ],
  bleeding: [
    ['The roll of a bleed is', 'Бросок кровотечения — это'],
    [
      'As written it is wounds, so 2d10 can fell an unhurt fighter in one round, and bandaging takes three.',
      'По тексту это раны: 2к10 могут за раунд свалить невредимого бойца, а перевязка длится три.',
    ],
  ],
  tracksRations: [
    ['Count rations', 'Считать рационы'],
    [
      'The text has no supplies. With this on, each head eats a ration at each rest.',
      'Припасов в тексте нет. Если включить, каждый съедает рацион за привал.',
    ],
  ],
  materialTiers: [
    ['Materials of one tier', 'Материалы одного уровня'],
    [
      'The text adds materials of different tiers, but all forms. So iron and leather together are 4.',
      'Текст складывает материалы разных уровней, а формы — любые. Поэтому железо с кожей дают 4.',
    ],
  ],
  enchantmentCount: [
    ['Enchantments that raise the difficulty', 'Какие чары повышают сложность'],
    [
      'The item’s level is multiplied by its enchantments. We leave the new one out, so the first is easy.',
      'Уровень предмета умножается на число чар. Новые мы не считаем, поэтому первые даются легко.',
    ],
  ],
}
