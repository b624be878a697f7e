landmarks:
  name: Landmarks // Приметные места
  for: landmarks
  rows:
    - name: The Sandal Pine // Сосна сандалий
      sign: grave
      text: Worn sandals hang from every bough. <person> plaits new ones below. // На каждой ветке висят стоптанные сандалии. Внизу <person> плетёт новые.
      secret: Whoever puts on an old pair walks to where its owner is, alive or dead. It takes Will 2 to stop. // Надевший старую пару придёт туда, где сейчас её хозяин, живой или мёртвый. Остановиться — Сила воли 2.
      dweller: sandal maker {f} // плетельщица {ж}
      dwellerSecret: Dares not try her son’s pair. He is alive, and hauls loads for the Carriers’ House. // Не решается примерить пару своего сына. Он жив и таскает кладь для Дома носильщиков.
      rumour: The pine hung with sandals <way> can find anyone who ever passed it. // Сосна с сандалиями <way> отыщет любого, кто мимо неё проходил.
    - name: Six Stone Brothers // Шесть каменных братьев
      sign: temple
      text: Six small statues by the path. Five wear straw hats. // У тропы шесть маленьких изваяний. На пяти соломенные шляпы.
      secret: 'Whoever gives the sixth their own hat or cloak hears stone feet that night, and finds a gift: the next wound they take is the statue’s. A new hat, bought for the purpose, earns nothing. // Кто отдаст шестому свою шляпу или плащ, ночью услышит каменные шаги: следующую его рану примет на себя изваяние. Шляпа, купленная нарочно, не в счёт.'
      rumour: The stone brothers <way> repay a gift, if it is one that you will miss. // Каменные братья <way> отдаривают, если отдать им то, без чего самому худо.
      lie: There is a coin under each of the stone brothers <way>, and nobody minds if you take it. // Под каждым из каменных братьев <way> лежит монета, бери — никто не хватится.
      quest: A vow by proxy // Чужой обет
      goal: Take a dead child’s bib to the stone brothers <way>, and stay the night. // Отнести каменным братьям, что стоят <way>, нагрудник умершего ребёнка и пробыть там ночь.
      pay: 30
      xp: 1
    - name: The Truce Spring // Источник перемирия
      sign: camp
      text: A hot pool among rocks. <person> takes weapons at the gate and hands out towels. // Горячая купель среди камней. <person> принимает у входа оружие и выдаёт полотенца.
      secret: A night’s soak heals one ordinary wound. Spirits bathe here too, and nobody may fight. The party’s next enemy is already in the water, and is talkative. // Ночь в воде залечивает одну обычную рану. Здесь купаются и духи, а драться нельзя никому. Следующий враг отряда уже сидит в купели и не прочь поболтать.
      dweller: bath keeper {f} // банщица {ж}
      dwellerSecret: The spring cools with every quarrel. One more will finish it. // От каждой ссоры источник остывает. Ещё одной он не переживёт.
      attitude: friendly
      rumour: The hot spring <way> closes wounds. Be polite to whoever is in it with you. // Горячий источник <way> затягивает раны. Только будьте вежливы с соседом по купели, кто бы он ни был.
    - name: The Bell with No Voice // Немой колокол
      sign: tower
      text: A great bell hangs in the open. When struck, it makes no sound at all. // Под открытым небом висит большой колокол. Если ударить, не раздаётся ни звука.
      secret: It is heard exactly one day earlier, by the one who strikes it. The party heard three strokes yesterday. If they do not strike three now, they lose that day, and wake where they were. // Его слышит только сам звонарь, и ровно на сутки раньше. Вчера отряд слышал три удара. Если теперь не ударить трижды, вчерашний день пропадёт, и все проснутся на прежней стоянке.
      rumour: If you hear a bell where there is none, hurry to the one <way> and strike it. // Услышишь колокол там, где его нет, — спеши к тому, что висит <way>, и ударь.
      quest: Strokes owed // Задолженные удары
      goal: 'Take a bedridden old man to the bell <way>. He heard it, and is living the same day over. // Доставить к колоколу <way> лежачего старика: он слышал звон и с тех пор проживает один и тот же день.'
      pay: 60
      xp: 1
    - name: The Fair of Leaves // Лиственная ярмарка
      sign: camp
      faction: night-market
      text: Rows of empty stalls. By day only <person> is here, sweeping. // Ряды пустых прилавков. Днём здесь только <person> с метлой.
      secret: At night spirits trade here, and admit anyone in a mask. Any ofuda costs a memory; a prize costs a year of life. Whoever is found to be human becomes goods (Charisma 2 to pass). // По ночам здесь торгуют духи и пускают всякого, кто в маске. Любая офуда стоит одно воспоминание, редкость — год жизни. В ком распознают человека, тот сам станет товаром (не выдать себя — Харизма 2).
      dweller: sweeper {m} // метельщик {м}
      dwellerSecret: Sold his own name here, and uses one that he found. His is on the third stall, for 40 coins. // Продал здесь своё имя и носит подобранное. Настоящее лежит на третьем прилавке и стоит 40 монет.
      rumour: Anything can be bought by night at the empty stalls <way>. Wear a mask. // На пустых прилавках <way> ночью можно купить что угодно. Только наденьте маску.
      lie: They give good gold for any rubbish at the night fair <way>. // На ночной ярмарке <way> за любой хлам дают чистое золото.
    - name: The Papered Stone // Оклеенный камень
      sign: rift
      faction: seal-office
      text: A boulder under a thousand seals. <person> pastes on one more each morning. // Валун под тысячей печатей. Каждое утро <person> наклеивает ещё одну.
      secret: Inside is the god of a harmless spring, sealed through a slip of the brush. The demon who was meant lives under the next stone, and sends the keeper presents. // Внутри сидит безобидный бог родника, запечатанный по описке. Демон, которого имели в виду, живёт под соседним камнем и шлёт смотрителю гостинцы.
      dweller: keeper of the seal {m} // смотритель печати {м}
      dwellerSecret: Noticed the mistake twenty years ago. To admit it would make his life a waste. // Заметил ошибку двадцать лет назад. Признать её — значит признать, что жизнь прошла зря.
      attitude: wary
      rumour: The spring dried up on the day that the stone <way> was sealed. // Родник иссяк в тот самый день, когда запечатали камень <way>.
      lie: Tear one seal off the stone <way>, and a plague will come out. // Сорви хоть одну печать с камня <way>, и выйдет мор.
      quest: The lost spring // Пропавший родник
      goal: Learn who is weeping inside the papered stone <way>. // Узнать, кто плачет в оклеенном камне <way>.
      pay: 70
      xp: 2
      days: 14
    - name: The Unfinished Game // Недоигранная партия
      sign: ruins
      text: A go board on a stump, and two mossy boulders very like old men. An axe has rotted beside them. // На пне доска для го, по сторонам два замшелых валуна, очень похожих на стариков. Рядом истлел чей-то топор.
      secret: They are immortals. To watch one move takes three days, which pass like a minute, and gives +2 dice to one later roll of Intellect. The stake is next year’s harvest, and famine is ahead by one stone. A hint (Intellect 3) would turn it. // Это бессмертные. Один ход длится три дня, пролетающих как минута; зритель получит +2 куба к одному броску Интеллекта. Играют на будущий урожай, и голод впереди на один камень. Подсказка (Интеллект 3) переломит партию.
      rumour: Two old men play go <way>. A woodcutter stopped to watch, and came home to his own memorial feast. // Сидят <way> два старика за доской. Один дровосек засмотрелся на игру, а вернулся на собственные поминки.
    - name: The Five Posts // Пять столбов
      sign: temple
      faction: five-gates
      text: Posts of cedar, charcoal, clay, iron and ice stand in a ring. <person> sits beside them. // По кругу стоят столбы из кедра, угля, глины, железа и льда. Рядом сидит <person>.
      secret: Whoever crosses them in the order of generation (wood, fire, earth, metal, water; each a roll of that element, need 1) has +1 die to one combination. A wrong order throws them off. // Кто пройдёт по ним в порядке порождения (дерево, огонь, земля, металл, вода; на каждом бросок этого элемента, нужен 1 успех), получит +1 куб к одной комбинации элементов. За ошибку в порядке столбы сбрасывают.
      dweller: examiner {f} // наставница {ж}
      dwellerSecret: Saw the Master of her School fall from the fifth post, and was posted here for it. // Видела, как глава Школы упал с пятого столба, за что сюда и сослана.
      attitude: neutral
      rumour: Anyone may try the five posts <way>. Start with what grows. // На пяти столбах <way> может испытать себя любой. Начинать надо с того, что растёт.
      lie: Whoever falls from the five posts <way> is the School’s servant for life. // Кто упадёт с пяти столбов <way>, тот навек слуга Школы.
    - name: The Cherry out of Season // Вишня не ко времени
      sign: grave
      text: One cherry tree is in full bloom, whatever the month. // Одинокая вишня стоит в полном цвету, какой бы ни был месяц.
      secret: A girl promised to wait for her soldier until the blossom fell, and died waiting under it. He came back, married, and is an old man near by. If he comes, the petals fall; they are the village’s only income. // Девушка обещала ждать своего солдата, пока не опадёт цвет, и умерла под этим деревом. Он вернулся, женился и состарился неподалёку. Если он придёт, вишня облетит, а соседняя деревня только и кормится, что зеваками.
      rumour: The cherry <way> has not dropped a petal in fifty years. One old man never goes to see it. // Вишня <way> за пятьдесят лет не уронила ни лепестка. Один старик никогда не ходит на неё смотреть.
      quest: Fifty years late // С опозданием на полвека
      goal: Take an old soldier to the cherry <way>, past neighbours who would stop him. // Проводить старого солдата к вишне <way>, хотя соседи постараются его не пустить.
      pay: 50
      xp: 1
      days: 10
    - name: The Gate to Nowhere // Ворота в никуда
      sign: ruins
      text: A red gate stands alone. Rain is falling inside it, and only there. // Красные ворота стоят сами по себе. В их проёме идёт дождь, и больше нигде.
      secret: 'Whoever walks through backward comes out at any shrine where they have prayed. The toll is whatever they would have met on the way: it will wait for them, all together, on the way back. // Кто пройдёт в них спиной вперёд, выйдет у любого святилища, где когда-то молился. Всё, что встретилось бы ему по дороге, дождётся его на обратном пути, причём разом.'
      rumour: A courier went backward through the red gate <way>, and was home in a moment. He will not do it again. // Стоят <way> красные ворота. Один гонец вошёл в них задом наперёд и вмиг оказался дома. Повторять он не хочет.
      lie: The red gate <way> leads straight to the land of the dead. // Красные ворота <way> ведут прямиком в страну мёртвых.
    - name: The Resting Stone // Камень передышки
      sign: camp
      faction: carriers
      text: A ledge at shoulder height, polished by loads. <person> offers to take yours. // Уступ на высоте плеча, отполированный поклажей. <person> предлагает принять и вашу.
      secret: One can leave a grief, a fear or a curse here for a month, against a receipt. Someone else carries it meanwhile. If it is not collected, that porter dies of it. // Здесь можно на месяц оставить под расписку горе, страх или проклятие. Всё это время их носит кто-то другой. Если не забрать в срок, носильщик от них умрёт.
      dweller: receiver of loads {m} // приёмщик клади {м}
      dwellerSecret: Carries three unclaimed griefs himself, to spare the young porters. He knows the owners. // Сам носит три невостребованных горя, жалея молодых. Хозяев он знает по именам.
      attitude: friendly
      rumour: At the porters’ stone <way> they will take any burden off you. Any at all. // У камня носильщиков <way> с вас снимут любую ношу. Совсем любую.
    - name: The Well of Second Thoughts // Колодец задних мыслей
      sign: cave
      text: A dry well with a worn rim. Its echo is slow to come. // Сухой колодец с вытертым срубом. Эхо в нём отзывается не сразу.
      secret: The echo repeats what the speaker meant, not what was said. Judges once brought witnesses here. The last judge lies at the bottom, with his seal and a knife in his back, and will name the killer if asked. // Эхо повторяет не то, что сказано, а то, что подумано. Прежде судьи водили сюда свидетелей. Последний судья лежит на дне с печатью и ножом в спине и назовёт убийцу, если спросить.
      rumour: Nobody can lie at the dry well <way>. That is why nobody goes. // У сухого колодца <way> невозможно солгать. Потому туда никто и не ходит.
      quest: A word with the groom // Пара слов с женихом
      goal: Find a pretext to bring a suitor to the well <way>, and ask why he is marrying. // Под любым предлогом привести жениха к колодцу <way> и спросить, зачем он женится.
      pay: 40
      xp: 1
    - name: The Kite Tower // Башня воздушных змеев
      sign: tower
      text: A taut rope runs from a rickety tower up into the clouds. <person> tends the winch. // С шаткой вышки в облака уходит натянутый канат. У ворота хлопочет <person>.
      secret: For 10 coins one can ride a kite, and see all within three hexes (Will 1). At the end of the main rope is a thunder god’s child, tangled for a week. The storms that circle here are its mother searching. // За 10 монет можно подняться на змее и оглядеть всё на три гекса вокруг (Сила воли 1). В главном канате уже неделю как запутался детёныш громовника. Грозы, что ходят кругами, — это его ищет мать.
      dweller: kite maker {m} // мастер воздушных змеев {м}
      dwellerSecret: 'Knows what he has caught, and is afraid both to hold it and to let it complain. // Знает, кого поймал, и боится как держать, так и отпустить: нажалуется.'
      attitude: friendly
      rumour: From the kite tower <way> you can see three days’ road. // С башни змеев <way> видно на три дня пути.
      quest: Hail every evening // Что ни вечер, то град
      goal: Find out why the storms circle the tower <way>, and send them off. // Выяснить, почему грозы кружат у башни <way>, и спровадить их.
      pay: 50
      xp: 1
      days: 14
    - name: The Mound of Brushes // Могила кистей
      sign: grave
      text: Worn-out brushes are buried here with honours. The grass grows in letters. // Здесь с почестями хоронят исписанные кисти. Трава растёт иероглифами.
      secret: 'The grass finishes what their owners left unwritten. An hour’s reading (Intellect 2) gives a will that disinherits the local lord, or the design of one ofuda. Then a goat arrives; there is time for only one. // Трава дописывает то, чего не успели хозяева. За час (Интеллект 2) можно разобрать либо завещание, лишающее прав здешнего князя, либо чертёж одной офуды. На второе времени не хватит: придёт коза.'
      rumour: The lord sends a goat every day to graze the mound <way>. Why would that be? // Князь велит каждый день пасти козу на холмике <way>. С чего бы это?
    - name: The Village of Dolls // Кукольная деревня
      sign: village
      text: Straw people sit on porches and bend over hoes. Only <person> moves. // Соломенные люди сидят на крылечках и гнутся над мотыгами. Движется здесь только <person>.
      secret: There is a doll for everyone who left. What is done to a doll, its likeness feels as homesickness. One that falls over has died. Today there are new ones, dressed like the party. // На каждого уехавшего сделано по кукле. Когда куклу гладят, человек тоскует по дому; когда он умирает, она падает. Сегодня появились новые, одетые как отряд.
      dweller: last villager {f} // последняя жительница {ж}
      dwellerSecret: Is sewing a doll of herself, and wants just one of the real ones to come and see it. // Шьёт куклу самой себя и хочет, чтобы хоть кто-то из настоящих приехал поглядеть.
      attitude: wary
      rumour: The old woman among the dolls <way> can tell whether anyone she has met is still alive. // Старуха из кукольной деревни <way> про любого своего знакомого скажет, жив он или нет.
      lie: The witch <way> turns travellers into straw dolls. // Живёт <way> ведьма, которая превращает путников в соломенных кукол.
    - name: The Giant’s Footprint // След великана
      sign: ruins
      text: A footprint forty paces long, with a thorn the size of a spear standing in the heel. // След ступни в сорок шагов длиной. В пятке торчит заноза величиной с копьё.
      secret: The giant steps here once in a hundred years, always in his own track, and is due in a month. Last time the thorn made him stumble onto a town. It takes Strength 3 to pull, and a family of foxes lives under it. // Великан ступает сюда раз в сто лет, всегда след в след, и срок выйдет через месяц. В прошлый раз он из-за занозы оступился на город. Вытащить её — Сила 3, но под ней живёт лисье семейство.
      rumour: The cups have begun to rattle once a day. The one who left the footprint <way> is coming back. // Раз в день стала звякать посуда. Это возвращается тот, кто оставил след <way>.
      quest: Mind the step // Чтобы не оступился
      goal: Clear the great footprint <way> of anything sharp. // Убрать из великаньего следа <way> всё острое.
      pay: 60
      xp: 1
    - name: The Shrine of the Poverty God // Молельня бога бедности
      sign: temple
      text: The shabbiest shrine in the land. <person> begs you not to leave anything. // Самая убогая молельня на свете. <person> умоляет ничего не жертвовать.
      secret: The god follows whoever is kind to him. While he does, a tenth of their coins goes each week, but no thief or demon will come near their camp. He leaves if given a proper farewell feast. // Бог увязывается за тем, кто его приветит. Пока он рядом, каждую неделю пропадает десятая часть денег, зато ни вор, ни демон к стоянке не подойдёт. Уйдёт он, только если устроить ему пышные проводы.
      dweller: ragged priest {m} // оборванный жрец {м}
      dwellerSecret: Was the richest man in the province, and has never slept so well as now. // Был первым богачом провинции и никогда не спал так сладко, как теперь.
      attitude: friendly
      rumour: No robber will touch those who have prayed at the shabby shrine <way>. // Того, кто помолился в убогой молельне <way>, не тронет ни один грабитель.
      lie: A coin left at the shabby shrine <way> comes back a hundredfold. // Монета, оставленная в убогой молельне <way>, вернётся сторицей.
    - name: The Dream Eater’s Pen // Загон пожирателя снов
      sign: camp
      text: A beast with a trunk dozes behind a fence. <person> lets out mats for the night. // За плетнём дремлет зверь с хоботом. <person> сдаёт циновки на ночь.
      secret: 'A night here lifts any Fear or nightmare. The beast is underfed, and takes hopes as well: Will 1, or the sleeper forgets why they set out. It can be made to cough one up, not always the right one. // Ночь здесь снимает любой Страх и кошмар. Но зверь недоедает и прихватывает мечты: Сила воли 1, иначе спящий забудет, зачем пустился в путь. Зверя можно заставить срыгнуть, но не всегда то самое.'
      dweller: beast keeper {m} // хозяин зверя {м}
      dwellerSecret: Sells the coughed-up hopes to bored rich men. // Отрыгнутые мечты продаёт скучающим богачам.
      attitude: neutral
      rumour: Bad dreams are cured at the pen <way>. People come back very calm. Too calm. // В загоне <way> лечат от дурных снов. Люди возвращаются спокойные. Даже слишком.
      quest: What she wanted // Чего она хотела
      goal: A daughter slept at the pen <way>, and now wants nothing. Get back what was eaten. // Дочь переночевала в загоне <way> и больше ничего не хочет. Вернуть съеденное.
      pay: 40
      xp: 1
    - name: The Bridge That Never Falls // Мост, который не падает
      sign: bridge
      on: plains fields forest hills mountains swamp
      text: A fine old bridge over a wild stream. One pier is always warm. // Добротный старый мост над бурной речкой. Одна опора всегда тёплая.
      secret: 'A pilgrim was walled into it alive. She holds the bridge up, and asks only that someone finish her pilgrimage, three shrines more. Then she will go, and the bridge with her. // В неё заживо замуровали паломницу. Она держит мост и просит об одном: закончить за неё паломничество, осталось три храма. Тогда она уйдёт, а с ней и мост.'
      rumour: Put your ear to the warm pier of the bridge <way>, and you will be asked the road. // Приложи ухо к тёплой опоре моста <way>, и у тебя спросят дорогу.
      quest: The builders’ guilt // Вина строителей
      goal: Ask the one inside the bridge <way> what would make amends. // Спросить у той, что замурована в мосту <way>, чем искупить вину.
      pay: 70
      xp: 2
      days: 20
    - name: The Marked Camphor // Меченое дерево
      sign: temple
      on: forest hills mountains
      text: A camphor tree ten arm spans round, with both a sacred rope and a feller’s mark. <person> sits by an axe. // Камфорное дерево в десять обхватов. На нём и священная верёвка, и метка лесоруба. <person> сидит рядом с топором.
      secret: Each night’s cut heals by morning. Burning the chips would stop that. The tree’s spirit offers to show a grove just as good, but it is her sister’s. // Зарубка за ночь зарастает; чтобы не зарастала, надо сжигать щепки. Дух дерева предлагает показать рощу не хуже, только живёт там её сестра.
      dweller: woodcutter {m} // лесоруб {м}
      dwellerSecret: Will lose his head if the lord has no keel by autumn. He knows about the chips, and cannot bring himself to. // Лишится головы, если к осени у князя не будет киля. Про щепки знает, но рука не поднимается.
      rumour: 'They have been felling one tree <way> since spring, and it has not lost a leaf. // Есть <way> дерево: рубят его с самой весны, а с него и лист не упал.'
    - name: The Ship on Dry Land // Корабль посуху
      sign: ruins
      on: desert wasteland blight plains
      text: A merchant ship lies far from any sea. Its anchor rope goes straight up. // Вдали от всякого моря лежит торговый корабль. Якорный канат уходит отвесно вверх.
      secret: It fell from the River of Heaven. Three tugs, and it is hauled back with all aboard. Its cargo is star sand, worth 100 coins; take any, and a small star goes out, by which someone was steering. // Он упал с Небесной реки. Если трижды дёрнуть канат, его поднимут со всеми, кто на борту. В трюме звёздный песок на 100 монет, но возьмёшь горсть — погаснет звёздочка, по которой кто-то правил.
      rumour: A ship lies on dry land <way>, and its hold shines at night. // На сухом месте <way> лежит корабль, и по ночам у него светится трюм.
    - name: The Pond That Keeps the Moon // Пруд, где осталась луна
      sign: rift
      on: swamp water forest fields
      text: A full moon lies in this pond, even at noon. // В этом пруду даже в полдень отражается полная луна.
      secret: 'It is the moon of one night thirty years ago, and the pond shows all of that night: two women exchanging babies on the bank, one of them in a lord’s livery. Water taken from it shines for a week. // Это луна одной ночи тридцатилетней давности, и пруд показывает ту ночь целиком: две женщины на берегу меняются младенцами, одна из них в одежде с княжеским гербом. Зачерпнутая вода светит неделю.'
      rumour: The old nurse from the castle pays boys to stir up the pond <way>. // Старая кормилица из замка платит мальчишкам, чтобы мутили пруд <way>.
    - name: The Killing Stone // Смертный камень
      sign: mine
      on: hills mountains wasteland blight desert
      text: Dead birds lie in a ring around a yellow rock. <person> gathers them with a long rake. // Вокруг жёлтой скалы кольцом лежат мёртвые птицы. <person> подгребает их длинными граблями.
      secret: There is no curse, only a vapour that lies knee-deep. On stilts it is safe; otherwise Endurance 2 or be stunned. Behind the rock is a vein of true cinnabar, for which the Office of Seals would kill. // Проклятия нет, есть ядовитый пар, стелющийся по колено. На ходулях он не страшен, иначе Выносливость 2 или оглушение. За скалой жила настоящей киновари, ради которой Палата печатей пойдёт на всё.
      dweller: feather seller {f} // торговка перьями {ж}
      dwellerSecret: Made up the curse herself, to keep the valley from being dug up. // Сама выдумала проклятие, чтобы долину не перекопали.
      attitude: wary
      rumour: The yellow rock <way> kills dogs, but never a horse. // Жёлтая скала <way> убивает собак, а лошадей не трогает.
      lie: A nine-tailed fox is shut in the yellow rock <way>. One look kills. // В жёлтой скале <way> заточена девятихвостая лиса. Взглянешь — умрёшь.
      quest: A red pebble // Красный камешек
      goal: Find where a dead crow from the yellow rock <way> got the cinnabar in its crop. // Выяснить, откуда киноварь в зобу у вороны, подобранной у жёлтой скалы <way>.
      pay: 60
      xp: 1
    - name: The Lantern for the Late // Фонарь для опоздавших
      sign: tower
      text: A stone lantern as tall as a house. <person> climbs up to it each dusk with oil. // Каменный фонарь высотой с дом. Каждый вечер <person> взбирается к нему с маслом.
      secret: It guides the dead who missed their festival. They file past all night, and each answers one question in return for directions. There is oil for two more nights; then they will go toward the nearest lit windows. // Он светит мёртвым, опоздавшим на свой праздник. Они идут мимо всю ночь, и каждый ответит на один вопрос, если указать ему дорогу. Масла осталось на две ночи; потом они пойдут на ближайшие освещённые окна.
      dweller: lamplighter {f} // фонарщица {ж}
      dwellerSecret: Has been burning less oil on purpose, so that her husband will lose his way and stay. // Нарочно убавляет огонь, чтобы покойный муж заплутал и остался с ней.
      attitude: friendly
      rumour: At the great lantern <way> you can talk with the dead. Bring oil. // У большого фонаря <way> можно поговорить с умершими. Захватите масла.
    - name: The Wall That Goes for Walks // Бродячая стена
      sign: ruins
      text: Ten paces of plastered wall stand across the path. Go round, and it is in front of you again. // Поперёк тропы стоят десять шагов оштукатуренной стены. Обойдёшь, а она опять впереди.
      secret: 'It is all that is left of an orphanage, and is keeping the children in, away from the landslip ahead. A tap at its foot makes it vanish. Asked politely, it shows a safe way, and would follow anyone who has a house to build. // Это всё, что осталось от приюта: стена не пускает детей к осыпи впереди. Если стукнуть по низу, она исчезнет. Если вежливо попросить, покажет безопасный обход, а за тем, кто строит дом, пойдёт сама.'
      rumour: Those whom the wall <way> turned back are all alive. Of those who got past it, not all. // Кого стена <way> завернула, те все живы. А кто её перехитрил, те не все.
      quest: A fourth wall // Четвёртая стена
      goal: Coax the wandering wall <way> to come and be part of a school. // Уговорить бродячую стену <way> перейти на службу в школу.
      pay: 40
      xp: 1
    - name: The Shrine of Cut Ties // Молельня разрыва
      sign: temple
      text: Rusty scissors hang all over a small shrine. <person> sharpens one pair. // Маленькая молельня увешана ржавыми ножницами. Одну пару точит <person>.
      secret: 'Here one can see one’s ties as threads, and cut one: a debt, a curse, a feud, a marriage. It takes Agility 2; on a failure the next thread goes too, and the GM chooses which. // Здесь все связи человека видны как нити, и одну можно перерезать: долг, проклятие, вражду, брак. Нужна Ловкость 2; при провале лопнет и соседняя нить, по выбору мастера.'
      dweller: grinder {f} // точильщица {ж}
      dwellerSecret: Cut something of her own by mistake. A man brings her flowers every week, and she does not know who he is. // По ошибке перерезала что-то своё. Каждую неделю какой-то мужчина носит ей цветы, а она не знает, кто это.
      attitude: wary
      rumour: At the shrine with the scissors <way> you can be rid of any debt. Go with a steady hand. // В молельне с ножницами <way> можно избавиться от любого долга. Только бы рука не дрогнула.
    - name: The Catfish’s Peg // Сомовий гвоздь
      sign: rift
      text: A stone peg sticks out of the ground, quivering. <person> sits on it. // Из земли торчит и мелко дрожит каменный штырь. На нём сидит <person>.
      secret: It pins the catfish that makes earthquakes. The fish has an itch, and promises ten quiet years if the peg is lifted for one minute (Strength 3). It is honest, but that minute will bring down the nearest storehouses. // Им пришпилен сом, от которого бывают землетрясения. У сома чешется спина, и он обещает десять тихих лет, если на минуту вынуть штырь (Сила 3). Он не лжёт, но за эту минуту рухнут ближайшие амбары.
      dweller: retired wrestler {m} // отставной борец {м}
      dwellerSecret: Is paid by weight, and has been losing it. He hides stones in his robe. // Платят ему за вес, а он худеет. Прячет под халатом камни.
      attitude: friendly
      rumour: The ground shakes whenever the wrestler <way> gets off his stone for dinner. // Землю трясёт всякий раз, как борец <way> слезает со своего камня пообедать.
      lie: The tremors are tengu drumming <way>. There is no harm in them. // Трясёт оттого, что <way> тэнгу бьют в барабаны. Вреда от этого нет.
      quest: Cracks in the wall // Трещины в стене
      goal: Go to the stone peg <way>, and find out why the tremors are growing. // Сходить к каменному штырю <way> и выяснить, почему трясёт всё сильнее.
      pay: 50
      xp: 1
      days: 20
    - name: The House That Is Expecting You // Дом, где вас ждали
      sign: village
      text: A rich farmhouse with nobody in it. The kettle is boiling, and there is a tray laid for each of you. // Богатый дом, и в нём ни души. Кипит чайник, и накрыто ровно на столько человек, сколько вас.
      secret: It appears once in a life. Each guest may take one thing, which will never wear out or run empty. Whoever takes two finds that both are leaves, and their own best possession is on its shelf. One tray too many is laid if the party is being followed. // Он является раз в жизни. Каждый гость может взять одну вещь, и она никогда не износится и не опустеет. Кто возьмёт две, у того обе обернутся листьями, а лучшая его вещь останется на здешней полке. Если за отрядом следят, накрыто будет на одного больше.
      rumour: My grandmother took one rice scoop from an empty house <way>, and we have never gone hungry. Just one, mind. // Моя бабка взяла в пустом доме <way> один совок для риса, и с тех пор мы не голодали. Один, заметьте.
      lie: From the empty house <way> you may take all that you can carry. // Из пустого дома <way> можно брать, сколько унесёшь.
