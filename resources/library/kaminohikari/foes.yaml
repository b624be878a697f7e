# elements: wood, fire, earth, metal, water. `skill` is the level that it fights with.
# A weapon takes `weight`, `die`, `element`, `reach` and `cuts`; `parts` are as on a sheet.

shrine-monkey:
  name: Shrine monkey // Храмовая обезьяна
  tags: beast // зверь
  glyph: imp
  rating: 1
  elements: [3, 2, 1, 1, 2]
  skill: 2
  text: A grey monkey in a stolen priest’s cap. // Серая обезьяна в краденой шапочке жреца.
  secret: Returns any bow, even in a fight, and spends 2 points of speed on it. // Отвечает на любой поклон, даже в драке, и тратит на это 2 очка скорости.
  weapons:
    - name: Teeth // Зубы
      weight: light
      die: 8
      element: fire

road-robber:
  name: Peasant turned robber // Крестьянин-грабитель
  tags: human // человек
  glyph: hood
  rating: 1
  elements: [2, 2, 3, 2, 2]
  skill: 3
  text: A towel over his face, and a farmer’s hands. // Лицо замотано полотенцем, руки в мозолях от мотыги.
  secret: Gives up at the first wound, or if called by name. // Сдаётся после первой раны или если окликнуть его по имени.
  weapons:
    - name: Flail // Цеп
      weight: medium
      die: 4
      element: earth

deserter:
  name: Runaway spearman // Беглый асигару
  tags: human // человек
  glyph: helm
  rating: 1
  elements: [2, 2, 3, 2, 2]
  skill: 3
  text: The crest has been scraped off his iron hat. // С железной шляпы соскоблен герб.
  secret: Obeys a barked order before he can think (Charisma 2). // На командный окрик подчиняется раньше, чем успеет подумать (Харизма 2).
  weapons:
    - name: Spear // Копьё
      weight: medium
      die: 4
      element: earth
      reach: 2
  parts:
    - kind: armour
      name: Iron hat // Железная шляпа
      dice: 1

old-umbrella:
  name: Hopping umbrella // Зонт-попрыгун
  tags: spirit // дух
  glyph: bat
  rating: 1
  elements: [2, 2, 1, 1, 3]
  skill: 2
  legs: 1
  text: One eye, one leg, and a hundred years of grievances. // Один глаз, одна нога и сто лет обид.
  secret: If sprinkled with water, it opens and stands still for a round. // Если брызнуть водой, раскрывается и раунд стоит смирно.
  weapons:
    - name: Wooden clog // Деревянная гэта
      weight: light
      die: 4
      element: water

hungry-ghost:
  name: Hungry ghost // Голодный дух
  tags: undead // нежить
  glyph: bones
  rating: 1
  elements: [1, 2, 2, 3, 2]
  skill: 3
  text: A belly like a drum, and a throat like a straw. // Живот с барабан, горло с соломинку.
  secret: Can eat only what is offered with a prayer. Once fed, it is gone. // Может съесть лишь то, что поднесли с молитвой. Насытившись, исчезает.
  weapons:
    - name: Nails // Ногти
      weight: light
      die: 4
      element: metal

ghost-fire:
  name: Grave light // Могильный огонёк
  tags: spirit // дух
  glyph: ghost
  rating: 1
  elements: [1, 3, 1, 1, 3]
  skill: 2
  legs: 0
  text: A blue flame the size of a child’s head. // Синее пламя величиной с детскую голову.
  secret: 'Cannot pass an empty lantern. It climbs in, and burns there for a month. // Не пропустит пустого фонаря: забирается внутрь и светит целый месяц.'
  weapons:
    - name: Cold burn // Холодный ожог
      weight: light
      die: 4
      element: fire

tanuki:
  name: Tanuki // Тануки
  tags: spirit // дух
  glyph: wolf
  rating: 1
  elements: [3, 2, 2, 2, 2]
  skill: 2
  legs: 4
  text: A stout stranger with a leaf on his head. // Толстый незнакомец с листком на макушке.
  secret: Takes any shape, but forgets the tail (Perception 2). Will stop any fight for a drink. // Примет любой облик, но забудет про хвост (Восприятие 2). Ради выпивки бросит любую драку.
  weapons:
    - name: Belly // Пузо
      weight: medium
      die: 4
      element: wood

