sites:
  name: Sites // Подземелья и руины
  for: sites
  rows:
    - name: The Wet Inn // Мокрый двор
      sign: ruins
      faction: carriers
      text: A post inn with no guests. Water drips from its eaves in all weathers. // Постоялый двор без постояльцев. С крыши капает в любую погоду.
      secret: Porters who drowned under a lord’s baggage wait here to be dismissed. Anyone with a crest can do it, but the Carriers’ House still charges for their work, and will send a bill. // Носильщики, утонувшие под княжеской кладью, ждут, чтобы их отпустили. Это может любой, кто носит герб, но Дом носильщиков до сих пор берёт за них плату и пришлёт счёт.
      rumour: Those who lodge at the wet inn <way> still obey anyone who wears a crest. // Те, кто засел на мокром дворе <way>, до сих пор слушаются всякого, кто носит герб.
      lie: Whatever lives in the wet inn <way> is easily smoked out. // Нечисть с мокрого двора <way> легко выкурить огнём.
      quest: The undelivered chest // Недоставленный ларь
      goal: Fetch a dowry that got no farther than the wet inn <way>. // Забрать приданое, застрявшее на мокром дворе <way>.
      pay: 80
      xp: 2
      days: 14
      rooms: inn-rooms
      heart: Baggage room // Кладовая для клади
      heartText: Two men kneel waist-deep in water, holding up a bridal chest. It is perfectly dry. // Двое стоят на коленях по пояс в воде и держат над головой свадебный ларь. Он совершенно сухой.
      foes: drowned-porter x2
      rating: 3
      treasure: ferry-token
    - name: The Storehouse of Cast-offs // Амбар брошенных вещей
      sign: ruins
      text: A white storehouse is all that is left of a rich estate. At night something clatters inside. // От богатой усадьбы остался один белый амбар. По ночам в нём что-то гремит.
      secret: Things thrown out after a century of service have come alive, and plan to march on their owners. Mend one before the rest (Agility 2), and they will ask to be taken into service instead. // Вещи, выброшенные после ста лет службы, ожили и готовят поход на хозяев. Если при всех починить хоть одну (Ловкость 2), они передумают и станут проситься в услужение.
      rumour: Broken things walk off by night to the white storehouse <way>. All they want is mending. // Сломанные вещи по ночам уходят в белый амбар <way>. Им бы только, чтобы их починили.
      lie: Thieves keep their loot in the white storehouse <way>, and rattle pots to scare folk. // В белом амбаре <way> воры прячут добычу, а горшками гремят для острастки.
      quest: Grandmother’s kettle // Бабушкин котелок
      goal: Persuade a kettle to come home from the storehouse <way>. The family’s savings are in it. // Уговорить котелок вернуться из амбара <way>. В нём все семейные сбережения.
      pay: 50
      xp: 1
      days: 20
      rooms: store-rooms
      heart: Council of war // Военный совет
      heartText: A cracked kettle presides over a map of the district. Two umbrellas stand guard. // Над картой округи восседает треснувший котелок. При нём на часах два зонта.
      foes: old-umbrella x2
      rating: 2
      treasure: mending-needle
    - name: The Locked Granary // Запертая житница
      sign: fort
      text: A tax granary behind a palisade. The grass around it has been eaten to the roots. // Казённая житница за частоколом. Трава вокруг выедена до корней.
      secret: In the famine its keeper waited for an order to open it, and starved with the petitioners. Any written order releases him. Forty bales are still sound, and both the peasants and the treasury will claim them. // В голодный год смотритель ждал приказа открыть закрома и умер вместе с просителями. Его отпустит любой письменный приказ. Сорок тюков риса целы, и права на них заявят и крестьяне, и казна.
      rumour: The keeper of the granary <way> is dead, and still waits for an order in writing. // Смотритель житницы <way> давно помер, а всё ждёт письменного приказа.
      lie: 'The rice in the granary <way> is cursed. One grain, and you will never be full again. // Рис в житнице <way> проклят: съешь зёрнышко — вовек не насытишься.'
      quest: Rice for sowing // Рис на семена
      goal: Bring five bales from the locked granary <way>. // Привезти пять тюков из запертой житницы <way>.
      pay: 60
      xp: 1
      days: 14
      rooms: granary-rooms
      heart: The bins // Закрома
      heartText: Bales to the roof. Before them sit a withered official and his clerk, with their hands out for a paper. // Тюки до самой крыши. Перед ними сидят иссохший чиновник с писарем и протягивают руки за бумагой.
      foes: hungry-ghost x2
      rating: 2
      treasure: famine-bowl
    - name: The Theatre in the Grass // Театр в бурьяне
      sign: temple
      faction: night-market
      text: Banners announce tonight’s play, though the town around the theatre is long gone. // Флаги зазывают на вечернее представление, хотя города вокруг театра давно нет.
      secret: A fox stages the life of the actor whom she loved, with stolen travellers in the parts. She has never let it reach his death. Play that scene well (Charisma 3), and she frees them all. // Лиса ставит пьесу о жизни актёра, которого любила, а роли раздаёт похищенным путникам. До сцены его смерти она не дошла ни разу. Если сыграть эту сцену от души (Харизма 3), она всех отпустит.
      rumour: The play at the theatre <way> has run for years, and nobody has been allowed to finish it. // В театре <way> который год идёт одна пьеса, и доиграть её никому не дают.
      lie: Those who vanished near the theatre <way> joined the players freely, and are well paid. // Пропавшие у театра <way> сами подались в актёры, и платят им недурно.
      quest: Second gravedigger // Второй могильщик
      goal: Bring home a nephew who went to the theatre <way> and was given a part. // Вернуть племянника, который зашёл в театр <way> и получил роль.
      pay: 90
      xp: 2
      days: 10
      rooms: theatre-rooms
      heart: The stage // Сцена
      heartText: 'Six thin players say their lines in their sleep. A lady in the only box cries: “From the beginning!” // Шестеро исхудавших актёров твердят роли во сне. Дама в единственной ложе кричит: «Сначала!»'
      foes: fox
      rating: 3
      treasure: fox-mask

