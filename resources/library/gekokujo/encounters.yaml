encounters:
  name: Encounters by terrain // Встречи по местности
  for: encounters
  rows:
    - { on: plains, roll: on-plains, weight: 3 }
    - { on: fields, roll: on-fields, weight: 3 }
    - { on: forest, roll: on-forest, weight: 3 }
    - { on: hills, roll: on-hills, weight: 3 }
    - { on: mountains, roll: on-mountains, weight: 3 }
    - { on: swamp, roll: on-swamp, weight: 3 }
    - { on: desert, roll: on-desert, weight: 3 }
    - { on: wasteland, roll: on-wasteland, weight: 3 }
    - { on: blight, roll: on-blight, weight: 3 }
    - { on: water, roll: on-water, weight: 3 }
    - { roll: anywhere }

on-plains:
  name: 'Encounters: plains // Встречи: равнина'
  rows:
    - text: 1d3+1 hounds are digging up a fresh grave // 1к3+1 {#пёс разрывает|пса разрывают|псов разрывают} свежую могилу
      foes: carrion-hound x?
      danger: 1-2
      weight: 4
    - text: Barefoot crossbowmen are collecting their pay from passers-by // Босые стрелки взыскивают своё жалованье с проезжих
      foes: unpaid-arbalest x3
      danger: 3-4
      weight: 4
    - text: Two suits of armour carry an empty litter, and give way to no one // Два пустых доспеха несут пустые носилки и никому не уступают дороги
      foes: hollow-armour x2
      danger: 5-7
      weight: 4
    - text: Lancers of the Rift are running down a courier // Копейщики Разлома загоняют гонца
      foes: rift-lancer x2
      danger: 8-11
      weight: 4
    - text: A siege tower strides over the grass, looking for a town // По ковылю шагает осадная башня и ищет город
      foes: walking-tower
      danger: 12+
      weight: 4
    - text: A scarecrow in an officer’s cloak // Пугало в офицерском плаще
      secret: A spy’s report is sewn into the lining. Someone comes for it at dusk. // В подкладку зашито донесение лазутчика. В сумерках за ним придут.
    - text: A grass fire, with a wagon racing ahead of it // Степной пал, от которого уходит одинокая повозка
      secret: The horse is failing. There is time to save the family or its seed corn. // Лошадь выдыхается. Спасти можно либо семью, либо её семенное зерно.
    - text: Recruits are singing on their way to the front, in the wrong direction // Новобранцы с песней идут на войну, но не в ту сторону
      secret: Their sergeant knows, and begs you not to tell them. // Десятник это знает и просит им не говорить.

on-fields:
  name: 'Encounters: fields // Встречи: поля'
  rows:
    - text: The scarecrows have formed a line, and are advancing // Пугала построились в шеренгу и наступают
      foes: straw-soldier x2
      danger: 1-2
      weight: 4
    - text: Boars have driven the reapers up a haystack // Вепри загнали жнецов на стог
      foes: iron-boar x2
      danger: 3-4
      weight: 4
    - text: A giant is carrying off a barn, with the farmer still in it // Великан уносит амбар вместе с хозяином
      foes: quern-giant
      danger: 5-7
      weight: 4
    - text: A siege beetle is rolling a ball of what was a farm // Осадный жук катит шар, слепленный из хутора
      foes: siege-beetle
      danger: 8-11
      weight: 4
    - text: Someone taller than the poplars is ploughing up the road // Кто-то выше тополей перепахивает дорогу
      foes: ploughman
      danger: 12+
      weight: 4
    - text: Women are pulling a plough, and eyeing your horses // Женщины тянут плуг на себе и поглядывают на ваших коней
      secret: Four hours’ help earns three days’ food and all the local rumours. // За четыре часа помощи дадут еды на три дня и перескажут все здешние слухи.
    - text: Two foraging parties have come for the same cow // Две команды фуражиров явились за одной коровой
      secret: Both warrants are real. The owner offers her to the party, if only they will bring her back. // Обе бумаги настоящие. Хозяйка готова отдать корову отряду, лишь бы потом вернули.
    - text: Ripe wheat stands unreaped, and whispers // Спелая пшеница стоит несжатой и шепчется
      secret: It grew on a battlefield. Bread from it gives dreams of where the regiment’s chest was buried. // Она выросла на поле боя. Кто поест хлеба из неё, увидит во сне, где зарыта полковая казна.

anywhere:
  name: 'Encounters: anywhere // Встречи: где угодно'
  rows:
    - text: Crows settle all round, and beg for mercy in men’s voices // Вокруг садятся вороны и мужскими голосами просят пощады
      foes: gallows-crows x3
      danger: 1-3
      weight: 4
    - text: Dead miners are hauling a cart of salt // Мёртвые рудокопы тянут воз соли
      foes: salt-dead x4
      danger: 4-7
      weight: 4
    - text: Fiends have brought a bill for all the demons that you have killed // Бесы под конвоем принесли счёт за всех убитых вами демонов
      foes: rift-lancer, toll-fiend x2
      danger: 8-14
      weight: 4
    - text: 'A smell of soup, and a drone of flies: the Sutler’s wagon is catching you up // Пахнет щами, гудят мухи: вас нагоняет фургон Маркитантки'
      foes: sutler
      danger: 15+
      weight: 4
    - text: A courier who has lost the address // Гонец, потерявший адрес
      secret: The packet is a pardon. The hanging is tomorrow, in the nearest settlement. // В пакете помилование. Казнь завтра, в ближайшем селении.
    - text: 'A pedlar has one thing left to sell ([trinkets]) // У коробейника остался один товар ([trinkets])'
      secret: He lets it go at half price, since its owner is close behind. // Отдаст за полцены, потому что следом едет хозяин вещи.
    - text: Refugees are carrying their church, a log each // Беженцы несут свою церковь, каждый по бревну
      secret: They ask where it is safe, and will settle wherever they are told. // Спрашивают, где безопасно, и поселятся там, где им скажут.
    - text: A dying knight asks you to take his horse home // Умирающий рыцарь просит отвести домой его коня
      secret: The horse knows the way. At home they will accuse the party of the murder. // Дорогу конь знает. Дома в убийстве обвинят отряд.
