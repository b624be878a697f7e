on-swamp:
  name: 'Encounters: swamp // Встречи: болото'
  rows:
    - text: A blue light offers to show the way, and is angry when doubted // Синий огонёк набивается в провожатые и злится, если ему не верят
      foes: ghost-fire
      rating: 1
      danger: 1-3
      weight: 2
    - text: A kappa has hold of your hindmost, and proposes a bout // Каппа держит за ногу замыкающего и предлагает бороться
      foes: kappa
      rating: 2
      danger: 2-4
      weight: 2
    - text: A woman with wet hair asks you to hold her baby // Женщина с мокрыми волосами просит подержать младенца
      foes: river-serpent
      rating: 6
      danger: 6-9
      weight: 2
    - text: Four drowned porters carry an empty litter, and need a passenger // Четверо утопших носильщиков несут пустой паланкин, и им нужен седок
      foes: drowned-porter x4
      rating: 8
      danger: 8+
      weight: 2
    - text: 'A voice from the reeds repeats: “Leave it behind” // Голос из камышей твердит: «Оставь, оставь»'
      secret: Drop any food, and a firm path appears. Otherwise the party walks in a circle for three hours. // Если бросить что-нибудь съестное, откроется твёрдая тропа. Иначе отряд три часа ходит по кругу.
    - text: Frogs are holding court over a snake, and want an impartial judge // Лягушки судят ужа и ищут беспристрастного судью
      secret: The snake is guilty. It is also all that keeps the frogs from the rice. // Уж виновен. Но только он и не пускает лягушек на рисовые поля.
    - text: A tax collector is sinking, and holds his ledger above his head // В трясине тонет сборщик податей, держа над головой книгу недоимок
      secret: There is time to save one of the two. Peasants are watching from the reeds. // Вытащить успеете что-то одно. Из камышей смотрят крестьяне.
    - text: A heron glows blue, and stands over something // Цапля светится синим и над чем-то стоит
      secret: A sunken palanquin, with a comb worth 40 coins. Its owner will come for it in dreams. // Под ней затонувший паланкин, а в нём гребень ценой в 40 монет. Хозяйка будет приходить за ним во сне.

on-desert:
  name: 'Encounters: desert // Встречи: пустыня'
  rows:
    - text: A dried-up pilgrim crawls toward your water. He has been dead for years // К вашей воде ползёт иссохший паломник. Он уже много лет как мёртв
      foes: hungry-ghost
      rating: 1
      danger: 1-3
      weight: 2
    - text: A dust devil slits your waterskins, and comes round again // Пыльный вихрь вспарывает бурдюки и заходит на второй круг
      foes: sickle-weasel
      rating: 2
      danger: 2-4
      weight: 2
    - text: A crab digs itself out of a dune, and demands to know where the sea has gone // Из бархана выкапывается краб и требует ответа, куда дели море
      foes: face-crab
      rating: 4
      danger: 4-7
      weight: 2
    - text: The ridge ahead has legs // У гряды впереди есть ноги
      foes: centipede
      rating: 7
      danger: 7+
      weight: 2
    - text: A city with towers trembles on the horizon // На горизонте дрожит город с башнями
      secret: It is the breath of a giant clam, dying under the sand. For a skin of water it gives a pearl worth 60 coins. // Это дышит исполинская раковина, умирающая под песком. За бурдюк воды она отдаст жемчужину в 60 монет.
    - text: A woman at the bottom of a sand pit asks you to climb down and help dig // Женщина со дна песчаной ямы просит спуститься и помочь копать
      secret: Her neighbours take away the ladder. Getting out is Agility 3. // Её соседи уберут лестницу. Выбраться — Ловкость 3.
    - text: A monk is raking the desert into a garden // Монах граблями превращает пустыню в сад
      secret: Walk round his work, an hour’s detour, and he tells where the well is. // Если обойти его работу, потеряв час, он скажет, где колодец.
    - text: The sand sings underfoot, and then falls silent // Песок под ногами поёт и вдруг умолкает
      secret: A storm comes within the hour. Wisdom 1 finds shelter; otherwise all are tired. // Через час налетит буря. Найти укрытие — Мудрость 1, иначе все устанут.

on-wasteland:
  name: 'Encounters: wasteland // Встречи: пустошь'
  rows:
    - text: An umbrella hops out of a rubbish heap, and takes you for its old owner // Из кучи хлама выскакивает зонт и принимает вас за бывших хозяев
      foes: old-umbrella
      rating: 1
      danger: 1-3
      weight: 2
    - text: Two men who strip the battlefields have decided not to wait until you are dead // Двое мародёров решили не дожидаться, пока вы умрёте
      foes: poacher, road-robber
      rating: 3
      danger: 3-6
      weight: 2
    - text: A burning wheel rolls along a road that is no longer there // По дороге, которой давно нет, катится огненное колесо
      foes: fire-wheel
      rating: 5
      danger: 5-8
      weight: 2
    - text: Every bone on the waste begins to crawl toward one spot // Все кости на пустоши начинают сползаться в одно место
      foes: famine-bones
      rating: 9
      danger: 9+
      weight: 2
    - text: A skull with grass growing through its eye asks for help // Череп, у которого сквозь глазницу проросла трава, просит помочь
      secret: Pull the grass, and it will testify against its murderer, now a village elder. // Если выполоть траву, он даст показания против своего убийцы, ныне старосты.
    - text: Settlers with a handcart ask the way to the rich land that they have bought // Переселенцы с тележкой спрашивают дорогу к тучным землям, которые они купили
      secret: They are standing on it. The seller is a day ahead. // Они на этих землях стоят. Продавец опережает их на день.
    - text: A lone noodle stall, with its lantern out // Одинокий лоток с лапшой, фонарь погашен
      secret: The cook has no face (Fear 2). The noodles are excellent, and he is lonely. // У повара нет лица (Страх 2). Лапша превосходная, а ему одиноко.
    - text: A blind singer performs to an empty field // Слепой сказитель поёт перед пустым полем
      secret: He thinks that it is a noble house. The dead will keep him when the song ends. // Он думает, что поёт в знатном доме. Когда песня кончится, мертвецы оставят его у себя.

