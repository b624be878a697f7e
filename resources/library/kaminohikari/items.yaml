trinkets:
  name: Pedlar’s wares // Товары разносчика
  makes: item
  rows:
    - text: Lacquered pillbox // Лаковая коробочка
      about: Holds two clean bandages. // Внутри два чистых бинта.
      price: 5
    - text: Storm lantern // Штормовой фонарь
      about: Lifts darkness for three hexes around, in any wind. // Разгоняет темноту на три гекса вокруг при любом ветре.
      price: 7
    - text: Bag of roasted beans // Мешочек жареных бобов
      about: Three handfuls. An oni hit by one is dazed, once in a fight. // Три горсти. Горсть ошеломляет демона-они, раз за бой.
      price: 2
    - text: Gourd of good sake // Горлянка доброго сакэ
      about: Shared, it gives +2 dice to Charisma for one talk, with man or spirit. // Если угостить, +2 куба к Харизме на один разговор, хоть с человеком, хоть с духом.
      price: 10
    - text: Bitter monastery tea // Горький монастырский чай
      about: Three brews. Each lifts the penalty for a sleepless day, for four hours. // Три заварки. Каждая на четыре часа снимает штраф за сутки без сна.
      price: 12
    - text: Toad ointment // Жабья мазь
      about: One use. Stops any bleeding for 3 points of speed. // На один раз. За 3 очка скорости останавливает любое кровотечение.
      price: 20
    - text: Bear gall pill // Пилюля из медвежьей желчи
      about: Heals one ordinary wound over a night’s sleep. // За ночь сна залечивает одну обычную рану.
      price: 30
    - text: Silk rope with a hook // Шёлковая верёвка с крюком
      about: Fifty feet. +2 dice to climbing. // Пятьдесят футов. +2 куба к лазанию.
      price: 7
    - text: Smoke egg // Дымное яйцо
      about: When broken, gives thick smoke for two hexes around, for three rounds. // Если разбить, три раунда стоит густой дым на два гекса вокруг.
      price: 10
    - text: Iron caltrops // Железные колючки
      about: Cover three hexes. Each then costs 3 points of speed to cross. // Хватает на три гекса. Пройти каждый стоит 3 очка скорости.
      price: 7
    - text: Blank travel pass // Чистая подорожная
      about: The seal is real. +3 dice to deceive one barrier guard. // Печать настоящая. +3 куба, чтобы обмануть одну заставу.
      price: 25
    - text: Stick of cinnabar ink // Брусок киноварной туши
      about: +1 die to making ofuda. Enough for five. // +1 куб к созданию офуд. Хватит на пять штук.
      price: 17
    - text: Packet of shrine salt // Свёрток храмовой соли
      about: Draws a line three hexes long. The dead need Metal 3 to cross it. // Хватит на черту в три гекса. Нежить переступает её, лишь бросив Металл 3.
      price: 5
    - text: Cricket in a cage // Сверчок в клетке
      about: 'Falls silent when a spirit is near: +1 die to initiative against spirits. // Замолкает, когда рядом дух: +1 куб к инициативе против духов.'
      price: 15