drowned-porter:
  name: Drowned porter // Утопший носильщик
  tags: spirit // дух
  glyph: ghost
  rating: 2
  elements: [2, 1, 3, 2, 4]
  skill: 3
  text: Water runs from under his hat without end. // Из-под его шляпы без конца течёт вода.
  secret: Cannot refuse a load that is handed to him. // Не может отказаться от протянутой ноши.
  weapons:
    - name: Carrying pole // Коромысло
      weight: medium
      die: 6
      element: earth
      reach: 2
  parts:
    - kind: armour
      name: Sodden straw cape // Мокрый соломенный плащ
      dice: 1

kappa:
  name: Kappa // Каппа
  tags: spirit // дух
  glyph: imp
  rating: 2
  elements: [2, 2, 4, 2, 3]
  skill: 3
  text: A shell, a beak, and a dish of water on its crown. // Панцирь, клюв и блюдце с водой на темени.
  secret: If knocked down, it spills the dish and its Earth falls to 1. Never breaks its word. // Сбитый с ног, проливает блюдце, и его Земля падает до 1. Слова не нарушает никогда.
  weapons:
    - name: Webbed slap // Перепончатая лапа
      weight: light
      die: 4
      element: earth
  parts:
    - kind: armour
      name: Shell // Панцирь
      dice: 1
    - kind: style
      name: River wrestling // Речная борьба
      nature: water
      level: 1
      techniques:
        - name: To the bottom // На дно
          description: 'Drags whoever it holds one hex toward water for each point of speed. // Тащит схваченного к воде: по гексу за очко скорости.'

wolf:
  name: Following wolf // Волк-провожатый
  tags: beast // зверь
  glyph: wolf
  rating: 2
  elements: [3, 3, 2, 2, 3]
  skill: 3
  legs: 4
  text: Keeps ten paces behind, and stops when you stop. // Держится в десяти шагах позади и встаёт, когда встаёте вы.
  secret: Attacks those who fall or run. Thanked aloud, it goes home. // Бросается на упавших и бегущих. Если поблагодарить вслух за проводы, уходит.
  weapons:
    - name: Fangs // Клыки
      weight: light
      die: 4
      element: fire
      cuts: true

boar:
  name: Old boar // Старый секач
  tags: beast // зверь
  glyph: horns
  rating: 2
  elements: [4, 1, 4, 3, 2]
  skill: 3
  legs: 4
  text: Broken arrows stand in its hide like reeds. // Обломки стрел торчат из шкуры, как камыш.
  secret: Charges in a straight line. After a miss it runs on for three hexes. // Бросается только по прямой. Промахнувшись, пробегает ещё три гекса.
  weapons:
    - name: Tusks // Клыки
      weight: medium
      die: 6
      element: earth
  parts:
    - kind: armour
      name: Caked resin // Смоляная корка
      dice: 1

sickle-weasel:
  name: Sickle weasel // Ласка-серп
  tags: spirit // дух
  glyph: wolf
  rating: 2
  elements: [1, 4, 1, 2, 4]
  skill: 3
  legs: 4
  text: A whirl of dust with something bright in it. // Пыльный вихрь, в котором что-то поблёскивает.
  secret: Cannot turn sharply, and sticks fast in wood. Its own spittle stops any bleeding. // Не умеет круто поворачивать и намертво вязнет в дереве. Её слюна унимает любое кровотечение.
  weapons:
    - name: Sickle claws // Когти-серпы
      weight: light
      die: 4
      element: metal
      cuts: true

scarecrow:
  name: Walking scarecrow // Бродячее пугало
  tags: construct // рукотворный
  glyph: hood
  rating: 2
  elements: [4, 1, 3, 2, 2]
  skill: 4
  legs: 1
  text: Its face is drawn in charcoal, and the rain has made it weep. // Лицо нарисовано углём и заплакано от дождей.
  secret: Takes all that moves for a sparrow. Does not see those who stand still. // Всё, что движется, считает воробьями. Стоящих смирно не видит.
  weapons:
    - name: Rake // Грабли
      weight: medium
      die: 4
      element: wood
      reach: 2

