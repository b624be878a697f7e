sites-high:
  name: Deadly sites // Гиблые подземелья
  for: sites
  rows:
    - name: The Castle Lost at Dice // Проигранный замок
      sign: fort
      text: A small castle with a loincloth for a banner. The singing can be heard a mile off. // Небольшой замок, вместо знамени набедренная повязка. Пение слышно за версту.
      secret: 'An oni won it fairly from its lord, with all the household. He will stake it again on two of three: drinking (Endurance 3), wrestling (a contest of Earth), riddles (Intellect 2). A loser serves for a year. The servants prefer him to the lord. // Демон честно выиграл его у князя вместе с челядью. Он поставит замок снова, до двух побед из трёх: питьё (Выносливость 3), борьба (состязание Земли), загадки (Интеллект 2). Проигравший служит год. Слугам демон нравится больше князя.'
      rumour: The oni in the castle <way> never refuses a wager, and is hopeless at riddles. // Демон из замка <way> не отказывается ни от какого спора, а в загадках он слаб.
      lie: The oni in the castle <way> falls asleep after the third cup. // Демон из замка <way> засыпает после третьей чарки.
      quest: Win back a maid // Отыграть служанку
      goal: A girl was in service at the castle <way>, and was lost along with it. Bring her home. // Девушка служила в замке <way>, и её проиграли вместе с ним. Вернуть её домой.
      pay: 300
      xp: 4
      days: 14
      rooms: oni-rooms
      heart: Feast hall // Пиршественный зал
      heartText: A red giant lies across the dais. A maid is scolding him, and he is rattling a dice cup at you. // Поперёк помоста лежит красный великан. Служанка его отчитывает, а он гремит вам навстречу стаканчиком с костями.
      foes: red-oni
      rating: 6
      treasure: oni-cup
    - name: The Star Pit // Звёздный рудник
      sign: mine
      faction: five-gates
      text: A mine in the bowl where a star once fell. Every nail in your gear leans toward it. // Рудник в котловине, куда когда-то упала звезда. Каждый гвоздь в вашей поклаже клонится к нему.
      secret: The School of Five Gates dug for star iron, woke a centipede, and walled it in with the night shift. Seven miners still live in a crack behind its nest. The School will pay for the blade, and more for silence. // Школа Пяти врат добывала звёздное железо, разбудила сколопендру и замуровала её вместе с ночной сменой. Семеро рудокопов ещё живы в щели за её гнездом. Школа заплатит за клинок, а за молчание ещё больше.
      rumour: Someone still knocks in the walled-up mine <way>. Old miners spit on their picks for a reason. // В замурованном руднике <way> до сих пор стучат. Старые рудокопы не зря плюют на кирку.
      lie: The mine <way> caved in, and all died at once. The School did what it could. // В руднике <way> был обвал, все погибли сразу. Школа сделала что могла.
      quest: The night shift // Ночная смена
      goal: Bring the miners out of the star pit <way>, alive or dead. // Вывести людей из звёздного рудника <way> или хотя бы вынести тела.
      pay: 400
      xp: 4
      days: 20
      rooms: mine-rooms
      heart: The star // Звезда
      heartText: 'Seven coils of plated body lie around a lump of black iron. From a crack beyond, someone whispers: “Hush.” // Вокруг глыбы чёрного железа в семь витков лежит панцирное тело. Из щели за ним шепчут: «Тише».'
      foes: centipede
      rating: 7
      treasure: star-blade
    - name: The Sleepless Palace // Бессонный дворец
      sign: ruins
      faction: seal-office
      text: A summer palace under one black cloud. Every lamp in it is lit. // Летний дворец под единственной чёрной тучей. Внутри горят все светильники.
      secret: The nue is the nightmare of an exiled prince, who let his brother be put to death for his own plot. If killed, it is back in a month. If he confesses aloud (Charisma 4 to bring him to it), it is gone for good, and he is a condemned man. // Нуэ — кошмар ссыльного принца, за чей заговор казнили его брата. Убитый, зверь возвращается через месяц. Если принц во всём сознается вслух (убедить его — Харизма 4), нуэ сгинет навсегда, а принца ждёт плаха.
      rumour: The beast over the palace <way> has been shot three times. It comes back whenever the prince sleeps. // Зверя над дворцом <way> убивали уже трижды. Он возвращается, стоит принцу уснуть.
      lie: The prince in the palace <way> is haunted by his wicked brother. // Принца во дворце <way> изводит дух его злодея-брата.
      quest: One night’s sleep // Хоть одна спокойная ночь
      goal: The cry from the palace <way> is making children ill. Silence it for good. // От крика над дворцом <way> болеют дети. Сделать так, чтобы он смолк навсегда.
      pay: 500
      xp: 5
      days: 20
      rooms: palace-rooms
      heart: Bedchamber // Опочивальня
      heartText: A grey young man holds a needle to his thigh. His eyes close, and the roof bends under a weight. // Седой юноша колет себя иглой в бедро. Глаза его закрываются, и крыша прогибается под чьей-то тяжестью.
      foes: nue
      rating: 8
      treasure: humming-arrow
    - name: The Upside-down Shrine // Опрокинутое святилище
      sign: rift
      text: A line of red gates leads down into a crack in the earth. Dawn comes an hour late here. // Вереница красных ворот уходит в трещину в земле. Рассвет здесь опаздывает на час.
      secret: 'The god of this land’s dawn was buried to make room for a grander one, and its name cut up: A-KE-NO. Called by it, the god revives, gives its bead, and asks for a priest. If it is killed, the dawn here is late for ever. // Бога здешней зари закопали, чтобы освободить место богу познатнее, а имя его разрубили: А-КЭ-НО. Услышав имя, он очнётся, отдаст магатаму и попросит себе жреца. Если его убить, заря здесь будет опаздывать всегда.'
      rumour: The god under the red gates <way> is not evil. It has only lost its name, three syllables long. // Бог под красными воротами <way> не злой. Он только потерял своё имя, три слога.
      lie: 'Never pray at the red gates <way>. Prayer is what the thing there feeds on. // У красных ворот <way> молиться нельзя: тварь внизу этим и кормится.'
      quest: The late dawn // Запоздалая заря
      goal: Each day the sun rises later. Go down through the red gates <way>, and put it right. // Солнце с каждым днём встаёт всё позже. Спуститься в красные ворота <way> и поправить дело.
      pay: 800
      xp: 6
      days: 30
      rooms: god-rooms
      heart: Sanctuary // Святая святых
      heartText: A hill of rope and antlers hangs from the floor above you. “No…” it groans, and cannot recall what went before. // С пола над вашей головой свисает гора верёвок и рогов. «…Но», — стонет она и не может вспомнить начала.
      foes: forgotten-god
      rating: 10
      treasure: dawn-bead

