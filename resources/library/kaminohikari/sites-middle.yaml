sites-middle:
  name: Dangerous sites // Опасные подземелья
  for: sites
  rows:
    - name: The Archive That Writes Itself // Самопишущий архив
      sign: tower
      faction: seal-office
      text: A windowless tower. Sheets of paper fly from under its roof like pigeons. // Башня без окон. Из-под крыши, как голуби, вылетают листы бумаги.
      secret: 'A brush was left to correct the registers, and has begun correcting the district: whoever it strikes out is forgotten by all. It stops if shown a mistake of its own (Intellect 3). The Office of Seals wants it back in working order. // Кисти поручили выправить списки, а она принялась править округу: кого вычеркнет, того все забывают. Она остановится, если указать ей на её собственную ошибку (Интеллект 3). Палата печатей хочет получить её исправной.'
      rumour: A brush in the tower <way> strikes people out of the register, and their own mothers forget them. // В башне <way> кисть вычёркивает людей из списков, и их забывает родная мать.
      lie: Burn the archive <way>, and all our debts burn with it. // Спалить бы архив <way> — с ним сгорят и все наши долги.
      quest: The extra bowl // Лишняя чашка
      goal: A stranger at the table swears that he is family. Check the register in the archive <way>. // Чужой человек за столом клянётся, что он родня. Свериться со списком в архиве <way>.
      pay: 140
      xp: 3
      days: 14
      rooms: archive-rooms
      heart: Hall of the register // Зал подворных списков
      heartText: A brush runs along an endless scroll, between two paper guards. It is just reaching your names. // По бесконечному свитку между двумя бумажными стражами бежит кисть. Она как раз подбирается к вашим именам.
      foes: paper-soldier x2
      rating: 4
      treasure: proof-brush
    - name: The Keyhole Barrow // Курган царицы
      sign: grave
      text: A wooded mound in a dry moat, ringed with clay figures. One place in the ring is empty. // Лесистый курган за сухим рвом, в кольце глиняных фигур. Одно место в кольце пустует.
      secret: 'The queen who called the rain lies awake: robbers carried off her clay husband, and dropped him in the moat. Until he is back, no well near by will fill. For him she gives her mirror freely. // Царица, вызывавшая дождь, не может уснуть: грабители уволокли её глиняного мужа и бросили во рву. Пока он не вернётся, колодцы в округе не наполнятся. За него она сама отдаст зеркало.'
      rumour: The wells have been sinking ever since a clay man was stolen from the barrow <way>. // Колодцы мелеют с тех самых пор, как с кургана <way> украли глиняного истукана.
      lie: The guards of the barrow <way> are only pots. Make a noise, and they keep still. // Стража кургана <way> — простые горшки. Шуми погромче, она и не шелохнётся.
      quest: Dry wells // Сухие колодцы
      goal: Learn what the queen in the barrow <way> wants, and bring the water back. // Узнать, чего хочет царица в кургане <way>, и вернуть воду.
      pay: 160
      xp: 3
      days: 20
      rooms: barrow-rooms
      heart: Red chamber // Красная камера
      heartText: A small woman of dust sits up in a stone coffin, with a blue flame for a lamp. Her guard lifts his sword. // В каменном гробу сидит маленькая женщина из праха, ей светит синий огонёк. Страж поднимает меч.
      foes: clay-guard, ghost-fire
      rating: 4
      treasure: bronze-mirror
    - name: The Silk House // Шёлковый дом
      sign: ruins
      text: A manor decked in white for a wedding. Looms clack inside, day and night. // Усадьба убрана белым, как к свадьбе. Внутри день и ночь стучат станки.
      secret: 'The mistress is a spider, and takes a groom each season. She also shelters twelve runaway wives, who know, and have nowhere else to go. She would give up grooms for an ox a month (Charisma 3). // Хозяйка — паучиха и каждый сезон берёт нового жениха. Ещё она укрывает двенадцать беглых жён: те всё знают, а идти им некуда. От женихов она откажется за вола в месяц (Харизма 3).'
      rumour: The widow of the silk house <way> is marrying for the ninth time. Guests should watch their ankles. // Вдова из шёлкового дома <way> выходит замуж в девятый раз. Гостям лучше поглядывать на свои лодыжки.
      lie: The weavers of the silk house <way> are captives, and pray for rescue. // Ткачих в шёлковом доме <way> держат силой, они только и ждут избавителей.
      quest: Stop the wedding // Расстроить свадьбу
      goal: Get the groom out of the silk house <way>, whether he likes it or not. // Увести жениха из шёлкового дома <way>, хочет он того или нет.
      pay: 200
      xp: 3
      days: 9
      rooms: silk-rooms
      heart: Bridal chamber // Брачный покой
      heartText: The groom hangs in a hammock, smiling. The bride pours wine, holds a fan and combs her hair, all at once. // Жених с улыбкой висит в гамаке. Невеста разом наливает вино, обмахивается веером и причёсывается.
      foes: spider-bride
      rating: 5
      treasure: silk-robe
    - name: The Lord’s Ice House // Княжеский ледник
      sign: cave
      text: A thatched door in the ground. Frost lies for a hundred paces around it, even in summer. // Дверь под соломенным навесом ведёт в землю. На сто шагов вокруг даже летом лежит иней.
      secret: A lord walled in a snow woman, to have ice all year. Her cold is creeping outward. Cut the straw rope and she leaves in peace, but goes straight for the lord’s heir, aged six, unless made to swear otherwise. // Князь замуровал снежную женщину, чтобы круглый год иметь лёд. Её стужа расползается. Если перерезать соломенную верёвку, она уйдёт без боя, но прямиком к шестилетнему наследнику князя, если не взять с неё клятву.
      rumour: Someone sings in the ice house <way>. Her kind never break an oath. // В леднике <way> кто-то поёт. Такие, как она, клятв не нарушают.
      lie: Ice from the cellar <way> keeps you young. That is why the lord locked it. // Лёд из ледника <way> возвращает молодость, потому князь его и запер.
      quest: Frost in summer // Заморозки среди лета
      goal: Stop the cold that spreads from the ice house <way>, before it kills the seedlings. // Унять стужу, ползущую от ледника <way>, пока не помёрзла рассада.
      pay: 200
      xp: 3
      days: 14
      rooms: ice-rooms
      heart: Heart of the frost // Сердце стужи
      heartText: A woman sits within a ring of straw rope. Her tears are stacked along the wall in even blocks. // В кольце соломенной верёвки сидит женщина. Её слёзы сложены вдоль стены ровными брусками.
      foes: snow-woman
      rating: 5
      treasure: warm-comb

