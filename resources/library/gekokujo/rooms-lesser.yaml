pit-rooms:
  name: 'Rooms: the Salt Pits // Помещения: Соляные ямы'
  rows:
    - name: Windlass // Ворот
      entrance: true
      text: A full bucket waits at the top of the shaft. // Над шахтой висит полная бадья.
      secret: It sinks under any load, and comes up only at dusk. // Она опускается под любым грузом, а поднимается лишь на закате.
    - name: Old gallery // Старая штольня
      text: The props are furred with salt. // Крепь обросла солью.
      trap: Rotten prop // Гнилая крепь
      check: Perception 14 // Восприятие 14
      damage: 2d6
    - name: Barrow run // Откатка
      text: A barrow squeals towards you out of the dark. // Из темноты с визгом катится тачка.
      foes: salt-dead
      rating: 2
    - name: Bunk room // Казарма
      text: 'Twelve bunks. Letters from home lie on them, let down in the bucket year after year. // Двенадцать нар. На них письма из дому: их год за годом спускали в бадье.'
      secret: None of the dead can read. They stand still for as long as a letter is read aloud. // Грамотных среди мертвецов нет. Пока письмо читают вслух, они стоят и слушают.
      xp: 5
    - name: The bricked way // Закладка
      text: A brick wall with a hole scratched through it. The mortar was laid from this side. // Кирпичная стена с процарапанным лазом. Раствор клали с этой стороны.
      secret: A grey glove is caught in the mortar, with an order to wall up the shift inside it. The Company would pay 200 to have it back. // В растворе застряла серая перчатка, в ней приказ замуровать смену. Компания выкупит его за 200 монет.
    - name: Pay office // Расчётная
      hidden: Perception 16 // Восприятие 16
      text: Twelve purses lie in a row, each with a name. // В ряд лежат двенадцать кошельков, на каждом имя.
      coins: 120

candle-rooms:
  name: 'Rooms: the Candle Works // Помещения: Свечной завод'
  rows:
    - name: Loading yard // Погрузочный двор
      entrance: true
      text: Crates stamped with a lantern stand ready. The empty ones, marked “raw stock”, have air holes. // Ящики с клеймом фонаря готовы к отправке. В пустых, с надписью «сырьё», просверлены дырки для воздуха.
    - name: Dipping room // Макальня
      text: The floor is a hand deep in tallow, and slopes towards a hot trough. // Пол на ладонь залит салом и идёт под уклон к горячему жёлобу.
      trap: Slide into the trough // Скользкий скат
      check: Acrobatics 12 // Акробатика 12
      damage: 1d6
    - name: Cages // Клетки
      text: Rows of birdcages stand open. In one an imp still sits, half melted. // Ряды птичьих клеток открыты. В одной остался бес, оплывший до пояса.
      secret: None of the locks is broken. Carried to the others, the imp speaks up for the party. // Ни один замок не сломан. Если отнести беса к своим, он замолвит за отряд слово.
    - name: Drying loft // Сушильня
      text: A thousand candles hang by their wicks. Three are swinging. // Тысяча свечей висит на фитилях. Три раскачиваются.
      foes: tallow-imp x3
      rating: 1
    - name: Blessing room // Освятительная
      text: The font is dry and full of cobwebs. The seal “Blessed” is worn almost smooth. // Купель суха и затянута паутиной. Зато печать «Освящено» стёрта почти до основания.
      treasure: '[supplies]'
    - name: The steward’s closet // Каморка эконома
      hidden: Perception 13 // Восприятие 13
      text: Behind the sacks are a desk, a cash box and one honest wax candle. // За мешками конторка, денежный ящик и одна честная восковая свеча.
      secret: Receipts show that the Order buys its imps from the Comforters. // Из расписок видно, что бесов Орден покупает у Утешителей.
      coins: 2d6*10