oni-rooms:
  name: 'Rooms: the Castle Lost at Dice // Помещения: Проигранный замок'
  rows:
    - name: Main gate // Главные ворота
      entrance: true
      text: A man in nothing but a court cap begs you for a small loan. // Человек, на котором одна придворная шапочка, просит немного в долг.
      secret: He is the lord. He knows the three contests, and would lose the castle again in a week. // Это князь. Он знает про три состязания и, получив замок, проиграет его за неделю.
    - name: Barracks // Казарма
      text: Two swordsmen in aprons are peeling radishes. // Два воина в передниках чистят редьку.
      secret: They lost a year each, and get a month off for every guest they throw out. // Каждый проиграл по году; за любого выставленного гостя им скостят месяц.
      foes: ronin x2
      rating: 6
    - name: Kitchen // Кухня
      text: 'The cooks are plump and cheerful. They have been paid for the first time in years. // Повара сыты и веселы: им впервые за много лет заплатили.'
      secret: 'For a promise not to bring the lord back, they will water your wine: +3 dice to drinking. // Если пообещать не возвращать князя, они разбавят вам вино: +3 куба к питью.'
      treasure: '[trinkets]'
    - name: Great stair // Большая лестница
      text: 'The steps are splintered. Overhead someone roars: “Another!” // Ступени разбиты в щепу. Наверху ревут: «Ещё одну!»'
      trap: An empty barrel // Пустая бочка
      check: Reflexes 2 // Рефлексы 2
      damage: 4d6
    - name: Room of winnings // Комната выигрышей
      text: Swords, a temple bell, someone’s shadow, and a laugh in a jar. All are labelled. // Мечи, храмовый колокол, чья-то тень и смех в горшке. На всём ярлыки.
      secret: The owners of the shadow and the laugh would each give a hundred coins. // Хозяева тени и смеха дали бы за них по сотне монет.
      treasure: '[arms]'
    - name: Lord’s closet // Княжеский тайник
      hidden: Perception 3 // Восприятие 3
      text: The taxes that were said to be stolen, and a set of loaded dice. // Подати, которые числятся украденными, и набор костей со свинцом.
      secret: The lord cheated, and still lost. Shown the dice, the oni declares the game void. // Князь жульничал и всё равно проиграл. Увидев кости, демон объявит игру недействительной.
      coins: 280