paper-soldier:
  name: Paper soldier // Бумажный воин
  tags: construct // рукотворный
  glyph: ninja
  rating: 2
  elements: [1, 3, 1, 2, 4]
  skill: 3
  text: Man-high from the front, and invisible from the side. // Спереди ростом с человека, сбоку не виден вовсе.
  secret: Carries out the order written on its back. A brush can change it (Agility 2). // Исполняет приказ, написанный у него на спине. Приказ можно исправить кистью (Ловкость 2).
  weapons:
    - name: Folded edge // Острый сгиб
      weight: light
      die: 4
      element: metal
      cuts: true

poacher:
  name: Outlaw archer // Лесной стрелок
  tags: human // человек
  glyph: hood
  rating: 2
  elements: [3, 2, 2, 2, 3]
  skill: 4
  text: A deerskin, a long bow, and three arrows in his teeth. // Оленья шкура, длинный лук и три стрелы в зубах.
  secret: Shoots from above, and runs from anyone who gets within two hexes. // Бьёт сверху и бежит от всякого, кто подберётся на два гекса.
  weapons:
    - name: Hunting bow // Охотничий лук
      weight: bow
      die: 6
      element: wood
    - name: Knife // Нож
      weight: light
      die: 4
      element: earth

mud-farmer:
  name: Mud farmer // Грязевик
  tags: undead // нежить
  glyph: skull
  rating: 2
  elements: [4, 1, 4, 3, 2]
  skill: 4
  legs: 0
  text: Rises from the mud to the waist, and moans for his field. // Поднимается из грязи по пояс и стонет о своём поле.
  secret: Cannot leave wet ground. Sinks for a year if someone plants a seedling before him. // С сырой земли не сходит. Уходит на год, если при нём посадить хоть один росток.
  weapons:
    - name: Three-fingered hand // Трёхпалая рука
      weight: medium
      die: 4
      element: earth
      reach: 2

ronin:
  name: Hungry ronin // Голодный ронин
  tags: human // человек
  glyph: samurai
  rating: 3
  elements: [3, 3, 3, 3, 3]
  skill: 4
  text: Has sold everything but the sword. // Продал всё, кроме меча.
  secret: Changes sides for an honest offer of service, but never for a bribe. // Перейдёт к тому, кто честно позовёт на службу, а за подачку оскорбится.
  weapons:
    - name: Katana // Катана
      weight: medium
      die: 6
      element: metal
      cuts: true

fox:
  name: Fox in a borrowed face // Лиса в чужом обличье
  tags: spirit // дух
  glyph: wolf
  rating: 3
  elements: [3, 4, 2, 2, 4]
  skill: 4
  legs: 4
  text: Looks like someone whom you miss. // Похожа на того, по кому вы скучаете.
  secret: Its shadow is a fox’s (Perception 2). A dog’s bark is Fear 3 to it. // Тень у неё лисья (Восприятие 2). Собачий лай для неё — Страх 3.
  weapons:
    - name: Blue flame // Синее пламя
      weight: bow
      die: 4
      element: fire
  parts:
    - kind: style
      name: Fox glamour // Лисий морок
      nature: fire
      level: 1
      techniques:
        - name: Three of her // Одна в трёх лицах
          description: 'For 3 points of speed, the next hit on her strikes a phantom. // За 3 очка скорости: следующее попадание достаётся мороку.'

crow-tengu:
  name: Crow tengu // Тэнгу-ворон
  tags: spirit // дух
  glyph: bat
  rating: 3
  elements: [3, 3, 2, 3, 4]
  skill: 4
  text: A beak, black wings and a hermit’s robe. // Клюв, чёрные крылья и ряса отшельника.
  secret: Flies. Cannot refuse a duel, or keep from correcting a bad stance. // Летает. Не в силах ни отказаться от поединка, ни промолчать при виде дурной стойки.
  weapons:
    - name: Ringed staff // Посох с кольцами
      weight: medium
      die: 6
      element: metal
      reach: 2
  parts:
    - kind: style
      name: Cedar Top // Вершина кедра
      nature: wood
      level: 1
      techniques:
        - name: From the bough // Удар с ветки
          description: For 1 point of speed it is above its target until the round ends. // За 1 очко скорости до конца раунда оказывается выше цели.