ofuda:
  name: Ofuda // Офуды
  makes: item
  rows:
    - text: Ofuda of the spark // Офуда искры
      about: 'One use. Attacks from Fire at five hexes: damage: as many 6-sided dice as Fire. // Разовая. Атака Огнём на пять гексов: кость урона 6, число костей — по Огню.'
      price: 40
    - text: Ofuda of roots // Офуда корней
      about: One use. Entangles someone within three hexes. Earth 3 breaks free. // Разовая. Спутывает цель в трёх гексах. Чтобы вырваться, нужна Земля 3.
      price: 40
    - text: Ofuda of morning mist // Офуда утреннего тумана
      about: One use. Mist for five hexes around, for ten minutes. // Разовая. Туман на пять гексов вокруг, на десять минут.
      price: 30
    - text: Ofuda of the iron shirt // Офуда железной рубахи
      about: One use. +2 dice to defence for three rounds. // Разовая. +2 куба к защите на три раунда.
      price: 50
    - text: Ofuda of the mountain // Офуда горы
      about: One use. For one fight its bearer cannot be knocked down or dragged. // Разовая. До конца боя владельца нельзя ни сбить с ног, ни утащить.
      price: 30
    - text: Ofuda of the true face // Офуда истинного лица
      about: One use. On a brow, it strips off a borrowed shape, unless resisted with Metal 4. // Разовая. Прилепленная ко лбу, срывает чужой облик, если оборотень не бросит Металл 4.
      price: 50
    - text: Ofuda of thunder // Офуда грома
      about: One use. All others within two hexes roll Metal 2 or are dazed. // Разовая. Все прочие в двух гексах бросают Металл 2, иначе ошеломлены.
      price: 60
    - text: Ofuda of the crane // Офуда журавля
      about: One use. Folds itself, and carries twenty words to anyone whom you have met. // Разовая. Сама складывается и несёт двадцать слов любому вашему знакомому.
      price: 25
    - text: Ofuda of the quiet night // Офуда тихой ночи
      figures: 'Ofuda / lasting; count: 5; minutes to a point: 1440 // Офуда / постоянная; количество: 5; минут на единицу: 1440'
      about: Lasting, 5 energy, one a night. Rings when an enemy comes within ten hexes. // Постоянная, энергия 5, по единице за ночь. Звенит, когда враг подходит на десять гексов.
      price: 70
    - text: Ofuda of the carp // Офуда карпа
      figures: 'Ofuda / lasting; count: 3; minutes to a point: 60 // Офуда / постоянная; количество: 3; минут на единицу: 60'
      about: Lasting, 3 energy, one an hour. Its bearer breathes under water. // Постоянная, энергия 3, по единице в час. Владелец дышит под водой.
      price: 80
    - text: Ofuda of a steady heart // Офуда твёрдого сердца
      figures: 'Ofuda / lasting; count: 5; minutes to a point: 1440 // Офуда / постоянная; количество: 5; минут на единицу: 1440'
      about: Lasting, 5 energy, one a day. +2 dice against Fear. // Постоянная, энергия 5, по единице в день. +2 куба против Страха.
      price: 70
    - text: Ofuda of light feet // Офуда лёгких ног
      figures: 'Ofuda / lasting; count: 3; minutes to a point: 1440; gives: Speed +1 // Офуда / постоянная; количество: 3; минут на единицу: 1440; даёт: Скорость +1'
      about: Lasting, 3 energy, one a day. +1 to speed. // Постоянная, энергия 3, по единице в день. +1 к скорости.
      price: 100