inn-rooms:
  name: 'Rooms: the Wet Inn // Помещения: Мокрый двор'
  rows:
    - name: Porch // Крыльцо
      entrance: true
      text: Three pairs of sandals stand in a row, green with weed. // Рядком стоят три пары сандалий, зелёных от тины.
      secret: Whoever comes in shod is taken for a thief; the barefoot, for guests. // Вошедшего в обуви примут за вора, босого — за гостя.
    - name: Counting room // Конторка
      text: The guest book is swollen, but its last page can be read. // Книга постояльцев разбухла, но последнюю страницу разобрать можно.
      secret: “Three porters. To wait until a person of rank dismisses them.” // «Носильщиков трое. Ждать, покуда не отпустит особа с гербом».
    - name: Gallery // Галерея
      text: The boards are black and soft. Something splashes under them. // Половицы чёрные и мягкие. Под ними плещет.
      trap: Rotten floor // Гнилой пол
      check: Perception 1 // Восприятие 1
      damage: 3d6
    - name: Bath // Баня
      text: A hat floats in the tub. It begins to rise. // В чане плавает шляпа. Она начинает подниматься.
      secret: He only wants to carry something. Given a pack, he follows the party about the house. // Ему бы только что-нибудь нести. Получив мешок, ходит за отрядом по всему дому.
      foes: drowned-porter
      rating: 2
    - name: Best room // Господский покой
      text: A silk coat hangs on a rack. Small fish swim in its sleeves. // На стойке висит шёлковая накидка. В рукавах плавают мальки.
      secret: It bears the crest of the lord who drove them into the flood. // На ней герб князя, который погнал носильщиков в паводок.
    - name: Loft // Чердак
      hidden: Perception 2 // Восприятие 2
      text: The only dry place in the house. Three purses lie on a beam. // Единственное сухое место в доме. На балке лежат три кошелька.
      secret: The porters’ wages, each with a widow’s address. // Это жалованье носильщиков, и при каждом кошельке адрес вдовы.
      coins: 90

store-rooms:
  name: 'Rooms: the Storehouse // Помещения: Амбар брошенных вещей'
  rows:
    - name: Iron door // Железная дверь
      entrance: true
      text: The padlock opens one eye, and asks what you have ever thrown away. // Замок приоткрывает глаз и спрашивает, что вам случалось выбрасывать.
      secret: It opens to an honest answer. At a lie it shrieks, and must be forced (Strength 2). // На честный ответ отпирается. На ложь визжит, и тогда его надо ломать (Сила 2).
    - name: Drill ground // Плац
      text: Odd sandals march between the chests. Two umbrellas call the step. // Между сундуками маршируют непарные сандалии. Два зонта отбивают шаг.
      secret: Anyone in patched clothes is taken for a recruit. // Всякого, кто одет в латаное, принимают за новобранца.
      foes: old-umbrella x2
      rating: 2
    - name: Infirmary // Лазарет
      text: Chipped cups lie on cotton. A lute with no strings sits up with them. // На вате лежат щербатые чашки. За ними ходит лютня без струн.
      secret: If restrung, the lute speaks for the party at the council. // Если натянуть ей струны, лютня вступится за отряд на совете.
    - name: Stair of drawers // Лестница-комод
      text: Every step is a drawer, and all are slightly open. // Каждая ступенька — ящик, и все чуть приоткрыты.
      trap: The steps slide out // Ступеньки выезжают
      check: Reflexes 1 // Рефлексы 1
      damage: 2d6
    - name: Screen with eyes // Глазастая ширма
      text: An eye blinks in every hole of a torn screen. // В каждой дыре рваной ширмы моргает глаз.
      secret: Patch the holes, and it gives up what it hides, and a century of the family’s scandals. // Если заклеить дыры, ширма отдаст то, что прячет, и выложит семейные дрязги за сто лет.
      treasure: '[trinkets]'
    - name: Guardhouse // Гауптвахта
      hidden: Perception 2 // Восприятие 2
      text: A money box is tied up under the floor. // Под полом лежит связанная копилка.
      secret: Jailed for speaking well of people. It will gladly pay its rescuers. // Сидит за то, что хорошо отзывалась о людях. Спасителям охотно заплатит.
      coins: 60

