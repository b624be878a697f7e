lairs:
  name: Lairs // Логова
  for: lairs
  rows:
    - name: The Monkeys’ Shrine // Обезьянья молельня
      sign: temple
      text: The bell rings on time, though the priest is long dead. // Колокол звонит вовремя, хотя жрец давно умер.
      secret: The monkeys keep up the rites, and take offerings by force. They are trying to bury the priest, and do not know how. Hold the funeral, and they give everything back. // Обезьяны продолжают службы, а подношения берут силой. Они пытаются похоронить жреца, но не знают как. Если справить обряд, они всё вернут.
      rumour: Bow to the monkeys of the shrine <way>, and they must bow back. // Поклонись обезьянам из молельни <way>, и им придётся кланяться в ответ.
      lie: The monkeys of the shrine <way> killed their priest and ate him. // Обезьяны из молельни <way> загрызли жреца и съели.
      quest: The stolen tablet // Украденная табличка
      goal: Bring an ancestor’s tablet back from the monkeys’ shrine <way>. // Вернуть табличку предка из обезьяньей молельни <way>.
      pay: 60
      xp: 1
      heart: Prayer hall // Зал молитв
      heartText: Two grey backs are bowed before a heap of stolen goods. Human feet stick out from under it. // Две серые спины склонились перед грудой краденого. Из-под груды торчат человеческие ступни.
      foes: shrine-monkey x2
      rating: 2
    - name: The Splendid Teahouse // Роскошная чайная
      sign: camp
      text: Three storeys of gilt and lacquer, in the middle of nowhere. Yesterday it had two. // Три этажа позолоты и лака посреди глуши. Вчера этажей было два.
      secret: 'It is a tanuki’s illusion, and guests wake in a ditch without their purses. He is saving up to ransom his wife from a showman, and lacks 50 coins. // Это морок тануки: гости просыпаются в канаве без кошельков. Он копит на выкуп жены, которую держит балаганщик, и ему не хватает 50 монет.'
      rumour: If you stop at the gilded teahouse <way>, look at the host from behind. // Будете в золочёной чайной <way> — поглядите на хозяина сзади.
      lie: The baths of the gilded teahouse <way> cure anything. // Ванны в золочёной чайной <way> лечат любую хворь.
      quest: A delicate loss // Деликатная пропажа
      goal: Quietly recover a seal and a pair of trousers left at the teahouse <way>. // Без огласки вернуть печать и штаны, оставленные в чайной <way>.
      pay: 40
      xp: 1
      heart: Room for honoured guests // Покой для почётных гостей
      heartText: The mats are warm and a little hairy. The host begs you not to drop any ash on them. // Циновки тёплые и слегка мохнатые. Хозяин умоляет не ронять на них пепел.
      foes: tanuki
      rating: 1
      treasure: '[trinkets]'
      coins: 70
    - name: The False Barrier // Самозваная застава
      sign: fort
      text: A pole across the path, and a list of tolls with three mistakes in it. // Жердь поперёк тропы и список пошлин с тремя ошибками.
      secret: A deserter and a ruined peasant set it up. With the takings they have mended the road and kept nine orphans. They would love to be made lawful. // Её поставили дезертир и разорённый крестьянин. На сборы они починили дорогу и кормят девятерых сирот. Оба мечтают, чтобы заставу узаконили.
      rumour: The barrier <way> is on no lord’s list. Yet the road there has never been better. // Заставы <way> нет ни в одном княжеском списке. Зато дорога там хороша как никогда.
      lie: 'Thirty cutthroats hold the barrier <way>. You can see their helmets over the fence. // На заставе <way> тридцать головорезов: шлемы так и торчат над забором.'
      quest: Unlawful tolls // Незаконные поборы
      goal: Put an end to the tolls at the barrier <way>, one way or another. // Так или иначе покончить с поборами на заставе <way>.
      pay: 50
      xp: 1
      days: 14
      heart: Guardhouse // Караулка
      heartText: Two men level their weapons. Behind them, children hold up helmets on sticks. // Двое выставили оружие. За их спинами дети держат шлемы на палках.
      foes: deserter, road-robber
      rating: 2
    - name: The Wrestler’s Pool // Борцовский омут
      sign: bridge
      on: plains fields forest hills swamp water
      text: A ring is trodden in the sand by a deep pool. Straw horseshoes hang on a willow. // У глубокого омута вытоптан круг. На иве развешаны соломенные конские сандалии.
      secret: 'A kappa wrestles all comers, and takes the losers’ horses. He began when the village stopped sending his yearly cucumber. Beaten or appeased, he sets bones: one serious wound becomes ordinary. // Каппа борется с каждым встречным и забирает у проигравших лошадей. Началось это, когда деревня перестала слать ему ежегодный огурец. Побеждённый или задобренный, он вправит кости: одна серьёзная рана станет обычной.'
      rumour: The kappa of the pool <way> is strong only while the dish on his head is full. // Каппа из омута <way> силён, только пока полно блюдце у него на темени.
      lie: The kappa of the pool <way> cannot bear the smell of cucumbers. // Каппа из омута <way> не выносит запаха огурцов.
      quest: The only horse // Единственная лошадь
      goal: Win a mare back from the kappa of the pool <way>. // Отбить кобылу у каппы из омута <way>.
      pay: 60
      xp: 1
      days: 14
      heart: The ring // Круг
      heartText: A green wrestler no bigger than a child stamps and throws salt. Horses graze on the bottom of the pool. // Зелёный борец ростом с ребёнка топает и бросает соль. На дне омута пасутся лошади.
      foes: kappa
      rating: 2
    - name: The Drunkard’s Field // Пропитое поле
      sign: grave
      on: plains fields swamp hills wasteland
      text: One paddy has gone to weeds. At dusk a voice asks for it back. // Одинокое рисовое поле заросло сорняком. В сумерках чей-то голос просит его вернуть.
      secret: An old man cleared it by hand, and his son drank it away. He will rest if the son, now a beggar in the nearest village, plants one row. Under the bank lies what he saved for a sober heir. // Старик поднял его своими руками, а сын пропил. Он успокоится, если сын, ныне нищий в ближайшей деревне, посадит хоть один ряд. Под межой лежит то, что он копил для трезвого наследника.
      rumour: The dead man in the field <way> harms nobody who comes with seedlings. // Мертвец на заброшенном поле <way> не трогает тех, кто пришёл с рассадой.
      lie: Salt the field <way>, and the dead man will leave. // Засыпь поле <way> солью, и мертвец уйдёт.
      quest: A bad bargain // Невыгодная покупка
      goal: The field <way> was bought cheap, and no labourer will enter it. Make it fit to plough. // Поле <way> куплено задёшево, но батраки туда не идут. Сделать так, чтобы его можно было пахать.
      pay: 50
      xp: 1
      heart: The paddy // Заливное поле
      heartText: The mud draws itself up into an old man with one eye. He peers at each face in turn. // Грязь собирается в одноглазого старика. Он по очереди вглядывается в каждое лицо.
      foes: mud-farmer
      rating: 2
      treasure: '[trinkets]'
      coins: 120
    - name: The Howling Hollow // Воющий лог
      sign: cave
      text: One wolf howls here day and night, hoarsely, on a single note. // День и ночь здесь сипло, на одной ноте воет волк.
      secret: A hairpin is stuck in its throat. Draw it out (Agility 2), and the wolf guards the party’s camps for a month. It came from the body of a girl, whom her betrothed, the miller, stabbed and left here. // У него в горле застряла шпилька. Если вынуть (Ловкость 2), волк месяц будет стеречь стоянки отряда. Шпилька — с тела девушки, которую зарезал и бросил здесь её жених, мельник.
      rumour: The wolf in the hollow <way> comes up to people with its jaws open, and does not bite. // Волк из лога <way> подходит к людям с разинутой пастью, а не кусает.
      lie: The wolf in the hollow <way> killed the miller’s bride. The miller saw it himself. // Волк из лога <way> задрал невесту мельника. Мельник сам видел.
      quest: The miller’s bride // Невеста мельника
      goal: Learn how a girl died in the hollow <way>, and bring back what is left of her. // Узнать, как погибла девушка в логу <way>, и принести останки.
      pay: 60
      xp: 1
      days: 10
      heart: The den // Логово
      heartText: A starved wolf staggers toward you, drooling blood. Behind it lies a sleeve, slit by a knife. // Навстречу, шатаясь, идёт отощавший волк, из пасти капает кровь. За ним лежит рукав, распоротый ножом.
      foes: wolf
      rating: 2
      treasure: '[trinkets]'
    - name: The Spry Old Woman’s House // Дом бойкой старухи
      sign: ruins
      text: A lone house. Its mistress is ninety, and has lately taken to raw fish and walking on the roof. // Дом на отшибе. Хозяйке девяносто, и с недавних пор она ест сырую рыбу и гуляет по крыше.
      secret: She died in the winter. Her cat works the body so that her blind husband will not be left alone. It robs travellers to feed him, and would stop if he were cared for. // Она умерла зимой. Её телом правит кошка, чтобы не остался один слепой муж. Ради него кошка грабит прохожих и перестанет, если о нём позаботятся.
      rumour: The old woman in the lone house <way> buys lamp oil by the jar, and never lights a lamp. // Старуха из дома на отшибе <way> берёт ламповое масло кувшинами, а огня не зажигает.
      lie: The old woman in the lone house <way> has found the elixir of youth. // Старуха из дома на отшибе <way> нашла эликсир молодости.
      quest: Call on an aunt // Проведать тётушку
      goal: An aunt in the lone house <way> has signed her last letter with a paw. Find out why. // Тётушка из дома на отшибе <way> подписала последнее письмо лапой. Выяснить, в чём дело.
      pay: 90
      xp: 2
      days: 10
      heart: Back room // Задняя комната
      heartText: The old woman is feeding a blind man with a spoon. On the beam above her, a huge cat moves its paws. // Старуха кормит с ложки слепого старика. На балке над ней перебирает лапами огромная кошка.
      foes: corpse-cat
      rating: 3
    - name: The Bridge of Ninety-nine Swords // Мост девяноста девяти мечей
      sign: bridge
      faction: five-gates
      text: The only bridge over a ravine. Its railing is made of swords. // Единственный мост через овраг. Перила набраны из мечей.
      secret: 'A disciple may not go home until he has taken a hundred. He has been here three years, and is afraid to win: he has married here, and the School forbids it. He needs an honourable way to lose. // Ученику нельзя вернуться в Школу, пока он не отнимет сто мечей. Он стоит здесь три года и боится победить: успел жениться, а Школа этого не дозволяет. Ему нужен достойный способ проиграть.'
      rumour: The fighter on the bridge <way> has needed just one more sword for a year now. He seems in no hurry. // Бойцу на мосту <way> уже год не хватает одного меча. И он как будто не торопится.
      lie: The fighter on the bridge <way> kills all whom he beats. // Боец на мосту <way> убивает всех, кого одолеет.
      quest: The forty-first sword // Сорок первый меч
      goal: Get a family sword back from the railing of the bridge <way>. // Вернуть фамильный меч из перил моста <way>.
      pay: 80
      xp: 2
      heart: Mid-bridge // Середина моста
      heartText: A young man bars the way, and eyes your weapons unhappily. A lunch box stands at his feet. // Молодой человек загораживает дорогу и с тоской глядит на ваше оружие. У его ног узелок с домашним обедом.
      foes: disciple
      rating: 3
      treasure: '[arms]'
    - name: The Cedar of Lost Children // Кедр пропавших детей
      sign: tower
      on: forest hills mountains
      text: From the top of a giant cedar come the clack of wooden swords and a child’s laugh. // С вершины исполинского кедра слышны стук деревянных мечей и детский смех.
      secret: A tengu took a boy who was beaten at home, and is teaching him to fence. He gives him up to whoever wins a duel on the boughs (Agility 2 to climb). The boy does not want to go. // Тэнгу унёс мальчика, которого били дома, и учит его фехтовать. Он отдаст его тому, кто победит в поединке на ветвях (влезть — Ловкость 2). Мальчик возвращаться не хочет.
      rumour: The tengu of the cedar <way> takes only those children who cry at night. // Тэнгу с большого кедра <way> уносит только тех детей, что плачут по ночам.
      lie: The tengu of the cedar <way> feeds children to its chicks. // Тэнгу с большого кедра <way> скармливает детей птенцам.
      quest: Spirited away // Унесённый
      goal: Bring the cooper’s son down from the cedar <way>. // Снять сына бондаря с большого кедра <way>.
      pay: 90
      xp: 2
      days: 14
      heart: The crown // Крона
      heartText: A boy balances on a twig with his eyes shut. His beaked teacher asks you not to distract him. // Мальчик, зажмурясь, стоит на тонкой ветке. Клювастый наставник просит его не отвлекать.
      foes: crow-tengu
      rating: 3
    - name: The Last Picket // Последний дозор
      sign: camp
      text: A rotted camp curtain, and a watch fire that has not gone out in sixty years. // Истлевший походный полог и сторожевой костёр, который не гаснет шестьдесят лет.
      secret: A samurai was told to hold this spot until relieved. Anyone who gives the password, “Plum”, relieves him, but is then bound to the post until the next dawn, when the enemy’s ghosts come to surrender. // Самураю велели держать это место до смены. Сменить его может любой, кто назовёт пароль «Слива», но тогда придётся достоять до зари, когда явятся сдаваться призраки врагов.
      rumour: 'The dead sentry <way> asks for a password. Grandfather said it was whatever blooms first. // Мёртвый часовой <way> спрашивает пароль. Дед говорил: это то, что зацветает первым.'
      lie: Tell the dead sentry <way> that his side lost, and he will crumble. // Скажи мёртвому часовому <way>, что его войско разбито, и он рассыплется.
      quest: Relieve grandfather // Сменить деда
      goal: Bring an ancestor’s armour home from the old picket <way>. // Привезти домой доспех предка из старого дозора <way>.
      pay: 120
      xp: 2
      heart: The post // Пост
      heartText: A suit of armour rises from a camp stool. A withered sprig of plum is tied to its blade. “Password?” // С походного стула встаёт доспех. К древку привязана сухая ветка сливы. «Пароль?»
      foes: empty-armour
      rating: 4
    - name: The Debtors’ Camp // Стан должников
      sign: camp
      faction: carriers
      text: Huts of blue cloth, cut from carriers’ coats. Stolen bales lie about unopened. // Шалаши из синих курток носильщиков. Вокруг валяются краденые тюки, даже не вскрытые.
      secret: 'Runaway porters rob only the House’s trains. They are looking for the chest with their contracts, and one of the two has already been promised his own for betraying the other. // Беглые носильщики грабят только обозы Дома: ищут ларец со своими договорами. Одному из двоих уже обещали вольную, если он выдаст другого.'
      rumour: 'The robbers <way> leave the silk and the money. They take only papers. // Завелись <way> грабители: не берут ни шёлка, ни денег, одни бумаги.'
      lie: The robbers in blue <way> take no prisoners. // Грабители в синем, что засели <way>, живых не оставляют.
      quest: A parcel astray // Пропавшая посылка
      goal: Find a parcel of medicine among the bales in the robbers’ camp <way>. // Отыскать посылку с лекарством среди тюков в стане грабителей <way>.
      pay: 130
      xp: 2
      days: 14
      heart: The fire // Костёр
      heartText: Two men with bows are sorting papers. Neither can read. // Двое с луками перебирают бумаги. Читать не умеет ни один.
      foes: poacher x2
      rating: 4
    - name: The Hospitable Hut // Гостеприимная хижина
      sign: ruins
      on: forest hills mountains wasteland swamp
      text: A light in a window, just when you need one. It smells of stew. // Огонёк в окне, как раз когда он нужен. Пахнет похлёбкой.
      secret: She was carried here to die in a hungry year. She feeds her guests well, and eats only those who look in the back room. Her son, a village elder now, could end it by carrying her home. // В голодный год её отнесли сюда умирать. Гостей она кормит досыта, а ест лишь тех, кто заглянет в чулан. Её сын, ныне староста, может всё прекратить, если на спине отнесёт её домой.
      rumour: You can sleep safely in the old woman’s hut <way>. Just do not look in the back room. // В хижине у старухи <way> ночевать можно. Только в чулан не заглядывайте.
      lie: The old woman <way> keeps gold in her back room, and sleeps like a log. // У старухи <way> в чулане золото, а спит она как убитая.
      quest: An old debt // Старый долг
      goal: Take a warm robe to the hut <way>, and say that it is from her son. He dares not go. // Отнести старухе из хижины <way> тёплый халат и сказать, что от сына. Сам он идти не смеет.
      pay: 180
      xp: 3
      heart: The hearth // Очаг
      heartText: An old woman is going out for firewood. “Make yourselves at home. Only do not open that door.” // Старушка собирается за хворостом. «Будьте как дома. Только вон ту дверь не открывайте».
      foes: mountain-hag
      rating: 5
    - name: The Scorched Rut // Горелая колея
      sign: rift
      faction: seal-office
      text: A single rut, baked hard as tile, runs in a great circle. A torn seal flaps on a post. // Одинокая колея, спёкшаяся в черепицу, идёт огромным кругом. На столбе треплется рваная печать.
      secret: A cruel magistrate rolls here for his sins, and the circle widens nightly toward the houses. The seal was drawn in clay, not cinnabar. A true one (Intellect 3) holds him; a pardon from one of his victims frees him. // Здесь катается за грехи жестокий судья, и с каждой ночью круг всё ближе к жилью. Печать была написана глиной вместо киновари. Настоящая (Интеллект 3) его удержит, а прощение любой из жертв — отпустит.
      rumour: There is a rut <way> where a burning wheel rolls by night. Look at the ground, and it will not see you. // Есть <way> колея, по которой ночами катается огненное колесо. Смотри в землю, и оно тебя не заметит.
      lie: The wheel <way> is safely sealed. The Office inspected it this spring. // Колесо <way> надёжно запечатано, Палата весной проверяла.
      quest: The widening circle // Круг всё шире
      goal: Stop the burning wheel <way> before it reaches the barns. // Остановить огненное колесо <way>, пока оно не докатилось до амбаров.
      pay: 180
      xp: 3
      days: 14
      heart: Inside the circle // Внутри круга
      heartText: A rumble, a glare, and a voice reading out sentences. Things dropped by the condemned lie all about. // Грохот, зарево и голос, читающий приговоры. Повсюду валяются пожитки осуждённых.
      foes: fire-wheel
      rating: 5
    - name: The Garden of Challengers // Сад соперников
      sign: temple
      text: A neat hut among forty neat graves. A forty-first has been dug. // Опрятная хижина среди сорока опрятных могил. Сорок первая уже вырыта.
      secret: The master is going blind, and dug the last grave for himself. He forces a duel on all who come armed, hoping to lose. He would rather have a pupil, but nobody has ever asked. // Мастер слепнет и последнюю могилу вырыл себе. Он навязывает поединок всякому, кто пришёл с оружием, в надежде проиграть. Ученику он был бы рад больше, но никто ни разу не попросился.
      rumour: The swordsman among the graves <way> gives tea to those who come unarmed. Lately he misses the cup. // Мечник, что живёт среди могил <way>, безоружных поит чаем. В последнее время льёт мимо чашки.
      lie: The swordsman among the graves <way> is too old to lift a blade. // Мечник, что живёт среди могил <way>, одряхлел и меча уже не поднимет.
      quest: The forty-first // Сорок первый
      goal: A young fool has gone to challenge the master <way>. See that he comes back. // Юный дурак отправился вызывать мастера, живущего <way>. Проследить, чтобы он вернулся.
      pay: 300
      xp: 4
      heart: Raked sand // Песчаная площадка
      heartText: A small man lays down his rake, and bows a little to one side of you. // Маленький человек откладывает грабли и кланяется чуть мимо вас.
      foes: sword-master
      rating: 7
    - name: The Field of the Uncounted // Поле несосчитанных
      sign: grave
      text: Nothing grows here, and there is not one bone, though a thousand people died on this spot. // Здесь ничего не растёт и нет ни единой кости, хотя на этом месте умерла тысяча человек.
      secret: They were turned away from a town in the famine, and struck from the books. At midnight they rise as one. Their names are on wooden tags in the ditch (Perception 2). Reading them all takes until dawn, and lays it to rest. // В голод их не пустили в город, а потом вымарали из книг. В полночь они встают как один. Их имена — на деревянных бирках во рву (Восприятие 2). Если читать их до самой зари, скелет упокоится.
      rumour: 'The giant of the bare field <way> stops when it hears a name. It listens for its own. // Великан с голого поля <way> замирает, услышав чьё-нибудь имя: ждёт своего.'
      lie: Nobody ever died on the bare field <way>. It is in the records. // На голом поле <way> никто никогда не умирал. Так и в книгах записано.
      quest: A thousand names // Тысяча имён
      goal: Give rest to the dead of the bare field <way>. One of them is family. // Упокоить мертвецов голого поля <way>. Среди них есть родня.
      pay: 500
      xp: 5
      days: 30
      heart: Midnight // Полночь
      heartText: Your ears ring. A skull the size of a barn bends down between you and the stars. // Звенит в ушах. Звёзды заслоняет склонённый череп величиной с амбар.
      foes: famine-bones
      rating: 9
    - name: The Dry Waterfall // Сухой водопад
      sign: cave
      faction: night-market
      text: A cliff polished by water, and not a drop on it. Thunder mutters behind the rock. // Утёс отполирован водой, но на нём ни капли. За скалой ворчит гром.
      secret: The dragon lost its pearl at cards to the Night Market, and cannot make gentle rain without it, only floods. It is too proud to say so. The Market asks a year of life from each of seven people. // Дракон проиграл Ночному торгу свою жемчужину, а без неё не умеет делать тихий дождь, только потоп. Признаться ему не даёт гордость. Торг просит за неё по году жизни с семерых.
      rumour: The dragon of the waterfall <way> hides its left paw. It used to hold a pearl. // Дракон у водопада <way> прячет левую лапу. Раньше он держал в ней жемчужину.
      lie: The dragon of the waterfall <way> holds back the rain because it wants a maiden. // Дракон у водопада <way> не даёт дождя, потому что требует девушку.
      quest: Rain by harvest // Дождь до жатвы
      goal: Get rain from the dragon <way>, before the elders cast lots among the girls. // Добиться дождя от дракона <way>, пока старики не бросили жребий среди девушек.
      pay: 700
      xp: 6
      days: 20
      heart: Behind the fall // За водопадом
      heartText: Blue coils fill the cave. A voice asks, with terrible courtesy, who has come to complain now. // Пещеру заполняют синие кольца. Голос с жуткой учтивостью спрашивает, кто ещё пришёл жаловаться.
      foes: rain-dragon
      rating: 10
    - name: The Miser’s Halt // Привал скупца
      sign: camp
      text: A good spot for a meal, strewn with lunch boxes that were dropped in a hurry. // Удобное место для обеда. Повсюду коробочки с едой, брошенные впопыхах.
      secret: A merchant starved here on a sack of coins, sooner than pay for a rice ball. He snatches food, and cannot swallow it. He is freed if he buys a meal at a fair price, and he haggles (Charisma 2). // Здесь на мешке с деньгами умер купец, пожалевший монету на рисовый колобок. Он выхватывает еду, а проглотить не может. Освободится он, если купит обед по честной цене, но торгуется отчаянно (Харизма 2).
      rumour: The ghost at the halt <way> always asks what your lunch cost, and then weeps. // Призрак на привале <way> сперва спрашивает, почём брали обед, а потом плачет.
      lie: The ghost at the halt <way> eats people, and starts with the fat ones. // Призрак на привале <way> ест людей и начинает с толстых.
      quest: Uncle’s legacy // Дядюшкино наследство
      goal: Get a dead uncle off his sack at the halt <way>. // Снять покойного дядюшку с мешка на привале <way>.
      pay: 40
      xp: 1
      days: 14
      heart: The flat stone // Плоский камень
      heartText: A swollen shape sits on a sack, flicking an abacus. It sniffs at your packs. // На мешке сидит раздутая тень и щёлкает на счётах. Она принюхивается к вашей поклаже.
      foes: hungry-ghost
      rating: 1
      treasure: '[trinkets]'
      coins: 60
    - name: The Sulking Shelter // Навес с норовом
      sign: ruins
      text: A wayside shelter. Everyone who rests in it comes out wet and bruised. // Придорожный навес. Всякий, кто под ним отдохнёт, выходит мокрым и в синяках.
      secret: An umbrella was left here with the words “I shall be right back”, and takes it out on everyone. Its owner was arrested that day. She is free now, old, and lives in the nearest village. // Здесь оставили зонт со словами «я сейчас вернусь», и он вымещает обиду на прохожих. Хозяйку в тот день арестовали. Теперь она на свободе, состарилась и живёт в ближайшей деревне.
      rumour: The umbrella in the shelter <way> never kicks women in blue. It only looks into their faces. // Зонт под навесом <way> не пинает женщин в синем, только заглядывает им в лицо.
      lie: The shelter <way> is haunted by a one-legged murderer. // Под навесом <way> бродит призрак одноногого душегуба.
      quest: The letter in the handle // Письмо в рукояти
      goal: An umbrella in the shelter <way> has a letter in its handle that would clear an old woman’s name. Fetch it. // В рукояти зонта под навесом <way> спрятано письмо, которое вернёт одной старухе доброе имя. Добыть его.
      pay: 30
      xp: 1
      heart: Under the roof // Под крышей
      heartText: Something hops eagerly out of the corner, sees who you are not, and sticks out its tongue. // Из угла что-то радостно скачет навстречу, понимает, что обозналось, и высовывает язык.
      foes: old-umbrella
      rating: 1
      treasure: '[trinkets]'
    - name: The Mother’s Grave // Материнская могила
      sign: grave
      text: A blue light leaves a fresh grave each night, and comes back with a sweet. // Каждую ночь со свежей могилы улетает синий огонёк и возвращается с леденцом.
      secret: A woman was buried with child, and the child was born alive. She buys it sweets with her six grave coins, and tonight spends the last. She burns anyone with a spade, until they promise aloud to raise it. // Женщину похоронили беременной, и ребёнок родился живым. Она покупает ему сласти на шесть погребальных монет, и сегодня уйдёт последняя. Всякого, кто возьмётся за заступ, она жжёт, пока тот вслух не пообещает вырастить дитя.
      rumour: A pale woman buys one sweet each night, and goes off to the graves <way>. Her coins smell of earth. // Бледная женщина каждую ночь покупает один леденец и уходит к могилам <way>. Монеты её пахнут землёй.
      lie: The crying from the grave <way> is a fox’s lure. Stop your ears and walk on. // Плач из могилы <way> — лисья приманка. Заткни уши и иди мимо.
      quest: Crying underground // Плач из-под земли
      goal: Find out who is crying in the fresh grave <way>. // Узнать, кто плачет в свежей могиле <way>.
      pay: 40
      xp: 1
      days: 10
      heart: The mound // Холмик
      heartText: A flame spreads itself over the earth like a hen. Under it something whimpers. // Пламя распласталось по земле, как наседка. Под ним кто-то хнычет.
      foes: ghost-fire
      rating: 1
      treasure: '[ofuda]'
    - name: The Castle of One // Крепость одного бойца
      sign: tower
      text: A watchtower bristling with stakes. Its banner is a shirt. // Сторожевая вышка ощетинилась кольями. Вместо знамени рубаха.
      secret: 'A spearman fled a battle nine years ago, and has been fighting off arrest ever since. Nobody is looking for him: he was listed as a fallen hero, and his mother lives on the pension. If he comes home, she loses it. // Девять лет назад копейщик бежал с поля боя и с тех пор отбивается от ареста. Никто его не ищет: он числится павшим героем, и мать живёт на пособие. Если он вернётся, пособие отнимут.'
      rumour: The madman in the tower <way> is the very image of our late hero. // Сумасшедший с вышки <way> — вылитый наш покойный герой.
      lie: The tower <way> guards the pay chest of a whole army. // На вышке <way> стерегут казну целого войска.
      quest: Turnips by night // Кто ворует репу
      goal: Stop the man from the tower <way> raiding the gardens. // Отвадить от огородов человека с вышки <way>.
      pay: 50
      xp: 1
      days: 14
      heart: The platform // Площадка
      heartText: A bearded man shouts orders to a garrison, and answers them in different voices. // Бородач отдаёт приказы гарнизону и сам отвечает на разные голоса.
      foes: deserter
      rating: 1
      treasure: '[arms]'
