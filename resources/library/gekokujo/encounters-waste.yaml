on-desert:
  name: 'Encounters: desert // Встречи: пустыня'
  rows:
    - text: Riders are sitting on the only well, and name their price // Всадники сидят на единственном колодце и называют цену
      foes: toll-robber x3
      danger: 1-2
      weight: 4
    - text: A swallowed lizard glides over the sand, at knee height // Над песком на высоте колена плывёт проглоченная ящерица
      foes: glass-scorpion x2
      danger: 3-4
      weight: 4
    - text: A fiend under an awning levies a duty on shade // Бес под навесом взимает пошлину за тень
      foes: toll-fiend, tallow-imp x3
      danger: 5-7
      weight: 4
    - text: A dune slides off a glazed back // Бархан сползает с глазурованной спины
      foes: kiln-wyrm
      danger: 8-11
      weight: 4
    - text: A second sun has risen, and is coming closer // Взошло второе солнце, и оно приближается
      foes: blind-angel
      danger: 12+
      weight: 4
    - text: A mirage of a city, from which someone is waving at you // Мираж города, и со стены машут именно вам
      secret: The city is real, far off and besieged. They are signalling the enemy’s numbers. // Город настоящий, он далеко и в осаде. Со стены передают численность врага.
    - text: The wind has uncovered a column of soldiers, asleep on their feet // Ветер откопал колонну солдат, уснувших на ходу
      secret: A mouthful of water wakes one. There are eighty of them. // Глоток воды будит одного. Их восемьдесят.
    - text: A water seller with no barrel // Водонос без бочки
      secret: For 10 coins he shows where to dig. He is right two times in three. // За 10 монет показывает, где копать. Угадывает два раза из трёх.

on-wasteland:
  name: 'Encounters: wasteland // Встречи: пустошь'
  rows:
    - text: Gleaners are stripping a man who is not dead yet // Обиралы раздевают человека, который ещё не умер
      foes: gleaner x4
      danger: 1-2
      weight: 4
    - text: Wasps are carrying off a skeleton, piece by piece, and have not enough // Осы по частям уносят скелет, и одного им мало
      foes: bone-wasp x2
      danger: 3-4
      weight: 4
    - text: Two survivors run towards you. They have the same face // Навстречу бегут двое уцелевших. Лицо у них одно на двоих
      foes: face-thief x2
      danger: 5-7
      weight: 4
    - text: An examiner has a pyre ready, and his prisoner has escaped // У дознавателя сложен костёр, а осуждённый сбежал
      foes: examiner, lantern-brother x3
      danger: 8-11
      weight: 4
    - text: A siege tower is storming a lone chimney, and notices you // Осадная башня штурмует одинокую печную трубу и замечает вас
      foes: walking-tower
      danger: 12+
      weight: 4
    - text: A stove stands amid the ashes, with a pie in it // Посреди пепелища топится печь, в ней пирог
      secret: The house spirit has nowhere to go. Carried off in a boot, it guards the camp. // Домовому некуда идти. Если унести его в сапоге, будет сторожить лагерь.
    - text: A burial party is short of hands, and of one body // Похоронной команде не хватает рук и одного покойника
      secret: He crawled off in the night, and his widow’s pension depends on his staying dead. // Он ночью уполз. Если найдётся живым, жена останется без пенсии.
    - text: An unspent spell ticks in a crater // В воронке тикает неразорвавшееся заклинание
      secret: A check of magic against 18 makes a thunder scroll of it. Failure deals 15 damage. // Проверка магии против 18 превратит его в громовой свиток. При провале 15 урона.

on-blight:
  name: 'Encounters: blight // Встречи: порченые земли'
  rows:
    - text: The ground blisters, and imps climb from the blisters // Земля вздувается волдырями, из них лезут бесы
      foes: tallow-imp x5
      danger: 1-2
      weight: 4
    - text: Comforters with a cart of bottles want no witnesses // Утешители везут к Разлому склянки и не хотят свидетелей
      foes: comforter x4
      danger: 3-4
      weight: 4
    - text: An old woman is pouring tears into a crack, and something is being born // Старуха льёт в трещину слёзы из склянок, и там кто-то рождается
      foes: elder-comforter, caller
      danger: 5-7
      weight: 4
    - text: A lancer of the Rift is driving a black stag towards clean land // Копейщик Разлома гонит чёрного оленя на чистые земли
      foes: blight-stag, rift-lancer
      danger: 8-11
      weight: 4
    - text: The Ploughman has come to see how his crop is doing // Пахарь пришёл поглядеть на всходы
      foes: ploughman, siege-beetle
      danger: 12+
      weight: 4
    - text: It is raining upward, and taking small things with it // Дождь идёт снизу вверх и уносит всякую мелочь
      secret: Each loses one light item, unless they cover their packs. It all falls in the next hex. // Кто не укроет сумки, теряет один лёгкий предмет. Всё выпадет в соседнем гексе.
    - text: A demon with a white rag on a stick asks how one surrenders // Демон с белой тряпкой на палке спрашивает, как сдаются в плен
      secret: He means it, and knows where the next raid will fall. He is an hour ahead of the pursuit. // Он не лжёт и знает, куда придётся следующий набег. Погоня отстаёт на час.
    - text: Your own camp, abandoned, with the embers still warm // Ваш собственный лагерь, брошенный, с тёплыми углями
      secret: It is tomorrow’s. The tracks show from which side the attack will come. // Он завтрашний. По следам видно, с какой стороны нападут.
