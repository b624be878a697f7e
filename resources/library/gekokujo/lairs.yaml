lairs:
  name: Lairs // Логова
  for: lairs
  rows:
    - name: The Lost Baggage // Брошенный обоз
      sign: camp
      text: Six wagons stand in a ring, sunk to the axles. // Шесть повозок стоят кольцом, по оси в земле.
      secret: The dogs still guard the paymaster’s chest. A horn call draws them off. His pay book lists forty men who never existed, and is signed by a living colonel. // Псы всё ещё стерегут сундук казначея. Звук рога уведёт их. В расчётной книге сорок мёртвых душ и подпись ныне здравствующего полковника.
      rumour: The dogs by the wagons <way> are army dogs. They know the horn. // Псы у повозок <way> войсковые. Рог они помнят.
      lie: Those dogs <way> are tame. Throw them a bone. // Псы <way> ручные. Брось им кость, и всё.
      quest: The paymaster’s chest // Сундук казначея
      goal: Bring back the pay book from the wagons <way>. // Привезти расчётную книгу из обоза <way>.
      pay: 60
      heart: Inside the ring // В кольце повозок
      heartText: Something growls under every wagon. // Под каждой повозкой кто-то рычит.
      foes: carrion-hound x3
      rating: 1

    - name: The Talking Gallows // Говорящая виселица
      sign: grave
      text: A gallows for six, black with crows. They are all saying something. // Виселица на шестерых черна от ворон. Все они что-то говорят.
      secret: 'One crow keeps saying “It was the miller’s son, I only held the horse.” Caught alive, it is a witness; the real killer comes here to scatter poisoned grain. // Одна ворона твердит: «Это сын мельника, я только коня держал». Живой она сгодится в свидетели. Настоящий убийца ходит сюда сыпать отравленное зерно.'
      rumour: Someone is poisoning the crows at the gallows <way>. What harm have they done him? // Кто-то травит ворон у виселицы <way>. И чем они ему помешали?
      lie: The crows <way> tell the future. What you hear there, you will say as you die. // Вороны <way> пророчат. Что там услышишь, то и скажешь перед смертью.
      quest: Last words // Последнее слово
      goal: Learn what a hanged son said at the end, on the gallows <way>. // Узнать, что сказал перед смертью сын, повешенный <way>.
      pay: 40
      xp: 10
      heart: Under the beam // Под перекладиной
      heartText: 'The flock falls silent, then says in chorus, “Wait, I can explain.” // Стая замолкает, а потом хором говорит: «Погодите, я всё объясню».'
      foes: gallows-crows x3
      rating: 1

    - name: The Plague Farm // Чумной хутор
      sign: camp
      text: Black rags hang on the fence, and there is a cross on the door. The vegetable beds are well weeded. // На плетне чёрные тряпки, на двери крест. Грядки при этом выполоты.
      secret: There is no plague. Deserters paint on their sores, and steal sheep. They ran from an officer who sold their company to the Comforters, and can name him. // Чумы нет. Дезертиры рисуют себе язвы и воруют овец. Бежали они от сотника, который продал их роту Утешителям, и могут его назвать.
      dweller: eldest of the runaways {m} // старший у беглых {м}
      dwellerSecret: One of his men has really fallen ill, and no healer will come. // Один из его людей заболел по-настоящему, а лекарь сюда не пойдёт.
      attitude: wary
      rumour: They have been dying for two years at the farm <way>, and it always smells of mutton. // На хуторе <way> второй год мрут, а пахнет всё бараниной.
      lie: The farm <way> has the black death. It should be burned, from a distance. // На хуторе <way> чёрная смерть. Сжечь бы его, не подходя.
      quest: Eleven sheep // Одиннадцать овец
      goal: Find who is taking the sheep. The tracks end at the farm <way>. // Найти, кто таскает овец. Следы ведут на хутор <way>.
      pay: 50
      xp: 10
      days: 10
      heart: The hut // Изба
      heartText: Five men groan on the benches. Each has a pike under his blanket. // На лавках стонут пятеро. У каждого под одеялом пика.
      foes: runaway x5
      rating: 2

    - name: The Burnt Inn // Горелая корчма
      sign: ruins
      faction: salters
      text: Only the stable has a roof. Good horses stand in it. // Крыша уцелела только на конюшне. Кони в ней хорошие.
      secret: The gang robs every wagon but the Company’s, by a timetable that its clerk brings each week. He is due tomorrow, and the gang is sick of its share. // Шайка грабит все обозы, кроме соляных, по расписанию, которое раз в неделю привозит приказчик Компании. Он будет завтра, а своей долей шайка давно недовольна.
      dweller: chief of the gang {f} // атаманша {ж}
      dwellerSecret: Has kept every timetable, and would trade them for a pardon. // Сберегла все расписания и обменяет их на помилование.
      attitude: wary
      rumour: Hang a sack of salt on your wagon, and you will pass the burnt inn <way> untouched. // Повесь на воз мешок из-под соли — и у горелой корчмы <way> тебя не тронут.
      lie: The riders from the inn <way> are ghosts. Steel is no use. // Всадники из корчмы <way> — призраки. Железо их не берёт.
      quest: The stolen dowry // Краденое приданое
      goal: Get back a painted chest that was taken near the inn <way>. // Отбить расписной сундук, отнятый у корчмы <way>.
      pay: 70
      xp: 15
      days: 8
      heart: The wine cellar // Винный погреб
      heartText: The loot is laid out in two heaps on a painted chest. The smaller is being shared. // На расписном сундуке добыча разложена на две кучи. Делят меньшую.
      foes: toll-robber x3
      rating: 2

    - name: The Crying Well // Плачущий колодец
      sign: cave
      text: A child is calling from a dry well. Five ropes have been tied to the frame. // Из сухого колодца зовёт ребёнок. К срубу привязано пять верёвок.
      secret: A caller lives below, and so does the child. It feeds her, to learn new words, and she thinks of it as her dog. // Внизу живёт окликун, но и девочка там есть. Он кормит её ради новых слов, а она считает его своей собакой.
      rumour: The child in the well <way> has been crying since spring. Lately she has begun to sing. // Дитя в колодце <way> плачет с весны. А недавно стало петь.
      lie: There’s nobody alive in the well <way>. Fill it with stones and have done. // Нет в колодце <way> никого живого. Завалить камнями, и дело с концом.
      quest: It is her voice // Это её голос
      goal: Go down the well <way>, before the neighbours fill it in. // Спуститься в колодец <way>, пока соседи его не засыпали.
      pay: 80
      xp: 20
      days: 5
      heart: The bottom // Дно
      heartText: 'From two passages at once, the same voice says, “I’m here.” // Из двух ходов разом один и тот же голос говорит: «Я тут».'
      foes: caller
      rating: 3

    - name: The Ringing Gully // Звонкий овраг
      sign: cave
      text: The gully is strung from side to side with bright wire, and hums in the wind. // Овраг от края до края затянут блестящей проволокой и гудит на ветру.
      secret: 'A knight has hung in the web for three days, while spiders eat her armour. A smith feeds them scrap for their wire, and sent her here on purpose. // В сети третий день висит женщина-рыцарь: пауки доедают её латы. Местный кузнец кормит их ломом ради проволоки и послал её сюда нарочно.'
      rumour: The smith has no drawplate, yet sells the finest wire. He takes his walks in the gully <way>. // Волочильни у кузнеца нет, а проволока лучшая в округе. И всё-то он гуляет в овраге <way>.
      lie: Wear your heaviest armour in the gully <way>. Those spiders can’t bite through it. // В овраг <way> надевай самый тяжёлый доспех. Его паукам не прокусить.
      quest: A horse without a rider // Конь без седока
      goal: Find the knight who rode off towards the gully <way>. // Найти всадницу, которая спрашивала дорогу в овраг <way>.
      pay: 90
      xp: 20
      days: 4
      heart: The web // Сеть
      heartText: Someone in half a breastplate is swearing hoarsely overhead. // Над головой хрипло ругается кто-то в половине кирасы.
      foes: wire-spider x2
      rating: 3
      treasure: spun-mail

    - name: The Paper Chapel // Бумажная часовня
      sign: temple
      text: A grey, papery dome has swallowed a graveyard chapel. There is writing on it. // Кладбищенскую часовню поглотил серый бумажный купол. На нём проступают буквы.
      secret: Paper made from a bone shows what its owner knew. The nest is the whole parish’s memory, with its hiding places and its sins. Fire ends the wasps, and all of that. // На бумаге из кости проступает то, что знал покойник. Гнездо хранит память всего прихода, с тайниками и грехами. Огонь покончит и с осами, и с ней.
      rumour: A scrap blew in from the wasps’ nest <way>, in my dead mother’s hand. // Принесло ветром клочок осиного гнезда, что <way>. А на нём почерк покойной матери.
      lie: The wasps <way> sleep at night, like any others. // Осы <way> по ночам спят, как и всякие другие.
      quest: Grandfather’s will // Дедово завещание
      goal: Cut the sheet with a grandfather’s last wishes out of the nest <way>. // Вырезать из гнезда <way> лист с последней волей деда.
      pay: 110
      xp: 25
      heart: The comb // Соты
      heartText: The walls rustle, and every layer is covered with writing. // Стены шуршат, и каждый их слой исписан.
      foes: bone-wasp x3
      rating: 4

    - name: The Glass Hollow // Стеклянная котловина
      sign: rift
      on: desert wasteland blight hills mountains plains
      text: A spell melted the ground here. Above the smooth bottom, a purse and half a goat drift slowly about. // Землю здесь расплавило заклинанием. Над гладким дном медленно плавают кошелёк и полкозы.
      secret: 'Both are inside transparent scorpions. Under the glass lies the mage who cast it, alive and halfway through a word. Dug out, she finishes it for 20 damage to all, unless she is told that the battle is over. // И то и другое проглочено прозрачными скорпионами. Под стеклом лежит сотворившая всё это чародейка, живая, на полуслове. Если разбить стекло и не сказать, что бой окончен, она договорит: 20 урона всем вокруг.'
      rumour: There’s a woman under the glass in the hollow <way>. Last year her mouth was shut. // В котловине <way> под стеклом женщина. В прошлом году рот у неё был закрыт.
      lie: Things float by themselves in the hollow <way>. Just reach out and take one. // В котловине <way> вещи сами летают. Протяни руку и бери.
      quest: Under glass // Под стеклом
      goal: Find out whether the woman in the hollow <way> can be saved. // Узнать, можно ли спасти женщину из котловины <way>.
      pay: 120
      xp: 25
      heart: The smooth bottom // Гладкое дно
      heartText: Something clicks on the glass, on three sides. // С трёх сторон что-то цокает по стеклу.
      foes: glass-scorpion x3
      rating: 4

    - name: The Black Causeway // Чёрная гать
      sign: bridge
      on: swamp forest fields plains
      text: Peat cutters have laid bare an ancient log road. Their spades lie where they dropped them. // Торфорезы раскопали древнюю гать. Лопаты валяются там, где их бросили.
      secret: Three dead knights lay across a rift that was closed a thousand years ago. The cutters sold one to a showman, and the ground has begun to smoke. The show is in the nearest settlement, and wants 80 coins for him. // Три мёртвых витязя лежали поперёк разлома, закрытого тысячу лет назад. Одного торфорезы продали в балаган, и земля уже дымится. Балаган стоит в ближайшем селении и отдаст его за 80 монет.
      rumour: They dug up a blackened corpse in armour <way>, and sold him to a showman. Now the other two are asking for him. // На торфянике <way> выкопали чёрного мертвеца в доспехе и продали в балаган. Теперь двое других его ищут.
      lie: The bog men <way> guard a king’s gold. It’s right under them. // Болотные мертвецы <way> стерегут царское золото. Оно прямо под ними.
      quest: No fuel for the winter // Зима без торфа
      goal: Make it safe to cut peat <way> again. // Сделать так, чтобы на гати <way> снова можно было резать торф.
      pay: 140
      xp: 30
      days: 14
      heart: The cutting // Раскоп
      heartText: Two black warriors stand over three hollows in the peat. The third hollow glows red. // Два чёрных воина стоят над тремя вмятинами в торфе. Третья светится красным.
      foes: peat-knight x2
      rating: 5
      treasure: bog-axe

    - name: The Humming Apiary // Гудящая пасека
      sign: camp
      on: forest fields hills plains swamp mountains
      text: Forty hives lie split, and all the bees fly to one barn. // Сорок ульев разбиты, а пчёлы летят в один и тот же амбар.
      secret: 'The swarm moved into the bear that killed its keeper, and is trying to look after his widow. It leaves her honey, and kills her visitors. A new hive and a word from her would draw it out. // Рой вселился в медведя, который задрал пасечника, и как умеет заботится о вдове: носит ей мёд и убивает гостей. Выманить его можно новым ульем, если она сама позовёт.'
      dweller: beekeeper’s widow {f} // вдова пасечника {ж}
      dwellerSecret: Half believes that it is her husband. // Почти поверила, что это вернулся муж.
      attitude: wary
      rumour: The widow <way> has no hives left, and more honey than ever. // У вдовы <way> ни одного улья, а мёду больше прежнего.
      lie: The bear <way> is half dead, with its ribs showing. One spear will do. // Медведь <way> еле живой, рёбра наружу. Одной рогатины хватит.
      quest: The matchmakers // Сваты не вернулись
      goal: Find two matchmakers who went to the apiary <way>. // Разыскать двух сватов, уехавших на пасеку <way>.
      pay: 170
      xp: 35
      heart: The barn // Омшаник
      heartText: A bear in a beekeeper’s hat rises from behind two mounds of wax. // Из-за двух восковых холмиков в рост человека встаёт медведь в шляпе пасечника.
      foes: hive-bear
      rating: 6

    - name: The Windless Mill // Безветряная мельница
      sign: tower
      text: The mill has no sails, and grinds day and night. // Крыльев у мельницы нет, а мелет она день и ночь.
      secret: A giant turns the stones. The miller sets him on those who grind elsewhere, but also feeds two hundred refugees from the takings. // Жернова крутит великан. Мельник натравливает его на тех, кто мелет у других, но с выручки кормит две сотни беженцев.
      dweller: miller {m} // мельник {м}
      dwellerSecret: Found the giant as a baby. The collar has not been let out since, and is choking him. // Подобрал великана младенцем. Жёрнов с тех пор не растачивали, и тот его душит.
      attitude: friendly
      rumour: Three mills have been trampled this year. Only the one <way> is doing well. // За год растоптали три мельницы. Процветает одна, та, что <way>.
      lie: The miller <way> is held captive by a giant. He would thank you for a rescue. // Мельника <way> держит в плену великан. Спасёте — отблагодарит.
      quest: Footprints in the flour // Следы в муке
      goal: Find what is wrecking the mills. The tracks lead <way>. // Найти того, кто крушит мельницы. Следы теряются у мельницы <way>.
      pay: 200
      xp: 40
      days: 14
      heart: The undercroft // Подклет
      heartText: Something huge walks round and round, wheezing a lullaby. // Кто-то огромный ходит по кругу и сипит колыбельную.
      foes: quern-giant
      rating: 7

    - name: The Tiltyard // Ристалище
      sign: camp
      text: The lists are marked out with bones. Thirty shields hang upside down on a dead tree. // Поле размечено костями. На сухом дереве вверх ногами висят тридцать щитов.
      secret: A demon has read one book, and it was a romance. It keeps every rule of chivalry, believes any new one that is quoted to it, and serves its victor for a year. // Демон прочёл одну книгу, и это был рыцарский роман. Он соблюдает все правила, верит в любое новое, если его процитировать, и год служит победителю.
      rumour: The demon <way> let a washerwoman by, and asked for her kerchief. // Демон, что стоит <way>, пропустил прачку и попросил у неё платок на копьё.
      lie: The rider <way> is an enchanted prince. Lift his visor and see. // Всадник <way> — заколдованный княжич. Надо только поднять ему забрало.
      quest: The thirtieth shield // Тридцатый щит
      goal: Win back a father’s shield from the tree <way>. // Снять отцовский щит с дерева на ристалище <way>.
      pay: 260
      xp: 45
      heart: The barrier // У барьера
      heartText: The rider dips a lance that is part of his arm, and asks the name of your lady. // Всадник склоняет копьё, растущее из плеча, и спрашивает имя вашей дамы.
      foes: rift-lancer
      rating: 8
      treasure: champions-cloak
      coins: 6d6*10

    - name: The Tile Kilns // Изразцовые печи
      sign: mine
      text: Snow never lies here. One kiln of the nine has been hot for twelve years, with no wood. // Снег здесь не ложится. Одна печь из девяти двенадцатый год горяча без дров.
      secret: The wyrm is brooding a clay egg that a potter swapped for hers. She burns one pottery after another, looking for a fire that will hatch it. The real egg heats a village bathhouse. // Змея высиживает глиняное яйцо, которое подложил ей гончар, и разоряет гончарни в поисках жара посильнее. Настоящим яйцом топят баню в ближайшем селе.
      rumour: Our bathhouse has needed no wood since the potter came back from the kilns <way>. // С тех пор как гончар побывал на печах <way>, наша баня топится без дров.
      lie: The wyrm <way> is only clay. One good blow of a hammer will do it. // Змея <way> глиняная. Стукни молотом — и рассыплется.
      quest: Before she comes here // Пока не прилетела
      goal: 'Stop the wyrm from the kilns <way>. Ours is the last pottery left. // Унять змею из печей <way>: здешняя гончарня осталась последней.'
      pay: 400
      xp: 60
      days: 10
      heart: The ninth kiln // Девятая печь
      heartText: Blue and white coils lie round an egg. The egg has a potter’s mark. // Сине-белые кольца обвивают яйцо. На яйце клеймо гончара.
      foes: kiln-wyrm
      rating: 11

    - name: The Long Furrow // Долгая борозда
      sign: rift
      text: A furrow as deep as a house runs dead straight from the horizon. Something is coming up in it. // От самого горизонта тянется прямая борозда глубиной с дом. В ней что-то всходит.
      secret: The Ploughman makes a mile a day, towards the nearest settlement. A boundary stone would turn him, but the land’s last owner is a beggar who must first be found; and any turn points him at someone else. // Пахарь проходит версту в день и держит на ближайшее селение. Его свернёт межевой камень, но последний хозяин этой земли нищенствует, и его надо найти. А любой поворот наведёт Пахаря на кого-то другого.
      rumour: The furrow <way> went round one old woman’s cabbage patch. She had just reset her stones. // Борозда <way> обогнула огород одной старухи. Та как раз подновила межу.
      lie: The furrow <way> will pass us by. The surveyor said so, before he left. // Борозда <way> пройдёт мимо нас. Так землемер сказал, перед тем как уехать.
      quest: Twenty miles // Двадцать вёрст
      goal: Stop or turn whatever is ploughing <way>. // Остановить или свернуть того, кто пашет <way>.
      pay: 550
      xp: 80
      days: 20
      heart: The furrow’s end // Конец борозды
      heartText: A beetle is in the traces. The one behind the plough sows teeth from his apron. // В плуг впряжён жук. Тот, кто идёт следом, сеет из передника зубы.
      foes: ploughman, siege-beetle
      rating: 14

    - name: The Free Kitchen // Даровая кухня
      sign: camp
      text: A striped tent, a cauldron as wide as a pond, and soldiers of both armies in one queue. // Полосатый шатёр, котёл шириной с пруд и одна очередь из солдат обеих армий.
      secret: Whoever eats here cannot want the war to end. The Sutler’s price for leaving is one soldier who has eaten, and still goes home. // Кто здесь поел, уже не захочет, чтобы война кончилась. Цена ухода Маркитантки — один солдат, который поест и всё-таки вернётся домой.
      rumour: My man had his discharge in his hand. He stopped for soup <way>, and signed on again. // Мой уже отставку получил. Зашёл похлебать щей <way> — и записался снова.
      lie: A saint feeds the hungry <way>, and asks nothing for it. // Святая женщина <way> кормит голодных и ничего за это не просит.
      quest: Home for supper // Домой к ужину
      goal: Bring a veteran home from the kitchen <way>. He once had a daughter, and a pear tree. // Увести ветерана от котла <way>. Когда-то он любил дочку и свою грушу.
      pay: 800
      xp: 100
      heart: At the cauldron // У котла
      heartText: “How thin you all are!” buzzes the cook, and reaches for the bowls. // «Худые-то какие!» — жужжит хозяйка и тянется за мисками.
      foes: sutler
      rating: 18
      treasure: bottomless-pot
      coins: 10d10*10

    - name: The White Pavilion // Белый шатёр
      sign: camp
      text: 'A table is laid for talks, with ink and two chairs. Arrows hang motionless in the air all round. // Стол накрыт для переговоров: чернила, два кресла. Вокруг неподвижно висят в воздухе стрелы.'
      secret: The Prince offers a real peace of a hundred years, for every child born in the hundred and first. Anyone may sign for mankind. He has promised safe conduct to all comers, and his guards are easily provoked. // Князь предлагает настоящий мир на сто лет в обмен на всех детей, рождённых в сто первый. Подписать за людей может кто угодно. Он обещал неприкосновенность каждому гостю, но его стражу легко вывести из себя.
      rumour: They say the war could end tomorrow. Someone only has to go to the tent <way> and sign. // Говорят, войну можно кончить хоть завтра. Надо только, чтобы кто-нибудь сходил в шатёр <way> и расписался.
      lie: The old man in the tent <way> is all lies. Nothing signed there would hold. // Старик в шатре <way> всё врёт. Что там ни подпиши, силы не имеет.
      quest: Overtake the envoy // Догнать ходока
      goal: Stop an elder who has buried four sons, and has set out for the tent <way>. // Остановить старосту, который схоронил четверых сыновей и отправился в шатёр <way>.
      pay: 1000
      xp: 120
      days: 4
      heart: The table // Стол переговоров
      heartText: The old gentleman rises, and draws out the other chair himself. // Старик встаёт и сам отодвигает для вас кресло.
      foes: prince-of-truces, rift-lancer x2
      rating: 20