arms:
  name: Weapons and armour // Оружие и доспехи
  makes: item
  rows:
    - text: Katana with no signature // Катана без клейма
      figures: 'Weapon / weight: medium; die: 6; element: Metal; cuts // Оружие / вес: среднее; куб: 6; элемент: Металл; режет'
      about: 'Medium, cuts. Damage: as many 6-sided dice as Metal. // Среднее, режущее. Кость урона 6, число костей — по Металлу.'
      price: 37
    - text: Dowry dagger // Кинжал из приданого
      figures: 'Weapon / weight: light; die: 4; element: Water; cuts // Оружие / вес: лёгкое; куб: 4; элемент: Вода; режет'
      about: 'Light, cuts. Damage: as many 4-sided dice as Water. Hides in a sash. // Лёгкое, режущее. Кость урона 4, число костей — по Воде. Прячется в поясе.'
      price: 10
    - text: Cross-bladed spear // Копьё с крестовиной
      figures: 'Weapon / weight: medium; die: 6; element: Earth; reach: 2 // Оружие / вес: среднее; куб: 6; элемент: Земля; досягаемость: 2'
      about: 'Medium, reach 2. Damage: as many 6-sided dice as Earth. // Среднее, достаёт на 2 гекса. Кость урона 6, число костей — по Земле.'
      price: 17
    - text: Nun’s naginata // Нагината монахини
      figures: 'Weapon / weight: heavy; die: 8; element: Water; reach: 2; cuts // Оружие / вес: тяжёлое; куб: 8; элемент: Вода; досягаемость: 2; режет'
      about: 'Heavy, cuts, reach 2. Damage: as many 8-sided dice as Water. // Тяжёлое, режущее, достаёт на 2 гекса. Кость урона 8, число костей — по Воде.'
      price: 40
    - text: Studded club // Шипастая палица
      figures: 'Weapon / weight: heavy; die: 10; element: Earth // Оружие / вес: тяжёлое; куб: 10; элемент: Земля'
      about: 'Heavy. Damage: as many 10-sided dice as Earth. Needs Strength 4. // Тяжёлое. Кость урона 10, число костей — по Земле. Нужна Сила 4.'
      price: 30
    - text: Rattan-bound bow // Лук в ротанговой оплётке
      figures: 'Weapon / weight: bow; die: 6; element: Wood // Оружие / вес: лук; куб: 6; элемент: Дерево'
      about: 'A bow, with twelve arrows. Damage: as many 6-sided dice as Wood. // Лук и дюжина стрел. Кость урона 6, число костей — по Дереву.'
      price: 27
    - text: Iron fan // Железный веер
      figures: 'Weapon / weight: light; die: 4; element: Metal // Оружие / вес: лёгкое; куб: 4; элемент: Металл'
      about: 'Light. Damage: as many 4-sided dice as Metal. +1 die to defence while in hand. // Лёгкое. Кость урона 4, число костей — по Металлу. Пока в руке, +1 куб к защите.'
      price: 15
    - text: Sickle on a chain // Серп на цепи
      figures: 'Weapon / weight: medium; die: 4; element: Water; reach: 3 // Оружие / вес: среднее; куб: 4; элемент: Вода; досягаемость: 3'
      about: 'Medium, reach 3. Damage: as many 4-sided dice as Water. +1 die to grapple. // Среднее, достаёт на 3 гекса. Кость урона 4, число костей — по Воде. +1 куб к захвату.'
      price: 17
    - text: Constable’s hook // Дзиттэ стражника
      figures: 'Weapon / weight: light; die: 4; element: Earth // Оружие / вес: лёгкое; куб: 4; элемент: Земля'
      about: 'Light. Damage: as many 4-sided dice as Earth. Disarms for 2 raises. // Лёгкое. Кость урона 4, число костей — по Земле. Разоружает за 2 подъёма.'
      price: 12
    - text: Foot soldier’s cuirass // Кираса пехотинца
      figures: 'Armour / dice: 1 // Доспех / кубы: 1'
      about: 'Armour: +1 die to defence. // Доспех: +1 куб к защите.'
      price: 60
    - text: Coat lined with mail // Куртка с кольчужным подбоем
      figures: 'Armour / dice: 1 // Доспех / кубы: 1'
      about: 'Armour: +1 die to defence. Passes for ordinary clothes. // Доспех: +1 куб к защите. С виду обычная одежда.'
      price: 180
    - text: Great armour with red lacing // Большой доспех с алой шнуровкой
      figures: 'Armour / dice: 3 // Доспех / кубы: 3'
      about: 'Armour: +3 dice to defence, and 1 less speed. // Доспех: +3 куба к защите, скорость меньше на 1.'
      price: 400
      danger: 5+