archive-rooms:
  name: 'Rooms: the Archive // Помещения: Самопишущий архив'
  rows:
    - name: Reception // Приёмная
      entrance: true
      text: 'A paper clerk slides a form toward you: name, rank, purpose. // Бумажный писарь пододвигает бланк: имя, звание, цель прихода.'
      secret: A true name goes up to the brush. A false one goes into its register too, and is a mistake to show it. // Настоящее имя уйдёт наверх, к кисти. Выдуманное она тоже впишет, и это будет ошибка, на которую можно указать.
    - name: Cutting room // Резальня
      text: Scissors cut soldiers out of old tax rolls. Two are ready. // Ножницы вырезают воинов из старых податных книг. Двое уже готовы.
      secret: Their backs say “Admit nobody”. One stroke makes it “Admit anybody”. // На спинах написано «Не пускать». Довольно замазать «не».
      foes: paper-soldier x2
      rating: 4
    - name: Room of errata // Комната опечаток
      text: Five faint people sit along the wall. You forget each one as you look away. // Вдоль стены сидят пятеро полупрозрачных людей. Стоит отвести глаза, и их забываешь.
      secret: They were struck out for misspelt names. Written in again, they become solid. // Их вычеркнули за описки в именах. Если вписать заново, они обретут плоть.
    - name: Stacks // Хранилище
      text: The shelves lean together overhead. One scroll sticks out. // Полки сходятся над головой. Один свиток торчит наружу.
      trap: Avalanche of files // Обвал дел
      check: Reflexes 2 // Рефлексы 2
      damage: 3d6
    - name: Ink well // Тушевой колодец
      text: A black pool. Whatever is dipped in it comes out covered with its own history. // Чёрный водоём. На всём, что в него окунуть, проступает история этой вещи.
      secret: It works on people as well, and takes a week to wash off. // С людьми выходит то же, и смывается только через неделю.
      treasure: '[ofuda]'
    - name: The missing shelf // Пропущенная полка
      hidden: Intellect 2 // Интеллект 2
      text: Between the third shelf and the fifth, an archivist has made himself a bed. // Между третьей полкой и пятой устроил себе постель архивариус.
      secret: He struck himself out to escape his debts, and so taught the brush the trick. // Он вычеркнул себя, спасаясь от долгов, и тем подал кисти пример.
      coins: 150