clay-guard:
  name: Clay guard // Глиняный страж
  tags: construct // рукотворный
  glyph: helm
  rating: 3
  elements: [4, 2, 4, 4, 2]
  skill: 4
  text: Hollow, with three holes for a face. // Внутри пуст, вместо лица три дырки.
  secret: Hunts by sound. Lets by anyone who wails as at a funeral. // Ищет на слух. Пропускает всякого, кто причитает, как на похоронах.
  weapons:
    - name: Bronze sword // Бронзовый меч
      weight: medium
      die: 6
      element: earth
  parts:
    - kind: armour
      name: Fired clay // Обожжённая глина
      dice: 2

corpse-cat:
  name: Fork-tailed cat // Кошка-нэкомата
  tags: spirit // дух
  glyph: wolf
  rating: 3
  elements: [3, 4, 2, 2, 5]
  skill: 3
  legs: 4
  text: As big as a calf, and walks upright when it thinks itself unseen. // Ростом с телёнка и ходит на задних лапах, когда думает, что её не видят.
  secret: A corpse that it leaps over gets up and dances. Drops everything for lamp oil. // Покойник, через которого она прыгнет, встаёт и пляшет. За ламповое масло бросит всё.
  weapons:
    - name: Claws // Когти
      weight: light
      die: 4
      element: fire
      cuts: true

disciple:
  name: Disciple of the Five Gates // Ученик Пяти врат
  tags: human // человек
  glyph: ninja
  rating: 3
  elements: [3, 3, 3, 3, 3]
  skill: 5
  text: A belt of five colours, and a great wish to try you. // Пятицветный пояс и большое желание помериться силой.
  secret: Names each blow before he strikes it. Once beaten, owes the winner one service. // Называет каждый приём, прежде чем ударить. Побеждённый, должен победителю одну услугу.
  weapons:
    - name: Iron palm // Железная ладонь
      weight: light
      die: 6
      element: metal
  parts:
    - kind: style
      name: The First Gate // Первые врата
      nature: metal
      level: 1
      techniques:
        - name: The bolt // Засов
          description: Disarms for 2 raises in place of 3. // Разоружает за 2 подъёма вместо 3.

shinobi:
  name: Shinobi // Синоби
  tags: human // человек
  glyph: ninja
  rating: 4
  elements: [3, 4, 3, 3, 5]
  skill: 5
  text: You have seen this pedlar three times today. // Этого разносчика вы сегодня видите в третий раз.
  secret: Came for a thing, not a life. Vanishes in smoke at the first wound. // Пришёл за вещью, а не за жизнью. После первой раны исчезает в дыму.
  weapons:
    - name: Sickle and chain // Кусаригама
      weight: medium
      die: 6
      element: metal
      reach: 3
    - name: Throwing spikes // Метательные иглы
      weight: light
      die: 4
      element: fire
      reach: 4
  parts:
    - kind: style
      name: Night Water // Ночная вода
      nature: water
      level: 1
      techniques:
        - name: Smoke egg // Дымное яйцо
          description: 'For 2 points of speed, thick smoke for two hexes around. // За 2 очка скорости: густой дым на два гекса вокруг.'

sealer:
  name: Officer of Seals // Пристав Палаты печатей
  tags: human // человек
  glyph: hood
  rating: 4
  elements: [3, 4, 3, 4, 4]
  skill: 5
  text: A tall black cap, and sleeves full of paper. // Высокая чёрная шапка и полные рукава бумаги.
  secret: Helpless when wet. Halts before any document, to read it to the end. // Промокнув, беспомощен. Любую предъявленную бумагу обязан дочитать до конца.
  weapons:
    - name: Burning slip // Горящая офуда
      weight: bow
      die: 6
      element: fire
  parts:
    - kind: style
      name: Cinnabar Script // Киноварное письмо
      nature: fire
      level: 1
      techniques:
        - name: Detain // Задержать
          description: A hit entangles in place of damage. Earth 2 tears the paper. // Попадание не ранит, а спутывает. Бумагу рвёт бросок Земли 2.

empty-armour:
  name: Empty armour // Пустой доспех
  tags: undead // нежить
  glyph: samurai
  rating: 4
  elements: [4, 2, 4, 5, 3]
  skill: 5
  text: Behind the mask there is only the back of the helmet. // За маской видна только изнанка шлема.
  secret: Does not bleed. Falls apart if someone convinces it that the war is over (Charisma 3). // Не истекает кровью. Рассыпается, если убедить его, что война кончилась (Харизма 3).
  weapons:
    - name: Naginata // Нагината
      weight: heavy
      die: 6
      element: earth
      reach: 2
      cuts: true
  parts:
    - kind: armour
      name: Laced plates // Шнурованные пластины
      dice: 3