prizes:
  name: Prizes // Редкости
  makes: item
  rows:
    - text: Straw cape of hiding // Соломенный плащ-невидимка
      about: +3 dice to hide, while it is dry. // +3 куба, чтобы спрятаться, пока он сухой.
      price: 600
    - text: Listening hood // Колпак-подслушник
      about: Its wearer understands birds. Perception 2 picks the news out of their gossip. // В нём понятен птичий язык. Восприятие 2, чтобы выудить из сплетен дело.
      price: 500
    - text: Fire-rat sleeves // Нарукавники из огненной крысы
      about: Fire does two dice less damage to their wearer. // Огонь наносит владельцу на два куба урона меньше.
      price: 700
    - text: Tengu’s clogs // Гэта тэнгу
      about: A leap of three hexes, along or up, for 2 points of speed. // Прыжок на три гекса вдаль или ввысь за 2 очка скорости.
      price: 600
    - text: Kettle with a tail // Чайник с хвостом
      about: Boils with no fire. Once a day it bites a thief (Reflexes 3), and shouts. // Кипит без огня. Раз в день кусает вора (Рефлексы 3) и поднимает крик.
      price: 400
    - text: Peachwood sword // Меч из персикового дерева
      figures: 'Weapon / weight: medium; die: 4; element: Wood // Оружие / вес: среднее; куб: 4; элемент: Дерево'
      about: 'Medium. Damage: as many 4-sided dice as Wood; against demons and the dead, 8-sided. // Среднее. Кость урона 4, число костей — по Дереву; против демонов и нежити кость 8.'
      price: 900
    - text: Rosary of river stones // Чётки из речной гальки
      about: +2 dice to keep concentration. // +2 куба, чтобы сохранить концентрацию.
      price: 560
    - text: Doll that takes your place // Кукла-заместительница
      about: Takes one serious wound for whoever sleeps beside it, and splits. // Принимает одну серьёзную рану за того, кто спал с ней рядом, и раскалывается.
      price: 800
    - text: Mask of the laughing elder // Маска смеющегося старца
      figures: 'Artifact / gives: Charisma +1, Wisdom +1 // Артефакт / даёт: Харизма +1, Мудрость +1'
      about: Artifact. +1 to Charisma and to Wisdom. Giggles when its wearer lies. // Артефакт. +1 к Харизме и к Мудрости. Хихикает, когда владелец лжёт.
    - text: Sword guard with a swallow // Цуба с ласточкой
      figures: 'Artifact / gives: Initiative +2 // Артефакт / даёт: Инициатива +2'
      about: Artifact. +2 dice to initiative. Each autumn it begs to be taken south. // Артефакт. +2 куба к инициативе. Каждую осень просится на юг.

