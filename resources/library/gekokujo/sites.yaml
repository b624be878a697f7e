sites:
  name: Sites // Подземелья и руины
  for: sites
  rows:
    - name: The Salt Pits // Соляные ямы
      sign: mine
      faction: salters
      text: White spoil heaps ring a shaft. The windlass turns by itself at dawn and dusk. // Белые отвалы обступили шахту. На рассвете и на закате ворот крутится сам.
      secret: The last shift was walled in to save its wages, and still works. Paid ten coins each, the twelve dead lie down. // Последнюю смену замуровали, чтобы не платить, и она работает до сих пор. Получив по десять монет, все двенадцать мертвецов лягут.
      rumour: The pits <way> have been shut ten years, yet fresh salt comes from there. // Ямы <way> десять лет как закрыты, а соль оттуда везут свежую.
      lie: The dead in the pits <way> sleep by day. Walk in at noon and take what you like. // Мертвецы в ямах <way> днём спят. Заходи в полдень и бери что хочешь.
      quest: The last shift // Последняя смена
      goal: Learn what became of the miners who never came up. // Узнать, что стало с рудокопами, которые не поднялись наверх.
      pay: 2d6*10
      xp: 20
      days: 10
      rooms: pit-rooms
      heart: The face // Забой
      heartText: Picks rise and fall in the light of one blue lamp. // Кирки мерно бьют при свете единственной синей лампы.
      foes: salt-dead x3
      rating: 3
      treasure: foremans-lamp
      coins: 3d6*10

    - name: The Candle Works // Свечной завод
      sign: ruins
      faction: lantern
      text: A brick works with its shutters nailed. Every chink shines, and warm tallow creeps from under the gate. // Кирпичный завод с заколоченными ставнями. Все щели светятся, из-под ворот ползёт тёплое сало.
      secret: 'The Order’s holy candles burn so well because they are rendered from imps. The imps have taken the works, and ask only for a cart to the Rift. // Святые свечи Ордена так хорошо горят потому, что их топят из бесов. Бесы захватили завод и просят одного: подводу до Разлома.'
      dweller: master chandler {m} // свечной мастер {м}
      dwellerSecret: Opened the cages himself, after one of the imps wished him good morning. // Клетки открыл сам, когда один из бесов пожелал ему доброго утра.
      attitude: wary
      rumour: 'I lit a holy candle from the works <way>, and it said “ow”. // Зажигаю святую свечку с завода <way>, а она говорит: «Ой».'
      lie: The works <way> is shut for a fast. There’s nobody in, and the wax lies about for the taking. // Завод <way> закрыт на время поста. Внутри никого, а воску — бери не хочу.
      quest: No candles for the feast // К празднику без свечей
      goal: Find out why the works <way> has stopped sending candles. // Выяснить, почему завод <way> перестал присылать свечи.
      pay: 50
      xp: 10
      days: 7
      rooms: candle-rooms
      heart: The great vat // Большой чан
      heartText: Imps sit round the rim, and try the overseer. He hangs above the vat by his belt. // Бесы расселись по краю чана и судят надсмотрщика. Тот висит над чаном на собственном поясе.
      foes: tallow-imp x5
      rating: 2
      treasure: candle-end

    - name: The Drill Fort // Потешная крепость
      sign: fort
      text: A plank fort, painted to look like stone. A drum beats inside, and straw blows over the wall. // Дощатая крепость, раскрашенная под камень. Внутри бьёт барабан, через стену летит солома.
      secret: The dummies were told to make soldiers of all comers, and let nobody go until they pass. Whoever takes their flag without killing may command them to disband, or to guard a village. // Чучелам велели делать солдата из всякого, кто войдёт, и без испытания не выпускать. Кто возьмёт их флаг, никого не изрубив, может распустить их или поставить охранять деревню.
      rumour: Three lads went to steal planks from the fort <way>. You can hear them marching. // Трое парней пошли за досками в крепость <way>. Теперь слышно, как они там маршируют.
      lie: There’s a real garrison in the fort <way>. They’ll feed you and let you go. // В крепости <way> стоит настоящий гарнизон. Накормят и отпустят.
      quest: Three recruits // Трое новобранцев
      goal: Bring three lads home from the fort <way> before the hay is in. // Вернуть троих парней из крепости <way>, пока не кончился сенокос.
      pay: 60
      xp: 15
      days: 10
      rooms: drill-rooms
      heart: The flag tower // Башня с флагом
      heartText: The four most hacked and patched dummies salute, and lower their poles. // Четыре самых изрубленных и латаных чучела отдают честь и берут шесты наперевес.
      foes: straw-soldier x4
      rating: 2
      treasure: drill-whistle

    - name: The Quiet Hospital // Тихий лазарет
      sign: temple
      text: Clean sheets dry round a chapel with a faded hospital flag. There is not one grave beside it. // Вокруг часовни с выцветшим лазаретным флагом сохнут чистые простыни. Рядом ни одной могилы.
      secret: The surgeon hired demons so that nobody should die, and for nine years nobody has. If the nurses go, thirty of the forty wounded die within the day. Most of them would like to be asked. // Лекарь нанял демонов, чтобы никто не умирал, и девять лет никто не умирает. Без сиделок тридцать раненых из сорока не проживут и дня. Большинство хотело бы, чтобы их об этом спросили.
      dweller: regimental surgeon {m} // полковой лекарь {м}
      dwellerSecret: His signature on a discharge frees any patient. His son is in the last bed. // Его подпись на выписке отпускает любого больного. На последней койке лежит его сын.
      attitude: friendly
      rumour: Nobody has ever died in the hospital <way>. Nobody has come home, either. // В лазарете <way> ещё никто не умер. Правда, и домой никто не вернулся.
      lie: Take your wounded to the sisters <way>. They’ll be on their feet in three days. // Везите раненых в лазарет <way>. За три дня на ноги поставят.
      quest: Nine years on the mend // Девятый год на поправке
      goal: Visit a brother in the hospital <way>, who sends the same letter every spring. // Навестить в лазарете <way> брата, который каждую весну шлёт одно и то же письмо.
      pay: 100
      xp: 25
      rooms: hospital-rooms
      heart: The ward behind the altar // Палата за алтарём
      heartText: Two nurses bend over a boy with a spear through him. The shaft has been dusted. // Две сиделки склонились над юношей, пробитым копьём. С древка вытерта пыль.
      foes: night-nurse x2
      rating: 4
      treasure: surgeons-gloves

    - name: The Old Customs House // Старая таможня
      sign: tower
      text: A striped bar closes a road that is no longer there. The queue before it has put up huts. // Полосатый шлагбаум перекрывает дорогу, которой давно нет. Очередь перед ним обстроилась шалашами.
      secret: A fiend takes duty in years of life, and keeps them in jars. Its patent ran out long ago; told so, with the date, it must give everything back. // Бес берёт пошлину годами жизни и держит их в банках. Его патент давно истёк. Если сказать ему об этом и назвать дату, он обязан всё вернуть.
      rumour: A girl of twenty drove through the customs <way>, and came out grey. // Через таможню <way> проехала девка двадцати лет, а выехала седая.
      lie: At the customs <way>, say you have nothing to declare, and they wave you on. // На таможне <way> скажи, что ничего не везёшь, — и пропустят даром.
      quest: Thirty years, overpaid // Переплата в тридцать лет
      goal: Recover the years that were taken from a niece at the customs <way>. // Вернуть годы, которые взяли с племянницы на таможне <way>.
      pay: 150
      xp: 30
      days: 14
      rooms: customs-rooms
      heart: The collector’s office // Кабинет сборщика
      heartText: Six hands write in six ledgers. A framed patent hangs with its face to the wall. “Anything to declare?” // Шесть рук пишут в шести книгах. Патент в рамке повёрнут лицом к стене. «Что везём?»
      foes: toll-fiend, tallow-imp x3
      rating: 5
      treasure: false-weight
      coins: 4d6*10

    - name: The Field Mint // Походный монетный двор
      sign: fort
      faction: unpaid
      text: A stone blockhouse, with hammers ringing inside. The sentries are barefoot. // Каменный острожек, внутри стучат молотки. Часовые босы.
      secret: A company seized the mint to strike its own back pay, and found the treasury’s silver to be lead. The captain hides this from his men. Proof of who stole the silver would bring them all back to the army. // Рота захватила двор, чтобы самой отчеканить себе жалованье, но казённое серебро оказалось свинцом. Ротмистр скрывает это от солдат. Узнав, кто украл серебро, рота вернётся в войско.
      dweller: captain of the third company {m} // командир третьей роты {м}
      dwellerSecret: Promised to pay out at the new moon, and does not mean to live to see it. // Обещал расплатиться в новолуние, но дожить до него не рассчитывает.
      attitude: hostile
      rumour: The new coins from the mint <way> leave a grey mark on paper. // Новой монетой со двора <way> можно писать по бумаге.
      lie: There are six wagons of pure silver in the blockhouse <way>. // В острожке <way> шесть возов чистого серебра.
      quest: The dies // Штемпели
      goal: Take the dies from the mint <way>, before bad coin ruins the market. // Забрать штемпели с монетного двора <way>, пока дурная монета не погубила торг.
      pay: 160
      xp: 30
      days: 12
      rooms: mint-rooms
      heart: The strongroom // Казённая палата
      heartText: The captain sits on the ingots, with the dies in his lap. He is painting a scratch over with silver. // Ротмистр сидит на слитках со штемпелями на коленях и закрашивает царапину серебрянкой.
      foes: unpaid-captain, unpaid-arbalest x2
      rating: 5
      treasure: pawned-sabre

    - name: The Hall of Vows // Палата обетов
      sign: temple
      text: A round hall with no windows. The grass about it is worn into a ring by iron feet. // Круглая палата без окон. Вокруг железными ногами вытоптано кольцо.
      secret: The knights swore to guard a holy shield “until one comes who needs it more”. Their armour cuts down all who claim to be worthy, and gives way to anyone who admits to being afraid. // Рыцари поклялись стеречь святой щит, «пока не придёт тот, кому он нужнее». Их доспехи рубят всех, кто называет себя достойным, и пропускают того, кто признается, что ему страшно.
      rumour: Seven champions went into the hall <way>. The only one to come out was a squire, in tears. // В палату <way> вошли семеро витязей. Вышел один оруженосец, весь в слезах.
      lie: In the hall <way>, recite your deeds loudly. The guards bow to a hero. // В палате <way> громко перечисли свои подвиги. Перед героем стража склоняется.
      quest: A shield for the gate // Щит на ворота
      goal: Borrow the holy shield from the hall <way>, before the next raid. // Одолжить святой щит из палаты <way>, пока не случился новый набег.
      pay: 180
      xp: 35
      days: 14
      rooms: vow-rooms
      heart: The shield’s chapel // Придел щита
      heartText: Two suits of armour cross swords before a small, plain shield. “Why you?” asks the emptiness in them. // Два доспеха скрестили мечи перед маленьким простым щитом. «Почему тебе?» — спрашивает пустота в шлемах.
      foes: hollow-armour x2
      rating: 6
      treasure: cowards-shield

    - name: The House of Comfort // Дом утешения
      sign: temple
      faction: comforters
      text: A white farmstead with an open gate. Widows go in weeping, and come out humming. // Белая усадьба, ворота настежь. Вдовы входят с плачем, а выходят напевая.
      secret: With the grief goes all memory of whoever was mourned. The bottles are sent to the Rift each month. Smashing them gives everything back at once, to people who have built new lives. // Вместе с горем забирают и память о том, по ком горевали. Раз в месяц склянки увозят к Разлому. Если их разбить, всё разом вернётся к людям, которые уже начали жить заново.
      rumour: My neighbour came back so cheerful from the white house <way>. She asks whose cradle that is. // Соседка вернулась из белого дома <way> такая весёлая. Спрашивает, чья это у неё люлька.
      lie: In the white house <way> they only give you herb tea and let you talk. // В белом доме <way> просто поят травами и дают выговориться.
      quest: Give me back my grief // Верните мне горе
      goal: 'Fetch a bottle from the white house <way>. <giver> wears a wedding ring, and does not know why. // <giver> носит обручальное кольцо и не помнит почему. Ответ в одной из склянок в белом доме <way>: её надо добыть.'
      pay: 200
      xp: 40
      days: 20
      rooms: comfort-rooms
      heart: The warm room // Тёплая горница
      heartText: 'An old woman moves up on the bench. “Sit down, dear. Whom have you lost?” // Старушка подвигается на лавке: «Садись, милый человек. Кого схоронил?»'
      foes: elder-comforter, comforter x3
      rating: 7
      treasure: widows-shawl

    - name: The Seventh Lock // Седьмой шлюз
      sign: bridge
      on: plains fields forest hills swamp wasteland
      faction: salters
      text: Gates as high as a church close an abandoned canal. Masts stick out of the water behind them. // Заброшенный канал заперт воротами высотой с церковь. За ними из воды торчат мачты.
      secret: The Company shut a giant catfish in the lock, to keep grain moving by its own wagons. Opening the sluice strands the fish, and floods the meadows of the nearest village. // Компания заперла в шлюзе исполинского сома, чтобы хлеб возили её обозами. Если спустить воду, сом окажется на мели, но луга ближайшей деревни затопит.
      dweller: lock-keeper {f} // смотрительница шлюза {ж}
      dwellerSecret: Is paid to feed it a cow a week. Has named it, and will warn it with a bell. // Получает деньги за то, что скармливает ему по корове в неделю. Зовёт его Батюшкой и предупредит колоколом.
      attitude: wary
      rumour: Every week a cow is led to the lock <way>. There is no herd there. // Каждую неделю на шлюз <way> ведут корову. А стада там нет.
      lie: The barges in the lock <way> were sunk by a storm. Any good diver could get rich. // Баржи в шлюзе <way> потопило бурей. Хороший ныряльщик озолотится.
      quest: Open the canal // Открыть канал
      goal: 'Make the lock <way> safe for barges, and bread will cost half as much. // Сделать шлюз <way> проходимым для барж: тогда хлеб подешевеет вдвое.'
      pay: 220
      xp: 40
      days: 21
      rooms: lock-rooms
      heart: The chamber // Камера шлюза
      heartText: An islet with willows lies among the wrecks. It was by the other wall just now. // Среди разбитых барж зеленеет островок с ивняком. Только что он был у другой стены.
      foes: barge-eater
      rating: 7
      treasure: haulers-belt
      coins: 6d6*10

    - name: The Marshal’s Barrow // Ставка под курганом
      sign: grave
      text: Tent poles stick out of a long mound. Dead couriers gallop from it at dusk, and return at dawn. // Из длинного кургана торчат шатровые шесты. В сумерках оттуда скачут мёртвые гонцы, к рассвету возвращаются.
      secret: The marshal still waits to hear that his rearguard bought the army time. It did not. A good lie lays him to rest; the truth sends him and his dead against the Rift, through every village on the way. // Воевода всё ждёт донесения, что его заслон спас войско. Не спас. Убедительная ложь его упокоит, а правда поднимет в поход на Разлом — через все деревни по дороге.
      rumour: 'A dead rider from the mound <way> stopped me, and asked if the army had got across. // Остановил меня мёртвый гонец с кургана <way> и спрашивает: переправилось войско или нет?'
      lie: A traitor lies in the mound <way>. Call him that to his face, and he crumbles. // В кургане <way> лежит изменник. Назови его так в лицо — рассыплется.
      quest: The last dispatch // Последнее донесение
      goal: Deliver a sealed dispatch to the mound <way>. A grandfather was too frightened to. // Доставить в курган <way> запечатанное донесение, которое побоялся отвезти дед.
      pay: 350
      xp: 60
      rooms: barrow-rooms
      heart: The command tent // Воеводский шатёр
      heartText: 'Roots have grown through the map. The marshal does not look up. “Report.” // Сквозь карту проросли корни. Воевода не поднимает головы: «Докладывай».'
      foes: dead-marshal, hollow-armour
      rating: 10
      treasure: marshals-mace
      coins: 8d6*10

    - name: The Wedding Manor // Свадебная усадьба
      sign: ruins
      text: Ribbons on the gate, music in the windows. The carriages in the yard have rotted off their wheels. // На воротах ленты, в окнах музыка. Кареты во дворе сгнили и осели на землю.
      secret: A demon weds here every year, and spares the district as his in-laws. This year’s bride came willingly, with a knife. If he dies, the district loses its shield. // Каждый год здесь женится демон и не трогает округу, потому что она ему родня. Нынешняя невеста пришла сама, с ножом. Если он погибнет, округа останется без защиты.
      dweller: this year’s bride {f} // нынешняя невеста {ж}
      dwellerSecret: Means to avenge her sister, the last bride. Has refused him twice, and is afraid to a third time. // Мстит за сестру, прошлогоднюю невесту. Уже дважды сказала жениху «нет», а в третий раз боится.
      attitude: wary
      rumour: Why do you think the demons pass us by? We have kin in the manor <way>. // Думаешь, почему нас демоны обходят? У нас в усадьбе <way> родня.
      lie: Eat and drink at the wedding <way>. A guest who has eaten cannot be harmed. // На свадьбе <way> ешь и пей вволю. Того, кто угостился, не тронут.
      quest: An objection // Кто знает причину
      goal: Stop the wedding at the manor <way>, and bring the bride back alive. // Расстроить свадьбу в усадьбе <way> и вернуть невесту живой.
      pay: 450
      xp: 70
      days: 6
      rooms: manor-rooms
      heart: The ballroom // Бальная зала
      heartText: 'The music stops. The groom turns, delighted. “At last! The bride’s side.” // Музыка смолкает. Жених радостно оборачивается: «Наконец-то! Гости со стороны невесты».'
      foes: bridegroom, face-thief
      rating: 12
      treasure: unworn-ring
      coins: 10d6*10

    - name: The Last Beacon // Последний маяк
      sign: tower
      faction: lantern
      text: A lighthouse, a month from any sea. Its beam gropes over the land, and leaves a scorched track. // Маяк в месяце пути от моря. Луч шарит по земле и оставляет выжженный след.
      secret: The light is a chained, blinded angel. The Order tells it where the demons are, and lately has named villages that owe tithes. Freed, it leaves this stretch of the border dark. // Светит прикованный слепой ангел. Где демоны, ему говорит Орден, а в последнее время называет деревни, задолжавшие десятину. Если ангела освободить, этот кусок границы останется без огня.
      rumour: The beam from the tower <way> burned a village. There were no demons there, only arrears. // Луч с башни <way> сжёг деревню. Демонов там не было, одни недоимки.
      lie: The beam <way> cannot hurt the innocent. Walk straight up to it. // Невинному луч с башни <way> не страшен. Иди прямо на свет.
      quest: Next on the list // Следующие в списке
      goal: 'Keep the beam of the tower <way> off the village. The tithe cannot be paid in time. // Отвести от селения луч башни <way>: десятину к сроку не собрать.'
      pay: 600
      xp: 90
      days: 9
      rooms: beacon-rooms
      heart: The lamp room // Фонарная
      heartText: Among the mirrors kneels something too bright to look at. “Who is there? Are they demons? Tell me.” // Среди зеркал стоит на коленях тот, на кого больно смотреть. «Кто здесь? Это демоны? Скажите мне».
      foes: blind-angel
      rating: 15
      treasure: noon-feather
      coins: 10d10*10
