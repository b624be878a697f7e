import { TRAVEL_PARAGRAPHS, TRAVEL_TITLE, type Reference } from '@wording/base/reference'
import { MONEY_ARTICLE } from '@wording/play/crusade-rules/money'

export const GEKOKUJO_REFERENCE: Reference = {
  sheet: {
    title: ['The sheet', 'Лист героя'],
    paragraphs: [
      [
        'Six attributes give ten derived values. Strength gives the unarmed die, and twice itself in capacity. Dexterity gives evasion and initiative. Endurance gives five times itself in hit points, and half in physical resistance.',
        'Из шести первичных характеристик следуют десять вторичных. Сила даёт кость РУ и вдвое больше ГР. Ловкость даёт УК и ИН. Выносливость даёт впятеро больше ОЗ и вдвое меньше ФС.',
      ],
      [
        'Intelligence gives mind points. Wisdom gives perception, and half itself in magic points. Charisma gives magic resistance. A half always rounds up.',
        'Интеллект даёт ОР. Мудрость даёт Восприятие и вдвое меньше ОМ. Харизма даёт МС. Половина всегда округляется вверх.',
      ],
      [
        'Bonuses to attributes come first, then fatigue, then bonuses to derived values, and overload last. The pencil beside a value puts your own in its place.',
        'Сначала учитываются бонусы к первичным, затем усталость, затем бонусы к вторичным и последним — перегруз. Карандаш рядом с числом позволяет задать своё.',
      ],
    ],
  },
  rolls: {
    title: ['Checks', 'Проверки'],
    paragraphs: [
      [
        'Roll a d20 and add every skill that you allow. Reaching the difficulty is a success. Twenty over or under it is critical; the face of the die alone never is.',
        'К к20 прибавляются все навыки, которые вы разрешили. Достаточно сравняться со сложностью. Разница в двадцать делает успех или провал критическим, а сама грань кости — никогда.',
      ],
      [
        'With no skill, the die loses 10 and gains half an attribute. A hero who has the skill may skip the die and take half the skill.',
        'Без навыка из кости вычитается 10 и прибавляется половина характеристики. С навыком можно обойтись без кости и взять его половину.',
      ],
    ],
  },
  experience: {
    title: ['Experience and level', 'Опыт и уровень'],
    paragraphs: [
      [
        'Each step up costs by the value being left: all of it for a skill (1 at the least), half for a spell or technique, and triple for an attribute.',
        'Каждая ступень стоит по значению, с которого поднимаются: навык — столько же (не меньше 1), заклинание или приём — половину, характеристика — втрое.',
      ],
      [
        'A hundred spent is a level, so an award raises nobody until it is spent. Every fifth level of a skill brings a feature.',
        'Сто распределённого опыта — это уровень, поэтому награда сама по себе его не поднимает. Каждый пятый уровень навыка приносит особенность.',
      ],
    ],
  },
  magic: {
    title: ['Spells and techniques', 'Заклинания и приёмы'],
    paragraphs: [
      [
        'Spells of one level share their casts: magic points ÷ (level × {castDivisor}). A high level can come to none. A technique has its own count of uses. Rest brings both back.',
        'У заклинаний одного уровня общий запас применений: ОМ ÷ (уровень × {castDivisor}). На высоком уровне может выйти ноль. У приёма свой счёт. Отдых возвращает и то и другое.',
      ],
      [
        'Each belongs to a skill or an item, and cannot outgrow it. A skill holds as many as the hero has mind points. A new one takes a day with a teacher or a book, and a check against its level.',
        'Каждое привязано к навыку или предмету и не может его перерасти. В навыке их не больше, чем ОР героя. На новое нужны сутки с учителем или книгой и проверка против его уровня.',
      ],
    ],
  },
  gear: {
    title: ['Gear', 'Снаряжение'],
    paragraphs: [
      [
        'A hero wears one suit of armour, and one thing each on the head, neck, back, waist and feet; heavy armour has its own boots. The hands take gloves or eight rings, and the belt four consumables. Stavka only warns of a breach.',
        'На герое один доспех и по одной вещи на голове, шее, плечах, поясе и ногах; у тяжёлого доспеха свои сапоги. На руках перчатки или восемь колец, на поясе четыре расходника. О нарушении Ставка лишь предупреждает.',
      ],
      [
        'A blow at an item must reach durability × mass + the holder’s evasion. The first halves the item and ends its magic, and the second destroys it. A long rest repairs it, without the magic.',
        'Удар по предмету должен набрать прочность × массу + УК владельца. Первый ослабляет предмет вдвое и снимает чары, второй уничтожает. На долгом отдыхе его чинят, но чары не возвращаются.',
      ],
    ],
  },
  fatigue: {
    title: ['Load and fatigue', 'Груз и усталость'],
    paragraphs: [
      [
        'Ten light things weigh 1. Mass above capacity is overload, which halves evasion and initiative. Above twice the capacity a hero cannot walk.',
        'Десять лёгких вещей весят 1. Масса больше ГР — это перегруз: УК и ИН падают вдвое. При массе больше двух ГР герой не может идти пешком.',
      ],
      [
        'Each hero counts their own hours on the road. A rider is fatigued after 20 and exhausted 8 later; overloaded, after {overloadedTiresAfter} and 4; over twice the capacity, after 4 and 4.',
        'У каждого героя свой счёт часов в пути. Всадник утомлён через 20 и обессилен ещё через 8; с перегрузом — через {overloadedTiresAfter} и 4; с двойным — через 4 и 4.',
      ],
      [
        'Fatigue halves Strength and Dexterity. Exhaustion drops both to 1 and bars techniques, but not spells.',
        'Утомление делит Силу и Ловкость пополам. Бессилие опускает обе до 1 и запрещает приёмы, но не заклинания.',
      ],
    ],
  },
  money: MONEY_ARTICLE,
  travel: {
    title: TRAVEL_TITLE,
    paragraphs: [
      ...TRAVEL_PARAGRAPHS,
      [
        'The battle rating of a random fight is rolled from 1 to the highest of its zone.',
        'БР случайного боя бросается от 1 до наибольшего в зоне.',
      ],
    ],
  },
  rest: {
    title: ['Rest', 'Отдых'],
    paragraphs: [
      [
        'Eight hours and a ration bring back hit points, casts, uses and daily charges, and ease fatigue. Whoever goes hungry gains nothing. Potions and mythic charges stay spent.',
        'Восемь часов и рацион возвращают ОЗ, применения и дневные заряды и облегчают усталость. Голодному отдых ничего не даёт. Зелья и мифические заряды не возвращаются.',
      ],
      [
        'A long rest is a whole day on one ration, with time for one activity. Food can be foraged instead, but each eater who is no demon needs 100 g of purifying mixture with it.',
        'Долгий отдых — это сутки на одном рационе и время на одно занятие. Еду можно добыть, но тогда каждому, кто не демон, нужно 100 г очищающей микстуры.',
      ],
    ],
  },
  autoBattle: {
    title: ['Auto-battles', 'Автобои'],
    paragraphs: [
      [
        'The party pays off the battle rating (BR) together. A spell, technique or consumable pays half its level. A mythic charge pays 1, and so do hit points worth twice the BR.',
        'Партия сообща выплачивает БР. Заклинание, приём или расходник платит половину своего уровня. Мифический заряд платит 1, как и ОЗ на два БР.',
      ],
      [
        'Or a hero rolls d20 + level against the BR: a success pays 1, a critical one 2. A failure costs the BR in hit points, twice if critical. Each has three rolls; the second brings fatigue and the third exhaustion.',
        'Или герой бросает к20 + уровень против БР: успех платит 1, критический — 2. Провал стоит БР в ОЗ, критический — вдвое. У каждого три броска; второй утомляет, третий лишает сил.',
      ],
      [
        'Prices go by the whole BR, however little of it is left.',
        'Цены считаются по полному БР, сколько бы от него ни осталось.',
      ],
    ],
  },
  turns: {
    title: ['Turns', 'Ходы'],
    paragraphs: [
      [
        'Everyone has two actions a round. One of them moves as many hexes as the initiative. Players go in any order and enemies follow, except that a boss or an ambush goes first.',
        'У каждого два действия за раунд. За одно проходят столько гексов, какова ИН. Игроки ходят в любом порядке, за ними враги; босс или засада ходят первыми.',
      ],
      [
        'At 0 hit points a fighter is down, and you say what becomes of them.',
        'При 0 ОЗ боец выбывает, а его судьбу решаете вы.',
      ],
    ],
  },
  attacks: {
    title: ['Attacks and saves', 'Атаки и спасброски'],
    paragraphs: [
      [
        'An attack is a check against evasion, and a critical one doubles the damage. Resistance comes off last: physical, magic, or the greater of them for mixed damage.',
        'Атака — это проверка против УК; критическая удваивает урон. Сопротивляемость вычитается последней: ФС, МС или большая из них при смешанном уроне.',
      ],
      [
        'A save is d20 + level against the caster’s skills plus the spell’s level; against a spell with no damage it adds magic resistance. It cancels the spell, or, if partial, halves the damage and cuts the effect to a round.',
        'Спасбросок — к20 + уровень против суммы навыков и уровня заклинания; если урона нет, добавляется МС. Он отменяет заклинание, а частичный делит урон пополам и сокращает эффект до раунда.',
      ],
    ],
  },
  stealth: {
    title: ['Stealth', 'Скрытность'],
    paragraphs: [
      [
        'Hiding is a check against the watchers’ best perception and best initiative. Its total is kept, and at each noise an enemy may roll d20 + perception to reach it.',
        'Чтобы скрыться, нужна проверка против лучших Восприятия и ИН наблюдателей. Её итог запоминается, и при каждом шуме враг может бросить против него к20 + Восприятие.',
      ],
      [
        'The hidden have a third action and deal double damage, fourfold if critical. Attacking reveals them; another action can hide them again.',
        'У скрытого три действия и двойной урон, при критическом — четверной. Атака его выдаёт, но следующим действием можно скрыться снова.',
      ],
    ],
  },
  crafting: {
    title: ['Crafting', 'Ремесло'],
    paragraphs: [
      [
        'The difficulty is (materials + forms) × quality. On a success the total becomes the item’s level, and each point to spare buys a bigger die, another die, resistance or a property.',
        'Сложность равна (материалы + формы) × точность. При успехе итог становится уровнем предмета, а каждое лишнее очко идёт на рост кости, новую кость, ФС или свойство.',
      ],
      [
        'Work below adequate has a penalty, as has magical work below fine. Low work is damaged by every fight.',
        'Вещь хуже достаточной получает штраф, волшебная — уже хуже искусной. Вещь низкой точности повреждается в каждом бою.',
      ],
    ],
  },
  enchanting: {
    title: ['Enchanting', 'Зачарование'],
    paragraphs: [
      [
        'The enchanter must know the spell. The difficulty is the item’s level × its enchantments + twice the spell’s level. The item rises to the spell’s level, or by one if it is there already.',
        'Зачарователь должен знать заклинание. Сложность равна уровню предмета × число чар + два уровня заклинания. Предмет растёт до уровня заклинания, а если уже не ниже — на один.',
      ],
      [
        'Passing both checks while forging makes an artifact. A fine one with a precious material can be dedicated to a god, or made personal.',
        'Две успешные проверки прямо при создании дают артефакт. Искусный и с драгоценным материалом можно посвятить божеству или сделать личным.',
      ],
    ],
  },
}
