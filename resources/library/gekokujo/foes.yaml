# stats: hit points, evasion, physical and magical resistance, initiative, perception.
# A move takes `attack`, `dice`, `kind`, `uses`, `save` and `effect`, as in the bestiary.

carrion-hound:
  name: Carrion hound // Пёс-падальщик
  tags: beast // зверь
  glyph: wolf
  rating: 1
  stats: [14, 12, 1, 0, 8, 4]
  text: A war dog gone wild, still in its studded collar. // Одичавший боевой пёс, всё ещё в шипастом ошейнике.
  secret: Goes for whoever has fallen. Still obeys the horn call for retreat. // Бросается на упавших. До сих пор слушается рога, трубящего отход.
  moves:
    - name: Bite // Укус
      attack: 4
      dice: 1d6+4

salt-dead:
  name: Salted miner // Просоленный рудокоп
  tags: undead // нежить
  glyph: bones
  rating: 2
  stats: [24, 7, 4, 1, 3, 2]
  text: A dry, white corpse that creaks as it walks. // Сухой белый мертвец, скрипящий на ходу.
  secret: Leaves alone anyone who carries a pick. // Не трогает тех, у кого в руках кирка.
  moves:
    - name: Pick // Кирка
      attack: 4
      dice: 1d8+4
    - name: Salt in the eyes // Соль в глаза
      uses: 1
      save: { kind: negates, modifier: 12 }
      effect:
        name: Blinded // Ослепление
        attack: -3
        rounds: 2

