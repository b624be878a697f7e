import { HOUSE_RULES } from '@rules/kaminohikari/house-rules'
import { houseRulesOf, type Rulebook, type HouseRuleTexts } from '@wording/base/rulebook'
import { CRUSADE_RULE_TEXTS, CRUSADE_SECTION } from '@wording/play/crusade-rules'
import { TRAVEL_RULE_TEXTS, TRAVEL_SECTION } from '@wording/play/travel-rules'
import { KAMINOHIKARI_REFERENCE } from './reference'

const TEXTS: HouseRuleTexts<typeof HOUSE_RULES> = {
  sections: {
    heroes: ['Heroes and magic', 'Герои и магия'],
    fights: ['Fights', 'Бои'],
    travel: TRAVEL_SECTION,
    crusade: CRUSADE_SECTION,
  },
  options: {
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
  },
  rules: {
    elementValue: {
      topic: 'sheet',
      name: ['The value of an element', 'Значение элемента'],
      why: [
        'The text builds everything on elements, and never says how they follow from their two characteristics. Any one can also be overridden on a sheet.',
        'В тексте всё строится на элементах, но не сказано, как они следуют из двух характеристик. Любой элемент можно задать и вручную в листе.',
      ],
    },
    tiedAttack: {
      topic: 'attacks',
      name: ['A tied attack', 'Ничья в атаке'],
      why: [
        'The text rerolls a tie only where a draw is impossible. We hold that a blow can be stopped.',
        'По тексту ничью перебрасывают, лишь когда она невозможна. Мы считаем, что удар можно сдержать.',
      ],
    },
    headHits: {
      topic: 'wounds',
      name: ['A hit to the head', 'Попадание в голову'],
      why: [
        'The text doubles the number of wounds, so each is as grave as the damage makes it. Doubled damage would make one graver wound.',
        'По тексту удваивается количество ран, и тяжесть каждой задаёт урон. Удвоенный урон дал бы одну рану тяжелее.',
      ],
    },
    bleeding: {
      topic: 'wounds',
      name: ['The roll of a bleed is', 'Бросок кровотечения — это'],
      why: [
        'As written it is wounds, so 2d10 can fell an unhurt fighter in one round, and bandaging takes three.',
        'По тексту это раны: 2к10 могут за раунд свалить невредимого бойца, а перевязка длится три.',
      ],
    },
    stopsForBleeding: {
      topic: 'wounds',
      name: ['The clock stops for bleeding', 'Кровотечение останавливает время'],
      why: [
        'A bleed is counted in rounds, so it cannot wait out a march. With this on, no time passes until you bandage it or let it bleed.',
        'Кровотечение считается по раундам и не может переждать марш. Если включить, время не пойдёт, пока рану не перевяжут или не оставят кровоточить.',
      ],
    },
    tracksRations: {
      topic: 'travel',
      name: ['Count rations', 'Считать рационы'],
      why: [
        'The text has no supplies. With this on, each head eats a ration at each rest.',
        'Припасов в тексте нет. Если включить, каждый съедает рацион за привал.',
      ],
    },
    ...TRAVEL_RULE_TEXTS,
    ...CRUSADE_RULE_TEXTS,
    hexHours: {
      ...TRAVEL_RULE_TEXTS.hexHours,
      why: [
        'The text has no travel. Each terrain may have its own time.',
        'Путешествий в тексте нет. У каждой местности может быть своё время.',
      ],
    },
    walkingHexHours: {
      ...TRAVEL_RULE_TEXTS.walkingHexHours,
      why: [
        'The text has no travel. We give walkers the riders’ time.',
        'Путешествий в тексте нет. Пешим мы даём время всадников.',
      ],
    },
    eventFrom: {
      ...TRAVEL_RULE_TEXTS.eventFrom,
      why: [
        'The text has no random events. A zone may have its own number; 21 means never.',
        'Случайных встреч в тексте нет. У зоны может быть своё число; 21 — никогда.',
      ],
    },
    campEvents: {
      ...TRAVEL_RULE_TEXTS.campEvents,
      why: [
        'With this on, each rest gets one roll.',
        'Если включить, на каждый отдых будет один бросок.',
      ],
    },
  },
}

export const rulebook: Rulebook = {
  reference: KAMINOHIKARI_REFERENCE,
  houseRules: houseRulesOf(HOUSE_RULES, TEXTS),
  optionNames: TEXTS.options,
}