mine-rooms:
  name: 'Rooms: the Star Pit // Помещения: Звёздный рудник'
  rows:
    - name: The new wall // Свежая кладка
      entrance: true
      text: A disciple guards a walled-up adit. He has stuffed his ears with wax. // Замурованную штольню стережёт ученик Школы. Уши у него залеплены воском.
      secret: He cannot bear the knocking. Charisma 2, and he breaks the wall himself. // Он больше не может слышать этот стук. Харизма 2 — и он сам разобьёт кладку.
      foes: disciple
      rating: 3
    - name: Tally room // Табельная
      text: 'Twelve tags hang on the board for those below. On the wall: “Spit on the iron.” // На доске двенадцать бирок тех, кто внизу. На стене нацарапано: «Плюй на железо».'
      secret: The order to wall them in lies here, under the Master’s seal. // Тут же лежит приказ замуровать штольню, с печатью главы Школы.
    - name: Lodestone drift // Магнитный штрек
      text: Picks and helmets are stuck fast to one wall. // К одной стене намертво прилипли кирки и шлемы.
      secret: Those who carry no iron pass freely. // Кто идёт без железа, проходит свободно.
      trap: The wall snatches iron // Стена рвёт к себе железо
      check: Strength 2 // Сила 2
      damage: 4d6
    - name: Flooded level // Затопленный горизонт
      text: Five blue flames hang over the water, at the height of a miner’s lamp. // Над водой висят пять синих огней, на высоте рудничной лампы.
      secret: The five who died. Promised a burial, they lure the centipede off for three rounds. // Это пятеро погибших. Если обещать им похороны, они на три раунда уведут сколопендру.
      foes: ghost-fire x5
      rating: 5
    - name: Cast skin // Сброшенная шкура
      text: The tunnel is ribbed and translucent. It is not a tunnel. // Ход ребристый и просвечивает. Это не ход.
      secret: Whoever wears a piece of it is not attacked until they strike. // Того, кто накинет её лоскут, тварь не тронет, пока он не ударит.
      treasure: '[arms]'
    - name: Thieves’ shaft // Воровской шурф
      hidden: Perception 3 // Восприятие 3
      text: A narrow way to daylight, and a basket of stolen ore. // Узкий лаз к дневному свету и корзина утаённой руды.
      secret: The foreman fled this way, and pulled up the ladder. // Этим путём бежал десятник и втянул за собой лестницу.
      coins: 350