runaway:
  name: Runaway pikeman // Беглый пикинёр
  tags: human // человек
  glyph: hood
  rating: 1
  stats: [16, 9, 2, 1, 5, 2]
  text: A darker patch on his coat shows where the badge was. // На кафтане тёмное пятно от споротого знака.
  secret: Gives up for a meal and a promise not to be sent back. // Сдастся за еду и обещание не возвращать его в полк.
  moves:
    - { name: Sawn-off pike // Обрезанная пика, attack: 3, dice: 1d8+3 }

gleaner:
  name: Gleaner // Обирала
  tags: human // человек
  glyph: hood
  rating: 1
  stats: [12, 12, 1, 1, 7, 4]
  text: Robs the fallen, and wears three coats and odd boots. // Живёт тем, что снимет с павших. Три кафтана, разные сапоги.
  secret: Runs at the first wound. Knows who lies on every field. // Бежит после первой раны. Знает, кто на каком поле лежит.
  moves:
    - { name: Corpse hook // Крюк, attack: 4, dice: 1d6+3 }

tallow-imp:
  name: Tallow imp // Сальный бес
  tags: demon // демон
  glyph: imp
  rating: 1
  stats: [9, 14, 0, 4, 8, 3]
  text: A soft yellow thing the size of a cat, with a lit wick on its head. // Жёлтый, оплывший, ростом с кошку. На макушке горит фитиль.
  secret: Sets hard when its wick is put out, until someone lights it. // Если задуть фитиль, застывает, пока его не зажгут снова.
  moves:
    - { name: Hot spit // Горячий плевок, attack: 4, dice: 1d6+3, kind: magical }

gallows-crows:
  name: Gallows crows // Висельное вороньё
  tags: beast, swarm // зверь, стая
  glyph: bat
  rating: 1
  stats: [12, 14, 0, 1, 10, 5]
  text: A flock that repeats the last words of the hanged. // Стая, которая повторяет последние слова повешенных.
  secret: Spends a round on any shiny thing that is thrown to it. // Теряет раунд, если бросить ей что-нибудь блестящее.
  moves:
    - name: At the eyes // В глаза
      attack: 4
      dice: 1d4+4
      effect: { name: Wings in the face // Крылья в лицо, attack: -1 }

comforter:
  name: Comforter // Утешитель
  tags: human, cultist // человек, культист
  glyph: hood
  rating: 2
  stats: [20, 10, 1, 4, 5, 3]
  text: Undyed wool, a mild smile and a little bottle for tears. // Некрашеная шерсть, кроткая улыбка, на шее склянка для слёз.
  secret: Break the bottle, and his own grief returns and ends his fight. // Если разбить склянку, к нему вернётся собственное горе, и драться он не сможет.
  moves:
    - { name: Mercy knife // Нож милосердия, attack: 4, dice: 1d6+5 }
    - name: Hush now // Убаюкать
      uses: 1
      save: { kind: negates, modifier: 16 }
      effect: { name: Listless // Безразличие, actions: -1, rounds: 2 }

drowned:
  name: Drowned hauler // Утопший бурлак
  tags: undead // нежить
  glyph: ghost
  rating: 2
  stats: [26, 7, 3, 2, 3, 2]
  text: Swollen and green, with the tow strap still across his chest. // Разбухший, зелёный, с лямкой через грудь.
  secret: Drops everything to pull when he hears a hauling song. // Услышав бурлацкую песню, бросает всё и тянет.
  moves:
    - name: Wet rope // Мокрая бечева
      attack: 4
      dice: 1d8+4
      effect: { name: Tangled // Путы, bonuses: [{ stat: evasion, value: -2 }] }

straw-soldier:
  name: Straw soldier // Соломенный ратник
  tags: construct // конструкт
  glyph: helm
  rating: 2
  stats: [22, 8, 4, 0, 4, 1]
  text: A drill dummy that has learned from every blow. // Учебное чучело, запомнившее каждый удар.
  secret: Fire deals it double damage. Stands still for a round at “Attention!” // Огонь наносит ему двойной урон. По команде «Смирно!» замирает на раунд.
  moves:
    - { name: By the book // Удар по уставу, attack: 5, dice: 1d8+4 }

toll-robber:
  name: Highwayman // Разбойник с большака
  tags: human // человек
  glyph: hood
  rating: 2
  stats: [20, 12, 2, 1, 6, 4]
  text: A good horse, a bad shave and a flail up his sleeve. // Конь хороший, рожа небритая, в рукаве кистень.
  secret: Would rather take ten coins than risk a wound. // Охотнее возьмёт десять монет, чем полезет в драку.
  moves:
    - { name: Flail // Кистень, attack: 5, dice: 1d8+4 }

iron-boar:
  name: Iron boar // Железный вепрь
  tags: beast // зверь
  glyph: horns
  rating: 3
  stats: [36, 8, 6, 0, 6, 2]
  text: So many arrowheads have healed into its hide that it clinks. // В шкуру вросло столько наконечников, что он звенит на бегу.
  secret: Charges in a straight line, at whatever is loudest. // Несётся только по прямой и только на самый громкий звук.
  moves:
    - { name: Tusks // Клыки, attack: 5, dice: 2d6+4 }

wire-spider:
  name: Wire spider // Паук-канительщик
  tags: beast // зверь
  glyph: spider
  rating: 3
  stats: [24, 13, 3, 2, 7, 5]
  text: Eats mail, and spins it out again as wire. // Ест кольчуги и тянет из них проволоку.
  secret: Goes for the best armour, and will settle for a shield left behind. // Бросается на лучший доспех. От него можно откупиться щитом.
  moves:
    - { name: Nippers // Жвалы, attack: 6, dice: 1d10+5 }
    - name: Wire noose // Проволочная петля
      uses: 2
      attack: 6
      effect: { name: Snared // В петле, actions: -1, rounds: 2 }

caller:
  name: Caller // Окликун
  tags: demon // демон
  glyph: imp
  rating: 3
  stats: [22, 14, 1, 6, 8, 5]
  text: Long, grey and mostly throat. It calls for help in borrowed voices. // Длинный, серый, почти весь из горла. Зовёт на помощь чужими голосами.
  secret: Can only repeat what it has heard, and so cannot answer a question. // Умеет лишь повторять услышанное, поэтому на вопрос ответить не может.
  moves:
    - { name: Thin fingers // Тонкие пальцы, attack: 6, dice: 1d8+5 }
    - name: A dying scream // Предсмертный крик
      uses: 1
      dice: 2d6+6
      kind: magical
      save: { kind: halves, modifier: 14 }

unpaid-arbalest:
  name: Unpaid arbalester // Стрелок Голого полка
  tags: human // человек
  glyph: helm
  rating: 3
  stats: [26, 11, 3, 2, 5, 5]
  text: Rags, and a spotless crossbow with a notch for each month owed. // Сам в лохмотьях, арбалет вычищен. На ложе зарубки по числу месяцев без жалованья.
  secret: Will fight for anyone for a day, at thirty coins in advance. // За тридцать монет вперёд сутки воюет за кого угодно.
  moves:
    - { name: Crossbow // Арбалет, attack: 7, dice: 1d10+5 }

lantern-brother:
  name: Lantern brother // Брат-фонарщик
  tags: human // человек
  glyph: helm
  rating: 4
  stats: [36, 10, 6, 5, 4, 5]
  text: Black mail, and an iron lantern on a chain. // Воронёная кольчуга, железный фонарь на цепи.
  secret: Will not strike anyone who steps into his light unarmed. // Не ударит того, кто вышел на свет без оружия.
  moves:
    - { name: Swung lantern // Фонарь на цепи, attack: 7, dice: 2d6+5, kind: mixed }
    - name: Open the shutter // Открыть заслонку
      uses: 1
      save: { kind: negates, modifier: 19 }
      effect: { name: Dazzled // Пятна в глазах, attack: -3, rounds: 2 }

bone-wasp:
  name: Bone wasp // Костяная оса
  tags: beast // зверь
  glyph: bat
  rating: 4
  stats: [24, 16, 2, 3, 10, 3]
  text: As long as an arm. It chews bones into paper for its nest. // Длиной с руку. Пережёвывает кости в бумагу для гнезда.
  secret: In smoke it has only one action. // В дыму у неё остаётся одно действие.
  moves:
    - name: Sting // Жало
      attack: 8
      dice: 1d8+6
      effect: { name: Venom // Яд, hpPerRound: -1d4, rounds: 2 }

glass-scorpion:
  name: Glass scorpion // Стеклянный скорпион
  tags: beast // зверь
  glyph: spider
  rating: 4
  stats: [28, 13, 7, 1, 6, 3]
  text: All that can be seen of it is its last meal. // Видно в нём только то, что он съел.
  secret: Dusted with flour or soot, it has 5 less evasion. // Если обсыпать его мукой или сажей, теряет 5 УК.
  moves:
    - name: Splinter tail // Хвост-осколок
      attack: 7
      dice: 2d6+5
      effect: { name: Splinter // Осколок в ране, hpPerRound: '-2', rounds: 3 }

night-nurse:
  name: Night nurse // Ночная сиделка
  tags: demon // демон
  glyph: ghost
  rating: 4
  stats: [32, 12, 2, 7, 6, 5]
  text: A starched cap over no face. Nobody in her care dies, or gets well. // Под крахмальным чепцом нет лица. У неё не умирают и не выздоравливают.
  secret: Cannot harm anyone who has all their hit points, unless they strike first. // Не может первой напасть на того, у кого полные ОЗ.
  moves:
    - { name: Lancet // Ланцет, attack: 8, dice: 2d6+5, kind: mixed }
    - { name: Stitch up // Заштопать, dice: 2d6+4, kind: healing, uses: 2 }

unpaid-captain:
  name: Unpaid captain // Ротмистр Голого полка
  tags: human // человек
  glyph: helm
  rating: 5
  stats: [48, 13, 6, 3, 6, 4]
  text: Has pawned everything but the sabre and the muster roll. // Заложил всё, кроме сабли и ротного списка.
  secret: Never refuses single combat, and keeps to its terms. // От поединка не отказывается и условия его соблюдает.
  moves:
    - { name: Sabre // Сабля, attack: 9, dice: 2d8+5 }
    - name: Close ranks // Сомкнуть ряды
      uses: 2
      effect: { name: In ranks // В строю, attack: 2, damage: 2, rounds: 2 }

peat-knight:
  name: Peat knight // Торфяной витязь
  tags: undead // нежить
  glyph: bones
  rating: 5
  stats: [52, 9, 8, 3, 3, 3]
  text: Tanned black by the bog, in the armour of a forgotten war. // Дочерна выдублен болотом. Доспех на нём с забытой войны.
  secret: Fought demons too, and stops if shown the head of one. // Он тоже воевал с демонами и опустит оружие, увидев голову одного из них.
  moves:
    - { name: Bog-iron axe // Секира болотного железа, attack: 8, dice: 2d8+6 }

keener:
  name: Crag keener // Скальная плакальщица
  tags: monster // чудовище
  glyph: bat
  rating: 5
  stats: [36, 15, 2, 6, 10, 6]
  text: A vulture with an old woman’s face. She mourns her prey beforehand. // Стервятник со старушечьим лицом. Добычу оплакивает заранее.
  secret: Her lament has no hold on anyone who is laughing or singing. // Причитание не действует на тех, кто смеётся или поёт.
  moves:
    - { name: Talons // Когти, attack: 9, dice: 2d6+6 }
    - name: Lament // Причитание
      uses: 2
      save: { kind: negates, modifier: 21 }
      effect: { name: Mourned // Тоска, bonuses: [{ stat: evasion, value: -4 }], rounds: 2 }

toll-fiend:
  name: Toll fiend // Бес-мытарь
  tags: demon // демон
  glyph: imp
  rating: 5
  stats: [40, 13, 4, 8, 6, 7]
  text: Six inky hands, and an abacus strung with teeth. // Шесть рук в чернилах и счёты с зубами вместо костяшек.
  secret: Must stop for a round to count any coins that are spilled. // Рассыпанные монеты обязан пересчитать и теряет на этом раунд.
  moves:
    - { name: Steelyard // Безмен, attack: 9, dice: 2d6+7 }
    - name: Levy // Взыскание
      uses: 2
      dice: 2d8+7
      kind: magical
      save: { kind: halves, modifier: 16 }

hollow-armour:
  name: Hollow armour // Пустой доспех
  tags: construct // конструкт
  glyph: helm
  rating: 6
  stats: [54, 9, 10, 4, 4, 3]
  text: The knight has crumbled away, and the plate carries on with the vow. // Рыцарь давно истлел, а латы всё исполняют обет.
  secret: The vow is engraved inside the gorget. It does nothing that the words do not require. // Обет выбит на изнанке ворота. Сверх написанного доспех не делает ничего.
  moves:
    - { name: Greatsword // Двуручный меч, attack: 9, dice: 3d6+6 }

hive-bear:
  name: Hive bear // Медведь-улей
  tags: beast // зверь
  glyph: wolf
  rating: 6
  stats: [72, 8, 5, 3, 5, 4]
  text: Honey drips between its ribs, and it hums. // Между рёбер сочится мёд, в груди гудит.
  secret: The swarm steers it. Smoke puts both to sleep in three rounds. // Им правит рой. Дым усыпит обоих за три раунда.
  moves:
    - { name: Paw // Лапа, attack: 9, dice: 2d10+6 }
    - name: Breathe bees // Выдохнуть рой
      uses: 2
      dice: 3d6+6
      save: { kind: halves, modifier: 17 }

face-thief:
  name: Face thief // Личинник
  tags: demon // демон
  glyph: ninja
  rating: 6
  stats: [44, 17, 3, 7, 9, 6]
  text: Looks like someone you know, as a mirror would show them. // Похож на кого-то знакомого, только как в зеркале.
  secret: Its scars, its parting and its sword hand are on the wrong side. // Шрамы, пробор и рабочая рука у него не с той стороны.
  moves:
    - { name: Razor // Бритва, attack: 11, dice: 2d8+7 }

elder-comforter:
  name: Elder comforter // Старшая утешительница
  tags: human, cultist // человек, культист
  glyph: hood
  rating: 7
  stats: [60, 12, 3, 11, 6, 7]
  text: A hundred little bottles chime on her shawl. // На её шали позвякивает сотня склянок.
  secret: Remembers nothing of her own life, and would give much to hear of it. // Своей жизни не помнит и дорого даст за рассказ о ней.
  moves:
    - { name: Cold palm // Холодная ладонь, attack: 10, dice: 2d8+8, kind: magical }
    - name: A stranger’s grief // Чужое горе
      uses: 3
      dice: 3d8+6
      kind: magical
      save: { kind: halves, modifier: 18 }
      effect: { name: Weeping // Рыдания, attack: -3, rounds: 2 }

quern-giant:
  name: Quern giant // Жерновщик
  tags: giant // великан
  glyph: oni
  rating: 7
  stats: [90, 7, 7, 3, 5, 2]
  text: Twice a man’s height, with a millstone for a collar. // В два человеческих роста, на шее жёрнов.
  secret: The stone makes him obey. It breaks at 30 damage, and then he goes home. // Слушаться его заставляет жёрнов. Камень треснет от 30 урона, и великан уйдёт домой.
  moves:
    - { name: Mill shaft // Мельничный вал, attack: 9, dice: 3d8+7 }

barge-eater:
  name: Barge-eater // Сом-баржеед
  tags: beast // зверь
  glyph: horns
  rating: 7
  stats: [88, 8, 6, 4, 6, 4]
  text: A catfish with willows on its back, which can crawl a mile on wet grass. // На спине растёт ивняк. По мокрой траве проползает версту.
  secret: Blind. Strikes at splashes, and at heavy steps. // Слеп. Бьёт на плеск и на тяжёлые шаги.
  moves:
    - name: Gulp // Заглот
      attack: 9
      dice: 3d8+5
      effect: { name: In its jaws // В пасти, actions: -1 }

rift-lancer:
  name: Rift lancer // Копейщик Разлома
  tags: demon // демон
  glyph: horns
  rating: 8
  stats: [84, 14, 8, 7, 10, 5]
  text: Rider, horse and lance are all one flesh. // Всадник, конь и копьё срослись в одно тело.
  secret: Cannot step backwards, and is helpless in a narrow place. // Не умеет пятиться и в тесноте беспомощен.
  moves:
    - { name: Hooves // Копыта, attack: 12, dice: 3d6+8 }
    - { name: Full tilt // С разгона, attack: 12, dice: 4d8+8, kind: mixed, uses: 1 }

examiner:
  name: Examiner of the Lantern // Дознаватель Фонаря
  tags: human // человек
  glyph: helm
  rating: 8
  stats: [76, 13, 7, 10, 6, 9]
  text: Polite and sleepless, with no eyebrows left. // Вежлив, давно не спал, брови спалены.
  secret: Yields to written proof, even against himself. // Письменной улике подчиняется, даже если она против него.
  moves:
    - { name: White-hot rod // Калёный прут, attack: 12, dice: 3d6+8, kind: mixed }
    - name: Confess // Сознавайся
      uses: 2
      save: { kind: negates, modifier: 25 }
      effect: { name: Confessing // Исповедь, actions: -1, rounds: 2 }

siege-beetle:
  name: Siege beetle // Осадный жук
  tags: demon // демон
  glyph: spider
  rating: 9
  stats: [115, 6, 13, 5, 4, 2]
  text: As big as a barn, with a piece of someone’s gate on its horn. // Величиной с амбар. На роге застрял кусок чьих-то ворот.
  secret: Its belly has no physical resistance, and it cannot right itself. // На брюхе у него нет ФС, а со спины сам он не перевернётся.
  moves:
    - { name: Ram // Таран, attack: 11, dice: 4d8+8 }

dead-marshal:
  name: Dead marshal // Мёртвый воевода
  tags: undead // нежить
  glyph: skull
  rating: 10
  stats: [120, 13, 10, 9, 6, 6]
  text: Seven arrows in his chest, and a map in his hand. // В груди семь стрел, в руке карта.
  secret: Takes the living for his own officers, until they disobey. // Принимает живых за своих сотников, пока те не ослушаются.
  moves:
    - { name: Flanged mace // Шестопёр, attack: 13, dice: 3d10+8, kind: mixed }
    - name: Not one step // Стоять насмерть
      uses: 2
      save: { kind: negates, modifier: 27 }
      effect: { name: Rooted // Оцепенение, bonuses: [{ stat: evasion, value: -6 }], rounds: 2 }

blight-stag:
  name: Blight stag // Порченый олень
  tags: beast, demon // зверь, демон
  glyph: horns
  rating: 10
  stats: [110, 17, 6, 11, 12, 8]
  text: Black fruit ripens on its antlers. Where one falls, the grass dies. // На рогах зреют чёрные плоды. Где упадёт такой, там гибнет трава.
  secret: With its antlers sawn off it is an ordinary stag. // Если спилить рога, станет обычным оленем.
  moves:
    - name: Antlers // Рога
      attack: 14
      dice: 3d8+9
      kind: mixed
      effect: { name: Taint // Порча, hpPerRound: -1d6, rounds: 3 }

kiln-wyrm:
  name: Kiln wyrm // Печная змея
  tags: dragon // дракон
  glyph: oni
  rating: 11
  stats: [140, 12, 12, 8, 6, 6]
  text: Its scales are glazed tiles, and the air shakes above it. // Чешуя у неё изразцовая, над хребтом дрожит воздух.
  secret: A barrel of water cracks the glaze, and halves its physical resistance. // От бочки воды глазурь трескается, и её ФС падает вдвое.
  moves:
    - { name: Jaws // Челюсти, attack: 14, dice: 4d8+8 }
    - name: Furnace breath // Жар из устья
      uses: 2
      dice: 6d6+10
      kind: magical
      save: { kind: halves, modifier: 22 }

bridegroom:
  name: The Bridegroom // Жених
  tags: demon // демон
  glyph: horns
  rating: 12
  stats: [140, 19, 7, 13, 10, 8]
  text: A beautiful young man, with a wedding ring on each of his many fingers. // Прекрасный юноша. На каждом пальце обручальное кольцо, а пальцев много.
  secret: Cannot touch anyone who has told him no three times. // Не может тронуть того, кто трижды сказал ему «нет».
  moves:
    - { name: Rapier // Шпага, attack: 16, dice: 4d6+14, kind: mixed }
    - name: May I have this dance // Приглашение на танец
      uses: 3
      save: { kind: negates, modifier: 30 }
      effect: { name: Dancing // Пляска, actions: -1, hpPerRound: -1d6, rounds: 2 }

walking-tower:
  name: Walking tower // Гуляй-город
  tags: construct // конструкт
  glyph: samurai
  rating: 13
  stats: [210, 5, 14, 8, 3, 5]
  text: A siege tower that has grown into its crew, and walks on their legs. // Осадная башня срослась с прислугой и ходит на её ногах.
  secret: Halts before a white flag, and waits an hour for the keys. // Перед белым флагом останавливается и час ждёт ключей от города.
  moves:
    - { name: Drop the bridge // Сбросить мост, attack: 14, dice: 5d8+10 }
    - name: Boiling pitch // Кипящая смола
      uses: 2
      dice: 5d6+12
      save: { kind: halves, modifier: 23 }

ploughman:
  name: The Ploughman // Пахарь
  tags: demon // демон
  glyph: oni
  rating: 14
  stats: [200, 11, 13, 11, 5, 5]
  text: Stooped and taller than the pines. His furrows never close. // Сутулый, выше сосен. Его борозды не зарастают.
  secret: Cannot cross a boundary stone that a living owner has set. // Не может переступить межевой камень, поставленный живым хозяином.
  moves:
    - { name: Ploughshare // Лемех, attack: 17, dice: 5d8+12, kind: mixed }
    - name: Turn the earth // Вывернуть пласт
      uses: 2
      dice: 6d6+12
      save: { kind: halves, modifier: 25 }

blind-angel:
  name: Blinded angel // Ослепший ангел
  tags: celestial // небожитель
  glyph: ghost
  rating: 15
  stats: [200, 18, 11, 16, 11, 2]
  text: It looked into the Rift for too long, and now smells demons everywhere. // Слишком долго смотрел в Разлом и теперь чует демонов повсюду.
  secret: Spares anyone who lets it feel their face. // Щадит того, кто даст ощупать своё лицо.
  moves:
    - { name: Sword of noon // Полуденный меч, attack: 18, dice: 5d8+14, kind: mixed }
    - name: Judgement // Приговор
      uses: 2
      dice: 8d6+12
      kind: magical
      save: { kind: halves, modifier: 26 }

sutler:
  name: The Sutler // Маркитантка
  tags: demon // демон
  glyph: skull
  rating: 18
  stats: [270, 17, 13, 18, 8, 12]
  text: A vast, jolly woman made of flies. She has followed every army there ever was. // Необъятная весёлая баба из одних мух. Шла за каждым войском, какое было на свете.
  secret: Must name a price for anything that she is asked for, her own going included. // Обязана назвать цену всему, о чём спросят, даже собственному уходу.
  moves:
    - { name: Ladle // Черпак, attack: 21, dice: 6d8+16, kind: mixed }
    - name: Camp fever // Лагерная горячка
      uses: 3
      dice: 7d6+16
      kind: magical
      save: { kind: halves, modifier: 29 }
      effect: { name: Fever // Горячка, attack: -4, hpPerRound: -2d6, rounds: 3 }

prince-of-truces:
  name: The Prince of Truces // Князь Перемирий
  tags: demon // демон
  glyph: skull
  rating: 20
  stats: [330, 21, 16, 20, 10, 14]
  text: A tired old gentleman in a robe sewn from white flags. // Усталый старик в мантии, сшитой из белых флагов.
  secret: Never lies or strikes first. If he is made to break his word, he loses both resistances. // Не лжёт и не бьёт первым. Если вынудить его нарушить слово, теряет ФС и МС.
  moves:
    - { name: Stroke of the pen // Росчерк, attack: 24, dice: 7d8+18, kind: magical }
    - name: Lay down your arms // Сложите оружие
      uses: 3
      save: { kind: negates, modifier: 42 }
      effect: { name: Disarmed // Опущенные руки, attack: -8, actions: -1, rounds: 2 }