barrow-rooms:
  name: 'Rooms: the Barrow // Помещения: Курган царицы'
  rows:
    - name: Robbers’ hole // Грабительский лаз
      entrance: true
      text: 'A spade, one sandal, and a furrow where something heavy was dragged out. // Заступ, одна сандалия и борозда: наружу волокли что-то тяжёлое.'
      secret: The furrow ends in the moat, at a clay man in a crown. Two can carry him. // Борозда ведёт в ров, к глиняному человеку в венце. Нести его надо вдвоём.
    - name: Painted passage // Расписной ход
      text: On the walls a queen dances, and it rains. In every scene one man holds her cloak. // На стенах царица пляшет, и идёт дождь. На каждой картине один и тот же человек держит её плащ.
      secret: The last scene shows mourners passing the guards with their mouths wide open. // На последней картине плакальщики идут мимо стражи с широко раскрытыми ртами.
    - name: Clay stable // Глиняная конюшня
      text: Hollow horses stand in rows. Their groom turns his head at every footfall. // Рядами стоят полые кони. Конюх поворачивает голову на каждый шаг.
      foes: clay-guard
      rating: 3
    - name: Low gallery // Низкая галерея
      text: You must crawl. A thread of sand runs from the roof. // Здесь можно только ползти. С потолка течёт струйка песка.
      trap: Sinking slab // Оседающая плита
      check: Perception 2 // Восприятие 2
      damage: 3d6
    - name: Hall of jars // Зал кувшинов
      text: Each sealed jar gurgles, and has the name of a well on it. // В каждом запечатанном кувшине плещет вода, на каждом название колодца.
      secret: Breaking a jar fills its well for one month, and then dries it for ever. // Если разбить кувшин, его колодец наполнится на месяц, а потом иссякнет навсегда.
      treasure: '[ofuda]'
    - name: Maids’ niche // Ниша служанок
      hidden: Perception 2 // Восприятие 2
      text: A live robber huddles among clay maids, who are combing his hair. // Среди глиняных служанок сидит живой грабитель. Они его причёсывают.
      secret: He is meant for the new husband, and will give up his whole sack to get out. // Его готовят в новые мужья. За спасение он отдаст весь свой мешок.
      coins: 170