drill-rooms:
  name: 'Rooms: the Drill Fort // Помещения: Потешная крепость'
  rows:
    - name: Recruiting table // Приёмный стол
      entrance: true
      text: 'A dummy in spectacles holds out blunt wooden swords. A board reads “Take the flag. Spare your comrades.” // Чучело в очках выдаёт деревянные мечи. На доске написано: «Возьми флаг. Товарища береги».'
      secret: 'Against those who carry only wood, the dummies stop at the last hit point. // Тех, кто вооружён только деревом, чучела не добивают: оставляют 1 ОЗ.'
    - name: Obstacle run // Полоса препятствий
      text: Sandbags swing over a ditch. Someone has replaced the sand with gravel. // Над рвом качаются мешки. Песок в них кто-то заменил щебнем.
      trap: Swinging sack // Мешок на верёвке
      check: Athletics 13 // Атлетика 13
      damage: 1d8
    - name: Parade ground // Плац
      text: Three thin lads are marching asleep. Two dummies correct their step. // Трое исхудавших парней маршируют во сне. Два чучела поправляют им шаг.
      secret: The youngest likes it here, and does not want to go home. // Младшему здесь нравится, и домой он не хочет.
      foes: straw-soldier x2
      rating: 1
    - name: Mess // Столовая
      text: Every bowl holds a fair and equal helping of straw. // В каждой миске ровно по норме соломы.
      secret: The recruits live on what a girl throws over the wall. Her rope is still there. // Новобранцы живы тем, что им кидает через стену одна девушка. Её верёвка так и висит.
    - name: Infirmary // Околоток
      text: A dummy is sewing up another. It looks at your wounds, and threads the needle again. // Одно чучело зашивает другое. Глянув на ваши раны, оно заново вдевает нитку.
      secret: 'It sews well, and restores 5 hit points to each who dares. // Шьёт оно хорошо: кто решится, вернёт 5 ОЗ.'
    - name: The drillmaster’s room // Комната наставника
      hidden: Perception 14 // Восприятие 14
      text: Behind a painted door is a real one. A skeleton sits over a list of pupils, nearly all crossed out. // За нарисованной дверью настоящая. Скелет сидит над списком учеников, почти все вычеркнуты.
      secret: 'His last line is “Let nobody out until they are ready.” Strike it out, and the gates open. // Последняя строка: «Не выпускать, пока не будут готовы». Если её зачеркнуть, ворота откроются.'
      treasure: '[trinkets]'

hospital-rooms:
  name: 'Rooms: the Quiet Hospital // Помещения: Тихий лазарет'
  rows:
    - name: Porch // Приёмный покой
      entrance: true
      text: Forty pairs of boots stand polished in a row. The page for discharges is blank. // В ряд стоят сорок пар начищенных сапог. Страница для выписанных чиста.
      secret: Anyone who comes in wounded is entered in the book, and the nurses will not let them leave. // Всякого, кто вошёл раненым, заносят в книгу, и сиделки его уже не выпустят.
    - name: Long ward // Общая палата
      text: Men with fresh wounds ask how the battle went. It was nine years ago. // Люди со свежими ранами спрашивают, чем кончилась битва. Она была девять лет назад.
      secret: Ten could be saved by any healing spell. The rest want to dictate letters. // Десятерых спасёт любое лечащее заклинание. Остальные хотят продиктовать письма.
      xp: 10
    - name: Laundry // Прачечная
      text: Bandages stir in the coppers, with no one to stir them. // В котлах сами собой ворочаются бинты.
      trap: Strangling bandages // Бинты-удавки
      check: Acrobatics 15 // Акробатика 15
      damage: 2d6
    - name: Dispensary // Аптека
      text: The real medicines are all here, with their seals unbroken. // Настоящие лекарства все на месте, печати не тронуты.
      treasure: '[supplies]'
    - name: Night desk // Ночной пост
      text: A nurse lays a finger where her lips should be. // Сиделка прикладывает палец к тому месту, где должны быть губы.
      secret: She lets by those who whisper and take off their boots. // Тех, кто разуется и говорит шёпотом, она пропустит.
      foes: night-nurse
      rating: 3
    - name: Mortuary // Покойницкая
      hidden: Perception 16 // Восприятие 16
      text: It is bricked up, and empty but for a contract on the slab. // Она замурована и пуста, только на столе лежит договор.
      secret: The nurses are paid in pain. In the tenth year they may open a second hospital. // Сиделкам платят болью. На десятый год они вправе открыть второй лазарет.
      coins: 3d6*10