on-blight:
  name: 'Encounters: blight // Встречи: скверна'
  rows:
    - text: A grave light has mistaken one of you for its body // Могильный огонёк принял кого-то из вас за своё тело
      foes: ghost-fire
      rating: 1
      danger: 1-3
      weight: 2
    - text: The dead dance in a ring, and a cat beats time // Покойники водят хоровод, а кошка отбивает такт
      foes: corpse-cat
      rating: 3
      danger: 3-6
      weight: 2
    - text: An oni with a list is one sinner short, and any will do // У демона со списком недостаёт одного грешника, и сойдёт любой
      foes: red-oni
      rating: 6
      danger: 6-9
      weight: 2
    - text: A hill of rot crawls by, and asks everyone what it is called // Мимо ползёт гора гнили и у каждого спрашивает, как её зовут
      foes: forgotten-god
      rating: 10
      danger: 10+
      weight: 2
    - text: One green tree, and a priestess asleep on her feet holding its rope // Одно зелёное дерево; жрица спит стоя, не выпуская его верёвки
      secret: Someone must hold it for eight hours while she rests (Will 2). She pays with an ofuda. // Пока она отдыхает, кто-то должен восемь часов держать верёвку (Сила воли 2). В уплату она даст офуду.
    - text: Black rain begins. There is one roof, and something is already under it // Начинается чёрный дождь. Навес один, и под ним уже кто-то есть
      secret: A polite god of smallpox. He spares those who share their food, and asks the way to a village. // Это учтивый бог оспы. Тех, кто его угостит, он не тронет и спросит дорогу к деревне.
    - text: Paper dolls drift by in a ditch, each with someone’s sin // По канаве плывут бумажные куклы, на каждой чей-то грех
      secret: This is where they all end up. One is signed by a person whom the party trusts. // Сюда их сносит со всей страны. Одна подписана тем, кому отряд доверяет.
    - text: Your shadows have stopped, and refuse to go on // Ваши тени остановились и дальше идти отказываются
      secret: Charisma 2 persuades them. Otherwise they go round, and rejoin in a day, with news. // Уговорить их — Харизма 2. Иначе они пойдут в обход и нагонят через день, с новостями.

on-water:
  name: 'Encounters: water // Встречи: вода'
  rows:
    - text: A kappa has taken the oar, and wants a cucumber or a fight // Каппа отнял весло и требует огурец или поединок
      foes: kappa
      rating: 2
      danger: 2-4
      weight: 2
    - text: A drowned man with a blue light climbs aboard, and starts unloading you into the water // На борт влезает утопленник с синим огоньком и принимается выгружать вас в воду
      foes: drowned-porter, ghost-fire
      rating: 3
      danger: 3-6
      weight: 2
    - text: A crab with a general’s face takes your boat for the enemy flagship // Краб с лицом полководца принимает вашу лодку за вражеский флагман
      foes: face-crab
      rating: 4
      danger: 4-7
      weight: 2
    - text: The water goes flat, and a black head asks for a ladle // Вода замирает, и чёрная голова просит одолжить черпак
      foes: sea-monk
      rating: 8
      danger: 8+
      weight: 2
    - text: A turtle tangled in a net promises a reward // Черепаха, запутавшаяся в сети, сулит награду
      secret: 'It offers an evening in the palace below, which lasts a month, or a pearl worth 30 coins. // На выбор: вечер в подводном дворце, который продлится месяц, или жемчужина в 30 монет.'
    - text: Lanterns for the dead are floating against the current // Поминальные фонарики плывут против течения
      secret: One bears the name of a living person, who is to be killed this week. // На одном имя живого человека, которого убьют на этой неделе.
    - text: A fisherman has caught a fish with a human face, and offers a slice // Рыбак поймал рыбу с человеческим лицом и предлагает ломтик
      secret: A slice heals every wound, and the eater never ages. The fish begs you not to. // Ломтик исцеляет все раны, и съевший уже не состарится. Рыба просит этого не делать.
    - text: A round boat with a glass lid, and a foreign woman inside holding a box // Круглая лодка под стеклянной крышкой, внутри чужеземка со шкатулкой
      secret: Three villages have pushed her back out. The box holds seed of an unknown crop. // Три деревни уже оттолкнули её от берега. В шкатулке семена неведомого злака.