silk-rooms:
  name: 'Rooms: the Silk House // Помещения: Шёлковый дом'
  rows:
    - name: Wedding gate // Свадебные ворота
      entrance: true
      text: A maid ties a white thread on each guest’s ankle, for luck. // Служанка повязывает каждому гостю на лодыжку белую нитку, на счастье.
      secret: By it the mistress knows where they are, and has +2 dice to grapple them. // По нитке хозяйка знает, где гость, и получает +2 куба к его захвату.
    - name: Weaving hall // Ткацкая
      text: Twelve women work with no overseer. Some have old scars; none has a new one. // Двенадцать женщин работают без надсмотрщика. У многих старые шрамы, свежих нет ни у одной.
      secret: They will raise the alarm, unless offered another refuge. // Они поднимут тревогу, если не предложить им другого убежища.
    - name: Matchmaker’s room // Комната свата
      text: A swordsman counts his fee over a list of bachelors. // Человек с мечом пересчитывает плату над списком холостяков.
      secret: He was told to bring only wife-beaters, but has long been bringing anyone. The mistress does not know. // Ему велено приводить только тех, кто бьёт женщин, а он давно ведёт кого попало. Хозяйка об этом не знает.
      foes: ronin
      rating: 3
    - name: Drying gallery // Сушильня
      text: Lengths of silk hang to the floor. Between them something glints. // До пола свисают полотнища. Между ними что-то поблёскивает.
      trap: Thread at neck height // Нить на высоте шеи
      check: Perception 2 // Восприятие 2
      damage: 3d6
    - name: Wardrobe // Гардеробная
      text: Eight wedding suits sit in a row. They are not quite empty. // В ряд сидят восемь свадебных нарядов. Они не совсем пусты.
      treasure: '[arms]'
    - name: Nursery // Детская
      hidden: Perception 3 // Восприятие 3
      text: A silk ball as tall as a man stirs in a cradle, among gifts of money. // В колыбели, среди дарёных монет, шевелится шёлковый шар в рост человека.
      secret: Three hundred daughters hatch in spring. Their mother will agree to anything for their sake. // Весной вылупятся триста дочерей. Ради них мать согласится на что угодно.
      coins: 200

ice-rooms:
  name: 'Rooms: the Ice House // Помещения: Княжеский ледник'
  rows:
    - name: Straw door // Соломенная дверь
      entrance: true
      text: 'Three quilted coats hang under a notice: “Do not answer her.” // Три ватных халата и над ними надпись: «Ей не отвечать».'
      secret: Without a coat, an hour inside takes Endurance 2, or leaves one tired. // Без халата за час внутри нужна Выносливость 2, иначе наступает усталость.
    - name: Chute // Ледяной жёлоб
      text: A glassy slope, with ice hooks stacked at the bottom. // Гладкий спуск. Внизу составлены багры.
      trap: Slide onto the hooks // Падение на багры
      check: Agility 2 // Ловкость 2
      damage: 3d6
    - name: Larder // Кладовая
      text: Peaches, sea bream and a cook, all perfectly preserved. // Персики, морские караси и повар, всё в полной сохранности.
      secret: Thawed slowly, the cook lives. He knows that she was lured here by a child’s crying. // Если отогревать медленно, повар оживёт. Он знает, что её заманили сюда детским плачем.
      treasure: '[trinkets]'
    - name: Guard post // Караульня
      text: A suit of armour, furred with frost, warms its gloves at a dead brazier. // Заиндевелый доспех греет рукавицы над потухшей жаровней.
      secret: Light the brazier, and it will not leave it. // Если разжечь жаровню, он от неё не отойдёт.
      foes: empty-armour
      rating: 4
    - name: Hall of frozen words // Зал замёрзших слов
      text: Small icicles hang in the air. They speak as they melt. // В воздухе висят мелкие сосульки. Тая, они говорят.
      secret: 'In a woman’s voice: “You took my winters. I shall take your grandson.” // Женским голосом: «Ты отнял мои зимы. Я отниму твоего внука».'
    - name: Woodcutter’s tunnel // Подкоп дровосека
      hidden: Perception 2 // Восприятие 2
      text: An old man’s body, a pick and a life’s savings, one pace short of her wall. // Тело старика, кирка и сбережения всей жизни, в одном шаге от её стены.
      secret: He was her husband. Told of this, she gives up her revenge. // Это её муж. Узнав о нём, она откажется от мести.
      coins: 180