face-crab:
  name: Samurai crab // Краб-самурай
  tags: beast // зверь
  glyph: spider
  rating: 4
  elements: [4, 2, 5, 5, 2]
  skill: 6
  legs: 8
  text: As wide as a cart, with a furious human face on its shell. // Шириной с телегу, на панцире гневное человеческое лицо.
  secret: The face remembers its rank, and will parley with an equal. The belly has no armour. // Лицо помнит свой чин и с ровней вступит в переговоры. На брюхе брони нет.
  weapons:
    - name: Pincer // Клешня
      weight: heavy
      die: 6
      element: earth
  parts:
    - kind: armour
      name: Shell // Панцирь
      dice: 4

mountain-hag:
  name: Mountain hag // Горная ведьма
  tags: demon // демон
  glyph: hood
  rating: 5
  elements: [5, 3, 5, 4, 4]
  skill: 6
  text: A kind old woman, whose hair moves by itself. // Добрая старушка, у которой сами собой шевелятся волосы.
  secret: Has a second mouth under her hair. Will harm no child, nor anyone who calls her mother. // Под волосами второй рот. Не тронет ни ребёнка, ни того, кто назовёт её матушкой.
  weapons:
    - name: Cleaver // Тесак
      weight: medium
      die: 6
      element: earth
      cuts: true
    - name: Hair // Волосы
      weight: light
      die: 4
      element: wood
      reach: 3

snow-woman:
  name: Snow woman // Снежная женщина
  tags: spirit // дух
  glyph: ghost
  rating: 5
  elements: [4, 4, 3, 4, 5]
  skill: 5
  legs: 0
  text: White on white, and she leaves no tracks. // Белая на белом, и следов за ней нет.
  secret: Spares whoever swears never to speak of her, and comes for those who tell. // Щадит того, кто поклянётся о ней молчать, и приходит за проболтавшимся.
  weapons:
    - name: Freezing breath // Ледяное дыхание
      weight: medium
      die: 6
      element: water
      reach: 3
  parts:
    - kind: style
      name: Blizzard // Метель
      nature: water
      level: 1
      techniques:
        - name: Lie down and rest // Приляг, отдохни
          description: Whoever she wounds rolls Metal 2 or is dazed. // Раненный ею бросает Металл 2, иначе ошеломлён.

spider-bride:
  name: Spider bride // Паучиха-невеста
  tags: demon // демон
  glyph: spider
  rating: 5
  elements: [5, 4, 3, 4, 5]
  skill: 5
  legs: 8
  text: A beauty in a robe far too wide at the hem. // Красавица в кимоно со слишком широким подолом.
  secret: Ties a thread to an ankle first (Perception 2). It can be tied to a stump instead. // Сперва цепляет нить за лодыжку (Восприятие 2). Нить можно перевязать на пень.
  weapons:
    - name: Fangs // Жвалы
      weight: medium
      die: 6
      element: wood
  parts:
    - kind: style
      name: The Loom // Ткацкий стан
      nature: wood
      level: 1
      techniques:
        - name: Wedding sash // Свадебный пояс
          description: Grapples at four hexes. Earth 3 or a flame parts the silk. // Захват с четырёх гексов. Шёлк рвёт бросок Земли 3 или огонь.

fire-wheel:
  name: Burning wheel // Огненное колесо
  tags: demon // демон
  glyph: skull
  rating: 5
  elements: [4, 5, 4, 5, 4]
  skill: 6
  legs: 0
  text: An ox-cart wheel in flames, with a shaven head for a hub. // Пылающее тележное колесо с бритой головой вместо ступицы.
  secret: Fear 2. Chases only those who look at it, and cannot climb steps. // Страх 2. Гонится лишь за теми, кто на него смотрит, и не может взять ступеньки.
  weapons:
    - name: Flaming rim // Горящий обод
      weight: heavy
      die: 6
      element: fire
  parts:
    - kind: style
      name: Hell’s Road // Адская дорога
      nature: fire
      level: 1
      techniques:
        - name: Full tilt // С разгона
          description: After three hexes in a line, knocks down with no raise. // Прокатившись три гекса по прямой, сбивает с ног без подъёмов.