relics:
  name: Treasures of the sites // Сокровища подземелий
  makes: item
  rows:
    - key: ferry-token
      text: Ferryman’s token // Бирка перевозчика
      about: Its bearer does not sink, even in armour, and has +2 dice to swim. // Тот, кто её носит, не тонет даже в доспехе и получает +2 куба к плаванию.
    - key: mending-needle
      text: Needle of the last tinker // Игла последнего починщика
      about: Mends a broken weapon or tool in an hour (Agility 2). // За час сшивает сломанное оружие или утварь (Ловкость 2).
    - key: famine-bowl
      text: Bowl that is never quite empty // Чашка, в которой всегда на донышке
      about: Feeds one person a day, so long as it is never its owner. // Кормит одного человека в день, но только не своего хозяина.
    - key: fox-mask
      text: Understudy’s mask // Маска дублёра
      about: +3 dice to pass for someone whom you have watched for an hour. // +3 куба, чтобы выдать себя за того, за кем вы наблюдали час.
    - key: proof-brush
      text: Proofreader’s brush // Кисть правщика
      figures: Artifact // Артефакт
      about: Artifact. +2 dice to calligraphy. Corrects any letter left near it. // Артефакт. +2 куба к каллиграфии. Правит любое письмо, оставленное рядом.
    - key: bronze-mirror
      text: Queen’s bronze mirror // Бронзовое зеркало царицы
      figures: 'Artifact / gives: Perception +1 // Артефакт / даёт: Восприятие +1'
      about: Artifact. +1 to Perception, and shows true shapes. Calls everyone a commoner. // Артефакт. +1 к Восприятию; отражает истинный облик. Всех зовёт смердами.
    - key: silk-robe
      text: Robe of spider silk // Кимоно из паучьего шёлка
      figures: 'Armour / dice: 2 // Доспех / кубы: 2'
      about: 'Armour: +2 dice to defence. Weighs nothing, and burns in an instant. // Доспех: +2 куба к защите. Ничего не весит, сгорает вмиг.'
    - key: warm-comb
      text: Comb of unmelting ice // Гребень из нетающего льда
      figures: 'Artifact / gives: Endurance +1 // Артефакт / даёт: Выносливость +1'
      about: Artifact. +1 to Endurance, and cold does no harm. Sighs by a hearth. // Артефакт. +1 к Выносливости; холод не вредит. У очага вздыхает.
    - key: oni-cup
      text: Oni’s wager cup // Заздравная чаша демона
      figures: 'Artifact / gives: Strength +1, Vitality +1 // Артефакт / даёт: Сила +1, Жизненная сила +1'
      about: Artifact. +1 to Strength and to Vitality. Its owner needs Will 2 to refuse a bet. // Артефакт. +1 к Силе и к Жизненной силе. Чтобы отказаться от спора, нужна Сила воли 2.
    - key: star-blade
      text: Blade of star iron // Клинок из звёздного железа
      figures: 'Weapon / weight: medium; die: 8; element: Metal; cuts // Оружие / вес: среднее; куб: 8; элемент: Металл; режет'
      about: 'Medium, cuts. Damage: as many 8-sided dice as Metal. Cannot be broken. // Среднее, режущее. Кость урона 8, число костей — по Металлу. Сломать его нельзя.'
    - key: humming-arrow
      text: Bow of the night watch // Лук ночной стражи
      figures: 'Weapon / weight: bow; die: 8; element: Wood // Оружие / вес: лук; куб: 8; элемент: Дерево'
      about: 'A bow. Damage: as many 8-sided dice as Wood. Its twang is Fear 2 to spirits, once in a fight. // Лук. Кость урона 8, число костей — по Дереву. Раз за бой звон тетивы внушает духам Страх 2.'
    - key: dawn-bead
      text: Bead of first light // Магатама первого света
      figures: 'Artifact / gives: Fire +1, Wood +1 // Артефакт / даёт: Огонь +1, Дерево +1'
      about: Artifact. +1 to Fire and to Wood, and no darkness stands within five hexes. Wakes its owner at dawn. // Артефакт. +1 к Огню и к Дереву; в пяти гексах не бывает темноты. Будит хозяина на заре.

coins:
  name: Coins // Монеты
  makes: coins
  rows:
    - text: '[[2d6*10]] coins // [[2к6*10]] монет'
      danger: 1-3
    - text: '[[4d6*10]] coins // [[4к6*10]] монет'
      danger: 4-6
    - text: '[[3d6*50]] coins // [[3к6*50]] монет'
      danger: 7+

hoards:
  name: Hoards // Клады
  for: treasure
  rows:
    - text: '[trinkets] and [trinkets] // [trinkets] и [trinkets]'
      danger: 1-3
    - text: '[coins] and [trinkets] // [coins] и [trinkets]'
      danger: 1-3
    - text: '[coins] and [ofuda] // [coins] и [ofuda]'
      danger: 1-4
    - text: '[arms] and [trinkets] // [arms] и [trinkets]'
      danger: 2-5
    - text: '[coins], [arms] and [ofuda] // [coins], [arms] и [ofuda]'
      danger: 3-6
    - text: '[coins], [ofuda] and [ofuda] // [coins], [ofuda] и [ofuda]'
      danger: 4-6
    - text: '[coins] and [prizes] // [coins] и [prizes]'
      danger: 5+
    - text: '[coins], [prizes] and [arms] // [coins], [prizes] и [arms]'
      danger: 7+
    - text: '[coins], [prizes], [prizes] and [ofuda] // [coins], [prizes], [prizes] и [ofuda]'
      danger: 8+