customs-rooms:
  name: 'Rooms: the Old Customs House // Помещения: Старая таможня'
  rows:
    - name: Waiting room // Зал ожидания
      entrance: true
      text: Old people with children’s toys sit along the wall. They are waiting to complain. // Вдоль стены сидят старики с детскими игрушками. Это очередь на обжалование.
      secret: They have noticed that the collector never lets anyone see his patent. // Они заметили, что свой патент сборщик никому не показывает.
    - name: Weighing room // Весовая
      text: The whole floor is the pan of a scale. The needle shows years. // Весь пол — чаша весов. Стрелка показывает годы.
      trap: The pan tips // Чаша опрокидывается
      check: Perception 16 // Восприятие 16
      damage: 2d8
    - name: Inspection // Досмотровая
      text: Imps in peaked caps ask you to turn out your bags. // Бесы в форменных картузах просят вывернуть сумки.
      secret: They take bribes, and any paper with a seal overawes them. // Они берут взятки и робеют перед любой бумагой с печатью.
      foes: tallow-imp x6
      rating: 2
    - name: Bonded store // Склад изъятого
      text: Labelled jars glow on the shelves. There is haymaking in one, and a wedding in the next. // На полках светятся банки с ярлыками. В одной сенокос, в соседней свадьба.
      secret: Anyone may drink a jar, and be younger by that much. Its owner then never gets it back. // Выпить банку и помолодеть может кто угодно. Только хозяину этих лет уже не вернуть.
    - name: Archive // Архив
      text: A spider has bound the files with wire. // Паук прошил дела проволокой.
      secret: An hour’s search finds a copy of the patent. It ran out forty years ago, on midsummer’s day. // За час можно найти копию патента. Он истёк сорок лет назад, в день летнего солнцеворота.
      foes: wire-spider
      rating: 3
    - name: Smugglers’ crawl // Лаз контрабандистов
      hidden: Perception 17 // Восприятие 17
      text: A bale is wedged in a passage under the floor. // В ходе под полом застрял тюк.
      treasure: '[gear]'

mint-rooms:
  name: 'Rooms: the Field Mint // Помещения: Походный монетный двор'
  rows:
    - name: Gate // Ворота
      entrance: true
      text: The company’s arrears are chalked on the gate, to the last copper. // На воротах мелом выписан долг казны перед ротой, до последнего гроша.
      secret: The sentries let in anyone who brings food, or claims to be an auditor. // Часовые впустят того, кто привёз еду или назвался ревизором.
      foes: unpaid-arbalest x2
      rating: 3
    - name: Barracks // Казарма
      text: Soldiers are dicing for pay that they have not had. One has already won a mill. // Солдаты играют в кости на будущее жалованье. Один уже выиграл мельницу.
      secret: Shown the lead with no culprit named, they hang the captain and turn bandit. // Если показать им свинец, не назвав вора, они повесят ротмистра и уйдут в разбой.
    - name: Striking floor // Чеканная
      text: A drop hammer hangs over the only way through. // Над единственным проходом висит молот на блоке.
      trap: Drop hammer // Падающий молот
      check: Perception 15 // Восприятие 15
      damage: 3d6
    - name: Furnace // Плавильня
      text: The founder is chained to the bellows, and gagged. // Литейщик прикован к мехам, во рту у него кляп.
      secret: He knows that it is lead, and that the ingots came packed in salt. // Он знает, что это свинец и что слитки привезли пересыпанными солью.
    - name: Assay room // Пробирная
      text: The door has been nailed up, and the touchstone smashed. // Дверь заколочена, пробирный камень разбит.
      secret: 'A waybill in the stove shows that the silver spent one night in a store of the Salters’ Company. // В печке уцелела накладная: одну ночь серебро простояло на складе Соляной компании.'
      xp: 10
    - name: Under the grating // Под решёткой
      hidden: Perception 17 // Восприятие 17
      text: Years of real silver filings have settled in the drain. // В стоке за годы осели опилки настоящего серебра.
      coins: 5d6*10