red-oni:
  name: Red oni // Красный демон-они
  tags: demon // демон
  glyph: oni
  rating: 6
  elements: [6, 2, 6, 5, 3]
  skill: 7
  text: Horns, a tiger skin, and a club as long as a boat. // Рога, тигровая шкура и палица длиной с лодку.
  secret: Fear 2. Accepts any wager. A handful of roasted beans dazes him, once in a fight. // Страх 2. Принимает любой спор. Горсть жареных бобов ошеломляет его, раз за бой.
  weapons:
    - name: Iron club // Железная палица
      weight: heavy
      die: 6
      element: earth
      reach: 2
  parts:
    - kind: armour
      name: Thick hide // Толстая шкура
      dice: 2

river-serpent:
  name: Wet-haired serpent // Змея с мокрыми волосами
  tags: demon // демон
  glyph: horns
  rating: 6
  elements: [5, 4, 5, 4, 5]
  skill: 6
  legs: 0
  text: A woman rinses her hair in the shallows. The rest of her is under water. // Женщина полощет волосы на мелководье. Остальное скрыто под водой.
  secret: Asks you to hold her baby, a stone that entangles (Earth 3). Honours whoever holds it till dawn. // Просит подержать младенца; это камень, и он сковывает (Земля 3). Кто продержит его до зари, тому она друг.
  weapons:
    - name: Coils // Кольца
      weight: heavy
      die: 6
      element: earth
      reach: 3
  parts:
    - kind: armour
      name: Scales // Чешуя
      dice: 1

centipede:
  name: Giant centipede // Исполинская сколопендра
  tags: beast // зверь
  glyph: spider
  rating: 7
  elements: [6, 4, 6, 5, 4]
  skill: 7
  legs: 40
  text: Its eyes are taken for two lanterns, and its legs for an army. // Её глаза принимают за два фонаря, а топот — за войско.
  secret: Fear 3. A blade or arrow wetted with human spit ignores its armour. // Страх 3. От клинка или стрелы, смоченных человеческой слюной, панцирь не спасает.
  weapons:
    - name: Mandibles // Жвалы
      weight: heavy
      die: 6
      element: earth
      reach: 2
      cuts: true
  parts:
    - kind: armour
      name: Plates // Панцирь
      dice: 4

sword-master:
  name: Master without a rival // Мастер без соперника
  tags: human // человек
  glyph: samurai
  rating: 7
  elements: [4, 5, 4, 5, 5]
  skill: 8
  text: A small grey man, who seems to be dozing. // Маленький седой человек, который как будто дремлет.
  secret: Will not strike the unarmed. Yields to whoever shows him a technique that he has never seen. // Не бьёт безоружных. Уступит тому, кто покажет приём, какого он ещё не видел.
  weapons:
    - name: Plain sword // Простой меч
      weight: medium
      die: 6
      element: metal
      cuts: true
  parts:
    - kind: style
      name: The Still Pond // Тихий пруд
      nature: greatLimit
      level: 1
      techniques:
        - name: Reflection // Отражение
          description: Answers every miss with a free blow, unless in the attacking stance. // На каждый промах отвечает даровым ударом, если не стоит в атакующей стойке.

nue:
  name: Nue // Нуэ
  tags: demon // демон
  glyph: bat
  rating: 8
  elements: [6, 5, 6, 5, 6]
  skill: 7
  legs: 4
  text: A monkey’s face, a tiger’s paws and a snake for a tail, all in a black cloud. // Обезьянья морда, тигриные лапы и змея вместо хвоста, и всё это в чёрной туче.
  secret: Flies. Fear 3. Its cloud is thick smoke; the twang of an empty bow clears it for a round. // Летает. Страх 3. Туча считается густым дымом; звон пустой тетивы разгоняет её на раунд.
  weapons:
    - name: Tiger’s paws // Тигриные лапы
      weight: medium
      die: 6
      element: earth
      cuts: true
    - name: Snake tail // Хвост-змея
      weight: light
      die: 4
      element: water
      reach: 2