granary-rooms:
  name: 'Rooms: the Locked Granary // Помещения: Запертая житница'
  rows:
    - name: Petitioners’ gate // Ворота просителей
      entrance: true
      text: Empty bowls stand in a queue on the ground. // На земле стоят в очередь пустые чашки.
      secret: A pinch of food in each, with a prayer, and no ghost here strikes first. // Если с молитвой положить в каждую по щепотке еды, ни один дух здесь не нападёт первым.
    - name: Weighing yard // Весовой двор
      text: Two swollen shapes pick grains from the cracks. Each grain bursts into flame at their lips. // Две раздутые тени выковыривают зёрна из щелей. У самых губ зерно вспыхивает.
      foes: hungry-ghost x2
      rating: 2
    - name: Office // Канцелярия
      text: Copies of eleven letters beg leave to give out the rice. There is paper and ink. // Списки одиннадцати писем с просьбой разрешить раздачу. Тут же бумага и тушь.
      secret: They show how such an order should look. Intellect 1 forges it. // По ним видно, как должен выглядеть приказ. Чтобы подделать его, нужен Интеллект 1.
    - name: Rat walk // Крысиный ход
      text: A narrow passage, with one rice cake in the middle of the floor. // Узкий проход. Посреди пола лежит рисовая лепёшка.
      trap: Falling millstone // Падающий жёрнов
      check: Perception 1 // Восприятие 1
      damage: 3d6
    - name: Keeper’s room // Комната смотрителя
      text: A child’s bed. The straw of the mats has been boiled and eaten. // Детская постель. Солому из циновок выварили и съели.
      secret: He took nothing even for his daughter. She was sent away in time, and still lives near by. // Он не взял ни горсти даже для дочери. Её успели отослать, и она до сих пор живёт неподалёку.
      treasure: '[trinkets]'
    - name: Clerk’s cache // Тайник писаря
      hidden: Perception 2 // Восприятие 2
      text: A rice dealer’s purse, and a letter that was never delivered. // Кошель рисового торговца и письмо, не дошедшее до смотрителя.
      secret: It is the order to open the granary. The clerk was paid to lose it. // Это приказ открыть житницу. Писарю заплатили, чтобы он затерялся.
      coins: 80

theatre-rooms:
  name: 'Rooms: the Theatre // Помещения: Театр в бурьяне'
  rows:
    - name: Ticket booth // Касса
      entrance: true
      text: 'A boy with whiskers asks: “Audience or cast?” // Усатый мальчик спрашивает: «Смотреть или играть?»'
      secret: The audience pay a coin and leave their weapons. The cast go free, but need Will 2 to recall their own names. // Зрители платят монету и сдают оружие. Актёров пускают даром, но вспомнить потом своё имя можно лишь с Силой воли 2.
    - name: Tea room // Чайная
      text: Two stout patrons offer dumplings, and quarrel over the third act. // Два толстых завсегдатая угощают клёцками и спорят о третьем действии.
      secret: The dumplings are mud. Those who praise them are friends; those who spit must fight. // Клёцки из грязи. Кто похвалит, тот друг; кто выплюнет, с тем дерутся.
      foes: tanuki x2
      rating: 2
    - name: Dressing room // Гримёрная
      text: Travellers’ clothes hang on pegs, each with the name of a part. // На гвоздях дорожная одежда, и на каждой ярлык с названием роли.
      secret: A player who is put back into his own clothes wakes up. // Актёр просыпается, если переодеть его в собственное платье.
      treasure: '[trinkets]'
    - name: Prompter’s nook // Будка суфлёра
      text: The script is worn to rags, all but its last page. // Пьеса зачитана до дыр, кроме последней страницы.
      secret: 'There he says: “I always knew about the tail.” The line gives +2 dice to the last scene. // Там он говорит: «Про хвост я знал с самого начала». Эта реплика даёт +2 куба в последней сцене.'
    - name: Under the stage // Под сценой
      text: Wooden gears turn by themselves in the dark. // В темноте сами собой ворочаются деревянные колёса.
      trap: The revolving stage // Поворотный круг
      check: Agility 1 // Ловкость 1
      damage: 3d6
    - name: Behind the painted pine // За нарисованной сосной
      hidden: Wisdom 2 // Мудрость 2
      text: A real pine, and a well-kept grave heaped with the takings. // Настоящая сосна и ухоженная могила, на которую ссыпана выручка.
      secret: Whoever robs it will never be offered terms by a fox. // С тем, кто её оберёт, ни одна лиса не станет договариваться.
      coins: 110
