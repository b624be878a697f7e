landmarks:
  name: Landmarks // Приметные места
  for: landmarks
  rows:
    - name: The Helmet Tree // Дерево шлемов
      on: plains fields forest
      sign: grave
      text: Hundreds of helmets hang on an oak. <person> oils them against the rust. // На дубе висят сотни шлемов. <person> смазывает их от ржавчины.
      secret: A helmet rings when its owner’s killer passes below. One rings for the headman of the nearest village, who wants the tree felled. // Шлем звенит, когда под ним проходит убийца хозяина. Один звенит над старостой ближайшей деревни, и тот хлопочет, чтобы дуб срубили.
      dweller: keeper of the tree {f} // хранительница дерева {ж}
      dwellerSecret: Never walks under the lowest bough. // Никогда не проходит под нижней веткой.
      attitude: wary
      rumour: No murderer can pass the oak <way> in silence. // Мимо дуба <way> убийце тихо не пройти.

    - name: The Dead Letter Post // Почта до востребования
      sign: tower
      text: A post house is stuffed to the rafters with letters to the fallen. <person> is answering them. // Почтовая станция до стропил набита письмами к павшим. <person> на них отвечает.
      secret: Three hundred families believe that their men are alive. One mother has set out to visit, and arrives tomorrow. // Триста семей уверены, что их мужчины живы. Одна мать собралась навестить сына и будет здесь завтра.
      dweller: postmaster {m} // станционный смотритель {м}
      dwellerSecret: 'Will beg the youngest hero to be her son for an hour. She is nearly blind. // Будет умолять младшего из героев час побыть её сыном: она почти слепа.'
      attitude: friendly
      rumour: My husband never knew his letters, and now he writes so well. It all comes through the post house <way>. // Муж и букв-то не знал, а теперь так складно пишет. Всё через станцию <way>.

    - name: The Half Bridge // Полмоста
      sign: bridge
      text: A stone bridge stops in the middle of a gorge. The cart ruts go right to the edge. // Каменный мост обрывается над серединой ущелья. Колея доходит до самого края.
      secret: The other half is there for anyone whose eyes are shut. It saves four hours. Whoever peeps falls, for 15 damage, among the goods of others who did. // Вторая половина есть для того, кто идёт зажмурившись. Это сберегает четыре часа. Кто подглядит, упадёт (15 урона) на поклажу таких же любопытных.
      rumour: A blind carter takes the broken bridge <way> every day, and doesn’t know what the fuss is. // Слепой возчик каждый день ездит по рухнувшему мосту <way> и не понимает, чего все ахают.
      lie: The bridge <way> is whole, only invisible. Look straight ahead and ride. // Мост <way> целый, просто невидимый. Гляди вперёд и скачи смело.

    - name: The Buried Bell // Зарытый колокол
      sign: temple
      text: The crown of a great bell sticks out of the ground. The grass about it is greener than any for miles. // Из земли торчат уши большого колокола. Трава вокруг зеленее, чем где-либо в округе.
      secret: Where it lies, it keeps one field free of blight, and six families live off that. Hung and rung, it would put a whole horde to flight, once, and crack. // Лёжа в земле, он бережёт от порчи одно поле, с которого кормятся шесть семей. Если его поднять и ударить, он один раз обратит в бегство целую орду и треснет.
      rumour: No demon will set foot on the field <way>. There’s a bell under it. // На поле <way> демоны ни ногой. Там колокол зарыт.
      quest: A bell for the wall // Колокол на стену
      goal: Bring the bell that is buried <way>, by fair means if possible. // Привезти колокол, зарытый <way>, по возможности миром.
      pay: 120
      xp: 15
      days: 14

    - name: The Last Duel // Недоигранный поединок
      sign: grave
      text: A knight and a demon stand with their blades an inch from each other’s throats. Birds have nested on both. // Рыцарь и демон застыли, не донеся клинки до горла друг друга на вершок. На обоих гнёзда.
      secret: They move a hair’s breadth a year, and the demon is ahead. Any touch sets time going. A shield held in the right place saves the knight, who knows a forgotten way to the Rift. // За год они сдвигаются на волос, и демон успевает первым. Любое касание запустит время. Вовремя подставленный щит спасёт рыцаря, а тот знает забытую тропу к Разлому.
      rumour: When my grandfather measured, the swords of those two <way> were a palm farther off. // Когда дед мерил, мечи у тех двоих <way> были на ладонь дальше.

    - name: The Honest Spring // Честный ключ
      sign: cave
      faction: lantern
      text: A spring under a padlocked lid. <person> sells its water by the spoonful. // Родник под крышкой с замком. <person> отпускает воду ложками.
      secret: Whoever drinks cannot lie for an hour. The Order uses it at trials; it ran dry last year, and is topped up from a ditch. People confess just the same. // Кто выпьет, час не может лгать. Орден поит этой водой подсудимых. Год назад ключ иссяк, и его доливают из канавы, но сознаются по-прежнему все.
      dweller: keeper of the spring {m} // ключарь {м}
      dwellerSecret: Has one flask of the true water left, and wants to see a certain judge drink it. // Сберёг флягу настоящей воды и мечтает напоить ею одного судью.
      attitude: wary
      rumour: My brother-in-law drank at the spring <way>, and swore that he was sober. Something’s wrong with it. // Свояк хлебнул из ключа <way> и побожился, что трезвый. Испортился ключ.
      lie: Nobody was ever wrongly convicted on the water from the spring <way>. // По воде из ключа <way> ещё никого зря не осудили.

    - name: The Truce Bathhouse // Мировая баня
      sign: camp
      text: A bathhouse by a hot spring. Swords hang on one row of pegs, and things with barbs on another. // Баня у горячего источника. На одних гвоздях висят мечи, на других что-то с шипами.
      secret: Men and demons steam here on alternate days, and on the seventh together. An hour on the benches ends fatigue, and gives away one of the enemy’s plans, and one of your own. // Люди и демоны парятся здесь через день, а по субботам вместе. За час на полке проходит усталость, узнаётся один вражеский замысел и выбалтывается один свой.
      dweller: bath keeper {f} // банщица {ж}
      dwellerSecret: An officer has offered her a fortune to bar the door next time. // Один сотник сулит ей состояние, если в субботу она подопрёт дверь.
      attitude: friendly
      rumour: In the bathhouse <way>, don’t look at who is scrubbing your back. // В бане <way> не оглядывайся, кто тебе спину трёт.

    - name: The Upside-down Village // Опрокинутая деревня
      sign: rift
      text: A village hangs roofs downward, a bowshot overhead. A basket dangles from it on a string. // На высоте полёта стрелы крышами вниз висит деревня. Оттуда на верёвке тянется корзина.
      secret: Its people are well, but lack salt and brides. They see three hexes around, and trade news. Anyone who climbs past the middle of the rope falls their way. // Живут там неплохо, не хватает только соли и невест. Видят на три гекса вокруг и торгуют новостями. Кто долезет до середины верёвки, дальше падает уже в их сторону.
      rumour: Put salt in the basket <way>, and they’ll tell you from above who is on the roads. // Положи соли в корзину <way>, и сверху расскажут, кто где едет.
      quest: A bride for the sky // Невеста на небо
      goal: Get a bride, her chest and her cow to the hanging village <way>. // Доставить невесту, сундук и корову в висячую деревню <way>.
      pay: 70
      xp: 20
      days: 7

    - name: The Field of Swords // Поле мечей
      sign: grave
      text: A thousand swords are stuck in the ground in ranks. Not one has rusted. // В землю рядами воткнута тысяча мечей. Ни один не заржавел.
      secret: Any may be drawn, and gives +2 to hit; its owner then asks in dreams for one unfinished errand. If that is not done in a month, the sword breaks at the worst moment. // Любой можно взять, он даёт +2 к атаке. Но хозяин начнёт сниться и просить об одном недоделанном деле. Не исполнишь за месяц — меч сломается в худшую минуту.
      rumour: He took a sword from the field <way>, and went off to mend some stranger’s roof. // Взял он меч с поля <way> — и уехал чинить крышу какой-то чужой старухе.
      lie: The swords <way> belong to nobody. Take an armful, and sell them. // Мечи <way> ничьи. Набирай охапку и вези на торг.

    - name: The Stylite’s Pillar // Столп
      sign: tower
      text: <person> has stood on a column for eleven years. Pilgrims send up bread and questions. // <person> одиннадцатый год стоит на колонне. Паломники поднимают наверх хлеб и вопросы.
      secret: He climbed it to escape a hound, and the pilgrims took the ladder for relics. His prophecies are just a good view, but three villages would flee if he left. // Он залез туда от собаки, а лестницу паломники растащили на реликвии. Пророчит он потому, что сверху далеко видно. Но если он слезет, разбегутся три деревни.
      dweller: holy man {m} // столпник {м}
      dwellerSecret: 'Whispers an offer: the place of a buried strongbox, for a ladder and a stand-in. // Шёпотом предлагает: место, где зарыта кубышка, в обмен на лестницу и сменщика.'
      attitude: friendly
      rumour: The saint <way> foretells every raid, but only in clear weather. // Святой <way> предсказывает любой набег, но только в ясную погоду.

    - name: The Pawned Cannon // Заложенная пушка
      sign: fort
      faction: unpaid
      text: A huge bombard stands on a mound, with washing on its barrel. // На бугре стоит огромная бомбарда. На стволе сушится бельё.
      secret: There is powder for one shot, at anything within two hexes; it takes 5 off the rating of a fight. Two feuding villages are each saving up the 150 coins. // Пороху осталось на один выстрел по любой цели в двух гексах, он снимет 5 БР. Две враждующие деревни наперегонки копят нужные 150 монет.
      dweller: master gunner {f} // пушкарка {ж}
      dwellerSecret: Would take half as much to fire at something that deserves it. // Возьмёт вдвое меньше, если цель того заслуживает.
      rumour: The gunners <way> are selling their last shot. The neighbours have been asking the price. // Пушкари <way> продают последний выстрел. Соседи уже приценивались.
      quest: Damp powder // Сырой порох
      goal: See to it that the gun <way> is never fired at this village. // Устроить так, чтобы пушка <way> не выстрелила по нашему селению.
      pay: 80
      xp: 20
      days: 10

    - name: The Children’s Fort // Ребячья застава
      sign: fort
      text: A real outpost, in good order. The sentries’ helmets come down to their chins. // Настоящая застава в полном порядке. Шлемы часовым по подбородок.
      secret: The garrison died in the winter. Its children send the reports and draw the rations, to keep out of the orphanage. An inspector is coming, and so is a raid. // Гарнизон погиб зимой. Его дети шлют донесения и получают паёк, чтобы не попасть в приют. Сюда едет проверка, а следом идёт набег.
      dweller: commandant, aged twelve {f} // двенадцатилетний комендант {ж}
      dwellerSecret: Wants very much to be relieved, but only by a proper order. // Очень хочет, чтобы её сменили, но только настоящим приказом.
      attitude: wary
      rumour: The outpost <way> has stopped ordering vodka, and asks for more honey. // Застава <way> перестала выписывать водку и просит побольше мёду.
      quest: Rations for the outpost // Паёк для заставы
      goal: Deliver a cartload at the outpost <way>, and have the commandant sign for it in person. // Отвезти подводу на заставу <way> и взять расписку лично у коменданта.
      pay: 40
      xp: 15
      days: 6

    - name: The Fallen Gauntlet // Упавшая рукавица
      sign: ruins
      text: An iron hand the size of a church lies palm upward. Shepherds pen their sheep in it. // Ладонью вверх лежит железная рука величиной с церковь. Пастухи загоняют в неё овец.
      secret: It closes over sleepers when danger is near, so a rest here is never broken. It opens when the danger has gone, which once took nine days. // При опасности она смыкается над спящими, так что отдых здесь не прервут. Разжимается, когда опасность уйдёт. Однажды ждали девять дней.
      rumour: There’s no safer bed than the iron hand <way>. Only take plenty of food. // Нет ночлега надёжнее железной руки <way>. Только еды бери с запасом.
      lie: The hand <way> crushes whoever sleeps in it. Camp well away. // Рука <way> давит всех, кто в ней уснёт. Ночуйте подальше.

    - name: The Tomorrow Pond // Завтрашний пруд
      sign: rift
      text: It is raining in the pond, though the sky is clear. // В пруду идёт дождь, хотя небо ясное.
      secret: It mirrors tomorrow. Whoever looks sees their own wounds to come, and may roll one die again within a day. One of the party has no reflection; that only means that they will be elsewhere, but nobody here knows it. // Он отражает завтрашний день. Кто заглянет, увидит свои будущие раны и в течение суток может перебросить один бросок. Один из отряда не отражается. Это значит лишь, что завтра он будет далеко, но местные уверены в худшем.
      rumour: We look in the pond <way> before we mow. It’s never wrong about rain. // Перед покосом мы ходим глядеть в пруд <way>. С дождём он ещё не ошибался.
      lie: Whoever has no reflection in the pond <way> will be dead by morning. // Кто не отразился в пруду <way>, тот не доживёт до утра.

    - name: The Salt Wives // Соляные бабы
      sign: grave
      faction: salters
      text: Thirty pillars of salt stand looking back towards a burnt town. The Company’s men are measuring them. // Тридцать соляных столбов стоят, оглянувшись на сгоревший город. Люди Компании их обмеряют.
      secret: They are refugees, and each revives if called by name. The parish book is in the ruins. Sawing begins in three days. // Это беженки, и каждая оживёт, если окликнуть её по имени. Приходская книга лежит в развалинах. Пилить начнут через три дня.
      rumour: An old man called to one of the pillars <way>, and went home with a young wife. // Один старик окликнул столб <way> и вернулся домой с молодой женой.
      quest: Thirty names // Тридцать имён
      goal: Keep the pillars <way> from the saw until their names are found. // Уберечь столбы <way> от пилы, пока не найдутся имена.
      pay: 60
      xp: 30
      days: 8

    - name: The Demon in the Stocks // Бес в колодках
      sign: camp
      text: At a crossroads, a small grey demon sits in the stocks. He wishes you good day. // На перекрёстке сидит в колодках седенький бес. Он вежливо здоровается.
      secret: 'He was given a hundred years, and they ended last week; the court that could free him is long gone. He knows the weakness of every demon nearby. Freed, he keeps his word and then resumes his trade, which is souring milk. // Ему дали сто лет, и на той неделе срок вышел, а суда, который мог бы его отпустить, давно нет. Он знает слабость каждого демона в округе. На воле сдержит слово и вернётся к своему ремеслу: сквашивать молоко.'
      rumour: Ask the devil at the crossroads <way>. He has seen everyone who passed in a hundred years. // Спроси беса на перекрёстке <way>. Он сто лет видит всех, кто проезжает.
      lie: The one in the stocks <way> is a prince of the Rift. Let him out, and the world ends. // В колодках <way> сидит князь Разлома. Выпустишь — конец света.

    - name: The Orchard of the Fallen // Поминальный сад
      sign: grave
      on: plains fields forest hills
      text: Apple trees stand in battle order, with a name on each. They bear all the year. // Яблони стоят боевым порядком, на каждой имя. Плодоносят круглый год.
      secret: 'An apple gives one skill of the soldier beneath it, at 5, for a day. The tree of the regiment’s famous hero bears nothing, since he is alive and sweeps the paths. // Яблоко на день даёт один навык лежащего под ним солдата (5 ур.). Дерево прославленного героя полка бесплодно: он жив и метёт здесь дорожки.'
      dweller: gardener {m} // садовник {м}
      dwellerSecret: Ran away before the charge that he is famous for leading. // Сбежал перед той самой атакой, которую, как считается, возглавил.
      rumour: My boy ate an apple in the orchard <way>, and shod a horse. He is six. // Мой малец съел яблоко в саду <way> и подковал лошадь. Ему шесть лет.

    - name: The Wayside Cradle // Придорожная люлька
      sign: temple
      faction: comforters
      text: 'An empty cradle rocks under a little roof. A notice says “Leave here what you cannot carry.” // Под навесом качается пустая люлька. На дощечке: «Оставь здесь то, что не можешь нести».'
      secret: 'A memory that is told into it is gone, along with one curse or fear. Whoever rocks it hears the last one left: an officer’s, of opening a gate to the enemy. // Нашёптанное в неё воспоминание исчезает, а с ним одно проклятие или страх. Кто качнёт люльку, услышит последнее оставленное: как один сотник открыл ворота врагу.'
      rumour: The captain used to scream at night. He rode out to the cradle <way>, and sleeps like a baby. // Сотник раньше кричал по ночам. Побывал у люльки <way> — спит как младенец.

    - name: The Stranded Ship // Корабль на суше
      sign: ruins
      text: A three-masted ship lies far from any water. Her decks are scrubbed, and her anchor is out. // Вдали от всякой воды лежит трёхмачтовый корабль. Палуба надраена, якорь отдан.
      secret: 'A mage missed the sea with it. The return spell is still in the anchor: raise it, and the ship goes to her home port with all aboard, and leaves the district without its only armed men. // Чародей промахнулся им мимо моря. Обратное заклинание сидит в якоре: стоит его поднять, и корабль уйдёт в родной порт со всеми, кто на борту. А кроме матросов, округу защищать некому.'
      dweller: boatswain {m} // боцман {м}
      dwellerSecret: Knows about the anchor, but has a wife here and another there. // Про якорь знает, но у него жена и здесь, и там.
      attitude: friendly
      rumour: The sailors <way> would love to go home, but their boatswain won’t let them near the anchor. // Матросы <way> и рады бы домой, да боцман к якорю не подпускает.

    - name: The Cold Forge // Холодная кузня
      sign: mine
      text: The fire in this forge is black, and frost grows on the anvil. <person> works in mittens. // Огонь в горне чёрный, на наковальне иней. <person> работает в варежках.
      secret: 'It mends anything in an hour, enchantments and all. For fuel it takes a warm memory, which its owner must tell aloud and then loses. // Здесь за час чинят что угодно, вместе с чарами. Топят горн тёплым воспоминанием: заказчик рассказывает его вслух и забывает.'
      dweller: smith {f} // кузнечиха {ж}
      dwellerSecret: Has burned all of her own, and writes down the customers’ to read at night. // Свои сожгла все. Чужие записывает и читает на ночь.
      rumour: The smith <way> can mend even a magic sword, and takes no money. // В кузне <way> чинят даже зачарованные мечи, а денег не берут.

    - name: The Wandering Milestone // Бродячая верста
      sign: tower
      text: 'A striped post says “Rift, 40”. Behind it is a long row of holes. // На полосатом столбе написано: «До Разлома 40». За ним тянется длинный ряд ямок.'
      secret: The post keeps its distance from the Rift, and so moves as that grows. The holes show the pace to have doubled this year. The local lord has it dragged back every month, to keep up the price of land. // Столб держится от Разлома на одном расстоянии и отступает по мере того, как тот растёт. По ямкам видно, что в этом году вдвое быстрее. Здешний помещик каждый месяц оттаскивает его назад, чтобы земля не дешевела.
      rumour: The milepost <way> was in our cabbages on Monday. By Tuesday someone had carried it back. // Верстовой столб <way> в понедельник стоял у нас в капусте. А во вторник его кто-то отнёс обратно.
      lie: The Rift has stopped growing. The post <way> hasn’t moved for a year. // Разлом больше не растёт. Столб <way> уже год как на месте.
      quest: Count the holes // Сосчитать ямки
      goal: Measure how far the post <way> really moves in a night. // Измерить, сколько на самом деле проходит за ночь столб <way>.
      pay: 50
      xp: 15

    - name: The Horse Republic // Вольный табун
      sign: camp
      on: plains fields hills desert wasteland
      text: Two hundred riderless chargers graze in squadrons, with sentries posted. // Две сотни строевых коней пасутся поэскадронно, выставив часовых.
      secret: They carry anyone who takes off their old saddles and treats the sores, at twice the pace for a day. Army buyers are building a pen nearby, and pay 100 for help. // Того, кто снимет с них старые сёдла и залечит потёртости, они день повезут вдвое быстрее обычного. Рядом строят загон войсковые ремонтёры и сулят за помощь 100 монет.
      rumour: The horses <way> trampled a demon last week. In formation. // На той неделе кони <way> затоптали демона. Строем.

    - name: The Long Echo // Долгое эхо
      sign: cave
      on: hills mountains desert wasteland blight forest
      text: The rocks here are talking, in the voices of people who are nowhere to be seen. // Скалы здесь разговаривают голосами людей, которых нигде не видно.
      secret: The echo comes back after a year. At dusk it will repeat two officers fixing the price of a convoy, and one calls the other by name. He is on his way with drummers, to drown it out. // Эхо возвращается через год. Сегодня на закате оно повторит, как два офицера сговаривались продать обоз, и один назовёт другого по имени. Тот уже едет сюда с барабанщиками.
      rumour: Shout something at the rocks <way>, and come back in a year to hear it. // Крикни что-нибудь в скалах <way>, а через год приходи слушать.
      quest: A year to the day // Ровно через год
      goal: Listen at the rocks <way>, where a convoy was lost a year ago. // Послушать эхо в скалах <way>, где год назад пропал обоз.
      pay: 90
      xp: 20
      days: 5

    - name: The Clean Acre // Чистая десятина
      sign: village
      on: blight wasteland desert swamp
      text: In the midst of the dead land are a hut, a goat and a square of rye. // Посреди мёртвой земли изба, коза и квадрат ржи.
      secret: 'There is no miracle. She boils the soil, a bucket at a time, with wormwood and ash. The Order wants her for a saint or for a witch, and nobody has asked for the recipe. // Чуда нет: хозяйка ведро за ведром вываривает землю с полынью и золой. Орден решает, святая она или ведьма, а рецепта никто не спросил.'
      dweller: smallholder {f} // хуторянка {ж}
      dwellerSecret: Has a month to live, and will teach anyone who hauls buckets for a day. // Жить ей осталось месяц. Научит любого, кто день потаскает вёдра.
      attitude: wary
      rumour: An old woman <way> grows rye where even thistles won’t. // У одной старухи <way> родится рожь там, где и чертополох не растёт.
      lie: The rye <way> is watered with blood. How else would it grow? // Рожь <way> поливают кровью. Иначе с чего бы ей расти?

    - name: The Winter Meadow // Зимний луг
      sign: rift
      text: Snow is falling on one round meadow. A line of footprints leads to the middle, where someone stands holding up both arms. // Над одной круглой поляной идёт снег. Цепочка следов ведёт к середине, там кто-то стоит с поднятыми руками.
      secret: An apprentice is holding a demon frozen under the drift, until his master comes back with help. The master took a post in the capital. Any caster can stand in for a day; the demon’s rating is 6. // Ученик чародея держит под сугробом замороженного демона и ждёт учителя с подмогой. Учитель давно служит в столице. На день ученика подменит любой заклинатель; БР демона — 6.
      dweller: mage’s apprentice {m} // ученик чародея {м}
      dwellerSecret: Has grown far stronger than his master, and has no idea. // Давно превзошёл учителя и не догадывается об этом.
      attitude: friendly
      rumour: We keep our meat in the snow <way>, and feed the lad with a spoon for it. // Мясо мы держим в снегу <way>, а парня за это кормим с ложки.
      quest: Relieve the watch // Сменить с поста
      goal: Free the lad in the meadow <way>, if possible without losing the snow. // Освободить парня с поляны <way>, по возможности сохранив снег.
      pay: 60
      xp: 25

    - name: The Gate of No Town // Ворота без города
      sign: ruins
      text: A barred gate stands alone in the open. <person> asks who goes there. // Посреди пустого места стоят запертые ворота. <person> спрашивает, кто идёт.
      secret: The town hid itself from a siege, and is can be reached only through the gate. It will come back when someone swears that the war is over. Its granaries would feed the border; its walls would not last a week. // Город спрятался от осады, и попасть в него можно только через эти ворота. Он вернётся, если кто-нибудь поклянётся, что война кончилась. Его амбары прокормят весь рубеж, а стены не простоят и недели.
      dweller: gatekeeper {m} // привратник {м}
      dwellerSecret: Was left outside by lot. His wife knocks from within each evening. // Остался снаружи по жребию. Каждый вечер с той стороны стучит жена.
      attitude: wary
      rumour: Put your ear to the gate <way>, and you’ll hear a market. // Приложи ухо к воротам <way> — услышишь базар.
      lie: The gatekeeper <way> is mad. Tell him that the war is over, and make him happy. // Привратник <way> тронутый. Скажи ему, что война кончилась, пусть порадуется.

    - name: The Goose Court // Гусиный суд
      sign: village
      text: Benches stand round a pond. Litigants wait with bread in their hands. // Вокруг пруда расставлены лавки. Тяжущиеся ждут с хлебом в руках.
      secret: 'The goose is a judge under a curse, and bites whoever is in the wrong. He has scratched the cure in the mud many times. The villagers smooth it over, since they never had justice so cheap. // Гусь — заколдованный судья, он щиплет неправого. Как его расколдовать, он не раз писал на песке, но крестьяне затирают: такого дешёвого правосудия у них ещё не было.'
      rumour: Don’t go to the governor. Go to the goose <way>. // К наместнику не ходи. Иди к гусю <way>.
      quest: Contempt of court // Неуважение к суду
      goal: Guard the goose <way> until a rich man’s case is heard. He has hired a cook. // Уберечь гуся <way> до слушания по делу одного богача. Тот уже нанял повара.
      pay: 40
      xp: 15
      days: 5

    - name: The Shadow Yard // Двор теней
      sign: ruins
      text: On the one wall left of a farm, the shadows of a family go about their day. // От хутора осталась одна стена. По ней ходят тени хозяев и занимаются своими делами.
      secret: The smallest shadow is missing, and the mother keeps pointing at the road. That child survived, and is now a pedlar. If she comes here, they can all go. She knows it, and so she stays away. // Самой маленькой тени не хватает, и мать всё показывает на дорогу. Девочка выжила и торгует теперь вразнос. Если она придёт сюда, тени смогут уйти. Она это знает и потому не приходит.
      rumour: There’s a pedlar who goes ten miles round, sooner than pass the wall <way>. // Одна коробейница даёт десять вёрст крюку, лишь бы не идти мимо стены <way>.

    - name: The Dovecote // Голубятня
      sign: tower
      faction: lantern
      text: All the army’s pigeons rest at this tower. <person> is very well informed. // На этой башне отдыхают все войсковые голуби. <person> всегда в курсе дел.
      secret: She reads the orders, and corrects the stupid ones. The front has held for three years because of it. Today’s would send a company to its death, but may be a test to catch her. // Смотрительница читает приказы и исправляет глупые, оттого рубеж и держится третий год. Сегодняшний посылает роту на верную смерть, но может оказаться ловушкой для неё самой.
      dweller: keeper of the pigeons {f} // голубятница {ж}
      dwellerSecret: Will ask the party to ride to that company, and see whether it exists. // Попросит отряд съездить и проверить, существует ли эта рота.
      rumour: Orders that come by way of the tower <way> are always in a neater hand. // Приказы, что идут через башню <way>, всегда написаны красивее прочих.

    - name: The Wishing Mortar // Обетная мортира
      sign: temple
      text: A mortar stands muzzle up, hung with ribbons and full of coins. // Жерлом вверх стоит мортира, вся в лентах и до краёв полная монет.
      secret: It holds 90 coins, on top of a live charge. A candle-lit procession is planned for the feast. Whoever empties it will be taken for a thief, unless they can show the powder. // В ней 90 монет, а под ними боевой заряд. На праздник вокруг собираются ставить свечи. Того, кто начнёт выгребать деньги, сочтут святотатцем, пока он не докопается до пороха.
      rumour: An old gunner took one look at the holy mortar <way>, and moved to another village. // Старый пушкарь глянул на святую мортиру <way> и переехал в другую деревню.
      lie: Drop a lit candle in the mortar <way>, and your wish goes straight to heaven. // Опусти в мортиру <way> горящую свечку, и желание пойдёт прямо на небо.

    - name: The Name Stones // Именные камни
      sign: grave
      text: Pebbles with names on them lie in a long heap. Each soldier leaves one on the way out, and takes it on the way back. // Длинной грядой лежат камешки с именами. Идя на войну, солдат оставляет свой, на обратном пути забирает.
      secret: A stone is warm while its owner lives. A whole company, written off two years ago, is still warm, and its stones roll a little towards the place where it is held. // Пока хозяин жив, камень тёплый. Камни целой роты, списанной два года назад, не остыли и понемногу сползают в ту сторону, где её держат.
      rumour: Snow won’t lie on some of the stones <way>, and those men have had their funerals. // На иных камнях <way> снег тает. А ведь по тем людям уже отслужили.
      quest: Warm or cold // Тёплый или холодный
      goal: Find a son’s pebble in the heap <way>. <giver> does not dare to touch it. // Найти в гряде <way> камешек сына. <giver> боится до него дотронуться.
      pay: 20
      xp: 15

    - name: The Mute Hermitage // Немой скит
      sign: temple
      text: Nine monks live here in total silence. There are ten cells, and one is bolted from outside. // Девять монахов живут в полном молчании. Келий десять, одна заперта снаружи.
      secret: In it is a caller that has heard nothing for thirty years, and has almost forgotten how to be a demon. One spoken word would undo that. A monk needs a healer, and cannot say so. // В ней окликун. Тридцать лет он не слышал ни слова и почти разучился быть демоном. Одно сказанное вслух слово всё погубит. А одному из монахов нужен лекарь, и объяснить это он может только знаками.
      rumour: The monks <way> will lodge anyone, but bind up the horses’ hooves and the guests’ mouths. // Монахи <way> пустят на ночлег любого, только коням обмотают копыта, а гостям завяжут рты.