sea-monk:
  name: Monk of the deep // Монах из пучины
  tags: spirit // дух
  glyph: ghost
  rating: 8
  elements: [7, 3, 7, 6, 5]
  skill: 8
  legs: 0
  text: A smooth black head rises, as large as a hill. // Из воды встаёт гладкая чёрная голова величиной с холм.
  secret: Fear 3. Asks for a ladle, to drown you with. Given one with no bottom, it bails until dawn. // Страх 3. Просит черпак, чтобы им же вас утопить. Получив черпак без дна, трудится до рассвета.
  weapons:
    - name: Wave // Волна
      weight: heavy
      die: 6
      element: earth
      reach: 4
  parts:
    - kind: armour
      name: Body of water // Тело из воды
      dice: 2

famine-bones:
  name: Famine skeleton // Скелет голодного года
  tags: undead // нежить
  glyph: bones
  rating: 9
  elements: [8, 3, 7, 7, 4]
  skill: 9
  text: A thousand unburied dead, put together as one. // Тысяча непогребённых, сложенных в одного.
  secret: Fear 4. Does not bleed. Each true name of its dead, called aloud, takes a die from its attack, up to five. // Страх 4. Не истекает кровью. Каждое названное имя его мертвецов отнимает куб у его атаки, до пяти.
  weapons:
    - name: Bony hand // Костяная пятерня
      weight: heavy
      die: 6
      element: earth
      reach: 4
  parts:
    - kind: armour
      name: Tangled ribs // Сплетение рёбер
      dice: 3

great-tengu:
  name: Great tengu // Великий тэнгу
  tags: spirit // дух
  glyph: oni
  rating: 9
  elements: [6, 6, 5, 6, 6]
  skill: 8
  text: A red face, a long nose and an abbot’s bearing. // Красное лицо, длинный нос и осанка настоятеля.
  secret: 'Flies. If praised, he shows off: he must declare a raise on every attack. // Летает. От похвал начинает красоваться и в каждой атаке объявляет подъём.'
  weapons:
    - name: Long sword // Длинный меч
      weight: medium
      die: 6
      element: metal
      cuts: true
  parts:
    - kind: style
      name: The Five Winds // Пять ветров
      nature: fiveElements
      level: 1
      techniques:
        - name: Feather fan // Веер из перьев
          description: 'For 4 points of speed, all within three hexes roll Earth 2 or fall prone. // За 4 очка скорости: все в трёх гексах бросают Землю 2 или падают.'

rain-dragon:
  name: Rain dragon // Дракон дождя
  tags: god // божество
  glyph: horns
  rating: 10
  elements: [8, 6, 7, 7, 7]
  skill: 8
  legs: 4
  text: A river that has stood up, with antlers and whiskers. // Река, вставшая на дыбы, с оленьими рогами и усами.
  secret: Flies. Fear 4. Gives anything for its pearl, and forgives no touch to the scale under its chin. // Летает. Страх 4. За свою жемчужину отдаст всё, а прикосновения к чешуйке под подбородком не простит.
  weapons:
    - name: Talons // Когти
      weight: medium
      die: 6
      element: earth
      reach: 2
      cuts: true
    - name: Lightning // Молния
      weight: bow
      die: 8
      element: fire
  parts:
    - kind: armour
      name: Blue scales // Синяя чешуя
      dice: 3
    - kind: style
      name: Cloudburst // Ливень
      nature: water
      level: 1
      techniques:
        - name: Wall of rain // Стена дождя
          description: For 2 points of speed, puts out every fire and lays mist on the whole board. // За 2 очка скорости гасит любой огонь и застилает туманом всё поле.

forgotten-god:
  name: Forgotten god // Забытый бог
  tags: god // божество
  glyph: skull
  rating: 10
  elements: [9, 5, 7, 8, 5]
  skill: 9
  text: A heap of rotten rope and antlers, with a little light inside. // Груда гнилых верёвок и рогов, внутри которой теплится свет.
  secret: Fear 4. Stops for a round at any sincere prayer. Called by its name, it remembers itself. // Страх 4. От искренней молитвы замирает на раунд. Услышав своё имя, приходит в себя.
  weapons:
    - name: Black roots // Чёрные корни
      weight: heavy
      die: 6
      element: wood
      reach: 4
  parts:
    - kind: armour
      name: Crust of ages // Вековая короста
      dice: 3