palace-rooms:
  name: 'Rooms: the Sleepless Palace // Помещения: Бессонный дворец'
  rows:
    - name: Carriage porch // Парадный подъезд
      entrance: true
      text: Red-eyed servants beat drums in shifts. They beg you to talk loudly. // Слуги с красными глазами посменно бьют в барабаны и умоляют говорить погромче.
      secret: The beast comes only while the prince sleeps. This is his sixth day awake. // Зверь приходит, только когда принц спит. Он не спит шестые сутки.
    - name: Warden’s office // Комната пристава
      text: An officer writes down all that the prince says in his sleep. // Пристав записывает всё, что принц говорит во сне.
      secret: He needs a confession before witnesses, and will let by those who agree to be such. // Ему нужно признание при свидетелях. Тех, кто согласен ими стать, он пропустит.
      foes: sealer, paper-soldier
      rating: 6
    - name: Corridor of the dream // Коридор из сна
      text: It grows longer as you walk. At its end a kneeling man is about to turn round. // С каждым шагом он длиннее. В конце стоит на коленях человек и вот-вот обернётся.
      trap: The headsman’s stroke // Удар палача
      check: Will 2 // Сила воли 2
      damage: 4d6
    - name: Boys’ room // Детская
      text: 'Two of everything. Toy beasts lie broken: a monkey, a tiger, a snake. // Всего по паре. На полу сломанные игрушки: обезьяна, тигр, змея.'
      secret: 'Shown the toys, the prince weeps: 1 less success is needed to persuade him. // При виде игрушек принц плачет: чтобы убедить его, нужно на 1 успех меньше.'
    - name: Archers’ roof // Площадка лучников
      text: Three graves of the same beast, all empty. An old archer plucks a bare bowstring. // Три могилы одного и того же зверя, все пустые. Старый лучник щиплет тетиву без стрелы.
      secret: He shows how its twang clears the cloud. // Он покажет, как звоном разгонять тучу.
      treasure: '[ofuda]'
    - name: Walled-up chapel // Заложенная молельня
      hidden: Perception 3 // Восприятие 3
      text: The plotters’ war chest, and a letter with its seal unbroken. // Казна заговорщиков и нераспечатанное письмо.
      secret: 'From the brother: “I took it on myself. Live.” Once it is read to the prince, the nue is gone without a confession. // От брата: «Я сам взял вину на себя. Живи». Если прочесть это принцу, нуэ сгинет и без признания.'
      coins: 400

god-rooms:
  name: 'Rooms: the Upside-down Shrine // Помещения: Опрокинутое святилище'
  rows:
    - name: The last gate // Последние ворота
      entrance: true
      text: Here the stair turns over, and you walk on the ceiling. Of the name board only “A” is left. // Здесь лестница переворачивается, и дальше идут по потолку. От доски с именем уцелело одно «А».
      secret: Under the moss is a chip of the same board, with “KE” (Perception 2). // Подо мхом лежит щепка той же доски со слогом «КЭ» (Восприятие 2).
    - name: Basin // Купель
      text: Black water hangs overhead and does not spill. A ladle waits beside it. // Над головой висит и не проливается чёрная вода. Рядом черпак.
      secret: Those who rinse their hands and mouth, as at any shrine, pass unharmed. // Кто омоет руки и рот, как в любом святилище, пройдёт невредимым.
      trap: The water falls // Вода обрушивается
      check: Wisdom 2 // Мудрость 2
      damage: 5d6
    - name: Builders’ guard // Стража строителей
      text: Those who buried the shrine left sentries. They face inward. // Те, кто закопал святилище, оставили часовых. Часовые стоят лицом внутрь.
      secret: They hinder only those who try to leave. // Они мешают только тем, кто хочет выйти.
      foes: clay-guard x2, empty-armour
      rating: 10
    - name: Roost // Насест
      text: White cocks sit in the dark with their beaks tied. // В темноте сидят белые петухи с завязанными клювами.
      secret: 'Untied, one crows the middle syllable, “KE”. Its crow halts the god for a round, once. // Развязанный петух кричит средний слог: «КЭ». Один раз его крик остановит бога на раунд.'
    - name: Wall of wishes // Стена прошений
      text: 'Thousands of tablets, all asking to live until morning. // Тысячи дощечек, и на всех одна просьба: дожить до утра.'
      secret: Reading one aloud counts as a sincere prayer. // Прочитанная вслух дощечка считается искренней молитвой.
      treasure: '[ofuda]'
    - name: Priestess’s cell // Келья жрицы
      hidden: Wisdom 3 // Мудрость 3
      text: She stayed when the earth was poured in. Her bones still hold a broom, by the offering box. // Она осталась, когда святилище засыпали. Её кости так и сидят с метлой у ящика для подношений.
      secret: The whole name is stitched inside her collar. // С изнанки её воротника вышито имя целиком.
      coins: 600
