import { TRAVEL_PARAGRAPHS, TRAVEL_TITLE, type Reference } from '@wording/base/reference'
import { MONEY_ARTICLE } from '@wording/play/crusade-rules/money'

export const KAMINOHIKARI_REFERENCE: Reference = {
  sheet: {
    title: ['The sheet', 'Лист героя'],
    paragraphs: [
      [
        'Each of the five elements has a characteristic of the mind and one of the body, and takes its value from the pair.',
        'У каждого из пяти элементов есть ментальная и физическая характеристика, и его значение следует из этой пары.',
      ],
      [
        'Wood + Metal is the wound threshold, which never falls. Fire + Water is speed. Defence is a pool of 1 + Fire + Water, with armour, stance and skills on top.',
        'Дерево + Металл дают ХП: это порог ран, и он не убывает. Огонь + Вода дают скорость. Защита — пул из 1 + Огонь + Вода, а сверх того доспех, стойка и навыки.',
      ],
    ],
  },
  rolls: {
    title: ['Rolls', 'Броски'],
    paragraphs: [
      [
        'Throw a d10 for each point of a characteristic and of one skill; a broad skill gives half. A die above the face, usually 7, is a success. With any skill, each ten throws another die.',
        'Бросают по к10 за каждое очко характеристики и одного навыка; широкий навык даёт половину. Куб выше грани, обычно 7, — успех. При любом навыке каждая десятка добавляет ещё куб.',
      ],
      [
        'You set the need, in successes. Penalties add to it, and so does each raise and each earlier try.',
        'Требуемое число успехов задаёте вы. К нему прибавляются штрафы, каждый подъём и каждая прошлая попытка.',
      ],
      [
        'In a contest the side with more successes wins, after its penalties and raises come off them.',
        'В состязании побеждает тот, у кого больше успехов за вычетом штрафов и подъёмов.',
      ],
    ],
  },
  elements: {
    title: ['Elements and styles', 'Элементы и стили'],
    paragraphs: [
      [
        'In the ring Wood, Earth, Water, Fire, Metal each overcomes the next: the stronger throws above 6, and the weaker above 8.',
        'В кольце «Дерево, Земля, Вода, Огонь, Металл» каждый одолевает следующего: сильный бросает выше 6, слабый — выше 8.',
      ],
      [
        'In the ring Wood, Fire, Earth, Metal, Water each generates the next, and such a pair together throws above 5.',
        'В кольце «Дерево, Огонь, Земля, Металл, Вода» каждый порождает следующего, и такая пара вместе бросает выше 5.',
      ],
      [
        'A style has an element, and a technique or an upgrade for each level. The Five Elements overcome any single one, and the Great Limit is even with all; both add their level to each element of a roll.',
        'У стиля есть элемент и по приёму или улучшению за уровень. Пять Элементов одолевают любой одиночный, Великий Предел равен всем; оба прибавляют свой уровень к каждому элементу броска.',
      ],
    ],
  },
  turns: {
    title: ['Speed and stances', 'Скорость и стойки'],
    paragraphs: [
      [
        'Initiative is one throw of as many dice as the speed. Each round gives that many points: 1 for a hex, a stance or readying a thing, 2 for a light weapon or for rising, 3 for a medium one, 4 for a heavy one or a bow. What is not paid for runs into the next round.',
        'Инициатива — один бросок стольких кубов, какова скорость. Столько же очков даёт каждый раунд: 1 за гекс, стойку или подготовку вещи, 2 за лёгкое оружие или чтобы встать, 3 за среднее, 4 за тяжёлое или лук. Неоплаченное переходит в следующий раунд.',
      ],
      [
        'The attacking stance moves Fire from defence to attack. The defensive one adds Earth to defence and allows only counterattacks. Concentration adds Metal to defence and, if unbroken, to the next round’s initiative and one roll.',
        'Атакующая стойка переносит Огонь из защиты в атаку. Защитная добавляет к защите Землю и оставляет лишь контратаки. Концентрация добавляет к защите Металл, а если её не сбили — ещё к инициативе и одному броску следующего раунда.',
      ],
    ],
  },
  attacks: {
    title: ['Attacks and manoeuvres', 'Атаки и манёвры'],
    paragraphs: [
      [
        'An attack is a contest with the defence. A hit throws the weapon’s die once for each point of its element, and a d100 says where it lands. A grapple ignores armour and does no damage.',
        'Атака — состязание с защитой. При попадании куб оружия бросают за каждое очко его элемента, а место определяет к100. Захват не замечает доспеха и не наносит урона.',
      ],
      [
        'Manoeuvres cost raises: 1 to 4 to aim, 3 to disarm, 2 for a feint that adds Water in dice, 1 for each further die, and 1 a leg to knock down. Guarding a neighbour is free: they gain your Fire, and you lose half of it.',
        'Манёвры стоят подъёмов: от 1 до 4 за прицел, 3 за разоружение, 2 за финт с кубами по Воде, 1 за каждый лишний куб и по 1 за ногу при нокдауне. Прикрыть соседа можно даром: он получает ваш Огонь, а вы теряете половину.',
      ],
    ],
  },
  wounds: {
    title: ['Wounds', 'Раны'],
    paragraphs: [
      [
        'Damage above the threshold is an ordinary wound, and adds 1 to every need. Above twice the threshold it is serious, and adds 3. Above three times, the victim is dying, and any more damage kills.',
        'Урон выше ХП — обычная рана, +1 к требуемому. Выше двух ХП — серьёзная, +3. Выше трёх — персонаж при смерти, и любой новый урон его убьёт.',
      ],
      [
        'When ordinary wounds number the threshold, new ones are serious. More serious ones than half of it is dying. A hit to the head counts twice, or four times on a 100.',
        'Когда обычных ран набирается по ХП, новые становятся серьёзными. Если серьёзных больше половины ХП, персонаж при смерти. Попадание в голову считается дважды, на 100 — четырежды.',
      ],
      [
        'A cut of 6, 11 or 21 bleeds 1d4, 1d10 or 2d10 each round, until bandaged in 1, 2 or 3 rounds. Wounds heal only when you say so.',
        'Порез на 6, 11 или 21 кровоточит на 1к4, 1к10 или 2к10 каждый раунд, пока его не перевяжут за 1, 2 или 3 раунда. Раны заживают только по вашему слову.',
      ],
    ],
  },
  conditions: {
    title: ['Conditions', 'Состояния'],
    paragraphs: [
      [
        'Blindness and full darkness add 3 to the need at a distance and 1 close by; dusk and mist add 1 at a distance. Higher ground gives a die to attack. The prone lose two dice of attack and of close defence.',
        'Слепота и полная тьма дают +3 к требуемому вдали и +1 вблизи; сумерки и туман — +1 вдали. Кто выше, получает куб к атаке. Лежащий теряет по два куба атаки и ближней защиты.',
      ],
      [
        'The dazed add 3 to every need, and the stunned cannot act and have only armour for defence. Both roll Metal for 4 at a round’s end. The entangled can only break free, with Earth. Fear is resisted with Metal, against its rank.',
        'Ошеломлённый получает +3 к требуемому, оглушённый не действует и защищён лишь доспехом. Оба в конце раунда бросают Металл на 4. Схваченный может только вырываться, Землёй. Страху противостоят Металлом, против его ранга.',
      ],
      [
        'Each day without sleep adds 1 to every need. After as many days as Earth, staying awake takes a roll of Metal every two hours.',
        'Каждые сутки без сна дают +1 к требуемому. Когда их набирается по Земле, каждые два часа нужен бросок Металла, чтобы не уснуть.',
      ],
    ],
  },
  magic: {
    title: ['Magic and perks', 'Магия и перки'],
    paragraphs: [
      [
        'An ofuda works once, or for as long as it has energy. A ritual and the making of an ofuda take game time, and then a roll. A person is attuned to one artifact at a time, and changing it takes time too.',
        'Офуда срабатывает один раз или действует, пока в ней есть энергия. Ритуал и изготовление офуды требуют игрового времени, а затем броска. Сонастроиться можно лишь с одним артефактом, и замена тоже требует времени.',
      ],
      [
        'The rules give no figures for these, or for techniques and perks. Say once how each works: its roll, cost, damage and effects. The sheet remembers.',
        'Чисел ни для них, ни для приёмов и перков в правилах нет. Один раз задайте бросок, цену, урон и эффекты — лист запомнит.',
      ],
    ],
  },
  money: MONEY_ARTICLE,
  travel: { title: TRAVEL_TITLE, paragraphs: TRAVEL_PARAGRAPHS },
}
