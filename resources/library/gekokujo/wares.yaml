trinkets:
  name: General store // Лавка
  makes: item
  rows:
    - text: Sapper’s hatchet // Сапёрный топорик
      figures: Weapon / 1d6 / 8 / 1 // Оружие / 1к6 / 8 / 1
      about: Its haft is marked off in inches. // На топорище насечены вершки.
      price: 8
    - text: Tarred rope // Смолёная верёвка
      figures: Tool / 20 paces / 4 / 1 // Инструмент / 20 шагов / 4 / 1
      about: Holds two men in armour. // Выдержит двоих в доспехах.
      price: 3
    - text: Shuttered lantern // Потайной фонарь
      figures: Tool / 6 hours of light / 4 / 1 // Инструмент / 6 часов света / 4 / 1
      about: Lights ten paces ahead, and nothing to the sides. // Светит на десять шагов вперёд, а сбоку его не видно.
      price: 10
    - text: Lockpicks // Отмычки
      figures: Tool / +2 Checks (Thievery) / 3 / light // Инструмент / +2 Проверки (Воровство) / 3 / л
      about: Sold as a set for cleaning pipes. // Продаются как набор для чистки трубок.
      price: 20
    - text: Cracked spyglass // Треснувшая подзорная труба
      figures: Tool / +1 Perception / 2 / light // Инструмент / +1 Восприятие / 2 / л
      about: Shows a banner a hex away, twice. // Показывает знамя в соседнем гексе, правда дважды.
      price: 45
    - text: Signal horn // Сигнальный рог
      figures: Tool / heard a hex away / 4 / light // Инструмент / слышен за гекс / 4 / л
      about: The army’s calls are scratched on its side. // На боку нацарапаны войсковые сигналы.
      price: 12
    - text: Courier’s boots // Сапоги гонца
      figures: Boots / +1 Initiative / 5 / 1 // Сапоги / +1 ИН / 5 / 1
      about: The left heel is hollow, and takes one letter. // Левый каблук полый, в него входит одно письмо.
      price: 25
    - text: Felt cloak // Бурка
      figures: Cloak / +1 Physical resistance / 5 / 2 // Плащ / +1 ФС / 5 / 2
      about: Stands up by itself, and can pass for a sentry. // Стоит сама и в сумерках сойдёт за часового.
      price: 20
    - text: Mother’s charm // Материнская ладанка
      figures: Amulet / +1 Magic resistance / 2 / light // Амулет / +1 МС / 2 / л
      about: A pinch of earth from a village that is gone. // Щепоть земли из деревни, которой больше нет.
      price: 30
    - text: Climbing hook // Кошка
      figures: Tool / +2 Checks (Athletics) / 8 / 1 // Инструмент / +2 Проверки (Атлетика) / 8 / 1
      about: Helps only on walls and cliffs. // Помогает только на стенах и скалах.
      price: 6

supplies:
  name: Apothecary // Аптекарь
  makes: item
  rows:
    - text: Lint and honey (level 1) // Корпия с мёдом (1 ур.)
      figures: Consumable / 1d6+2 / 1 / light // Расходник / 1к6+2 / 1 / л
      about: Heals. Half of every batch is eaten on the way. // Лечит. Половину каждой партии съедают по дороге.
      price: 10
    - text: Surgeon’s cordial (level 2) // Лекарская настойка (2 ур.)
      figures: Consumable / 2d6+3 / 1 / light // Расходник / 2к6+3 / 1 / л
      about: Heals, and takes the voice away for a minute. // Лечит и на минуту лишает голоса.
      price: 25
    - text: Red balsam (level 4) // Красный бальзам (4 ур.)
      figures: Consumable / 3d8+6 / 1 / light // Расходник / 3к8+6 / 1 / л
      about: Heals. The scar is in the shape of the maker’s mark. // Лечит. Шрам выходит в форме аптекарского клейма.
      price: 60
    - text: Living water (level 8) // Живая вода (8 ур.)
      figures: Consumable / 6d8+12 / 1 / light // Расходник / 6к8+12 / 1 / л
      about: Heals. Its cork keeps putting out leaves. // Лечит. Пробка всё время пускает листья.
      price: 100
    - text: Fire pot (level 2) // Огненный горшок (2 ур.)
      figures: Consumable / thrown, 10 damage / 1 / light // Расходник / бросок, урон огнём 10 / 1 / л
      about: Burns in one hex for three rounds. // Горит в одном гексе три раунда.
      price: 30
    - text: Smoke ball (level 2) // Дымовой шар (2 ур.)
      figures: Consumable / 3 rounds of smoke / 1 / light // Расходник / дым на 3 раунда / 1 / л
      about: Hides a hex and those around it. Insects cannot bear it. // Скрывает гекс и соседние с ним. Насекомые его не выносят.
      price: 25
    - text: Blessed salt (level 4) // Освящённая соль (4 ур.)
      figures: Consumable / a ring for one night / 1 / light // Расходник / круг на одну ночь / 1 / л
      about: Demons and the dead of rating 4 or less cannot cross it. // Демоны и нежить с БР до 4 черту не переступят.
      price: 55
    - text: Sentry’s root (level 2) // Караульный корень (2 ур.)
      figures: Consumable / puts off fatigue / 1 / light // Расходник / отсрочка усталости / 1 / л
      about: Gives four more hours on the march, once between rests. // Даёт ещё четыре часа марша, один раз до отдыха.
      price: 35
    - text: Charcoal draught (level 2) // Угольная болтушка (2 ур.)
      figures: Consumable / ends a poison / 1 / light // Расходник / снимает яд / 1 / л
      about: Blackens the teeth for a week. // Зубы после неё неделю чёрные.
      price: 25
    - text: Thunder scroll (level 6) // Громовой свиток (6 ур.)
      figures: Consumable / 25 magical damage / 1 / light // Расходник / магический урон 25 / 1 / л
      about: One word long. Strikes one foe in sight. // В нём одно слово. Бьёт одного врага на виду.
      price: 90

gear:
  name: Armourer // Оружейник
  makes: item
  rows:
    - text: Boar spear // Рогатина
      figures: Weapon / 1d8 / 8 / 2 // Оружие / 1к8 / 8 / 2
      about: The crossbar keeps the catch at a distance. // Перекладина не подпускает добычу к рукам.
      price: 12
    - text: Issue broadsword // Казённый палаш
      figures: Weapon / 1d8+1 / 10 / 2 // Оружие / 1к8+1 / 10 / 2
      about: Three names have been filed off the guard. // С гарды спилены три имени.
      price: 30
    - text: War flail // Боевой цеп
      figures: Weapon / 1d10 / 7 / 3 // Оружие / 1к10 / 7 / 3
      about: There is still chaff in its hinge. // В сочленении застряла полова.
      price: 20
    - text: Bardiche // Бердыш
      figures: Weapon / 1d12 / 9 / 4 // Оружие / 1к12 / 9 / 4
      about: Takes both hands, and serves as a rest for a crossbow. // Двуручный. Служит и упором для арбалета.
      price: 40
    - text: Cold-iron knife // Нож холодного железа
      figures: Weapon / 1d4+2 / 9 / light // Оружие / 1к4+2 / 9 / л
      about: Grows frost when a demon touches it. // Покрывается инеем от прикосновения демона.
      price: 15
    - text: Horn bow // Роговой лук
      figures: Weapon / 1d8 / 5 / 1 // Оружие / 1к8 / 5 / 1
      about: Short enough to shoot from the saddle. // Короткий, можно бить с седла.
      price: 35
    - text: Wall crossbow // Крепостной самострел
      figures: Weapon / 2d8 / 8 / 5 // Оружие / 2к8 / 8 / 5
      about: Takes an action to wind. // На взвод уходит действие.
      price: 60
    - text: Round shield // Круглый щит
      figures: Shield / +1 Evasion / 8 / 2 // Щит / +1 УК / 8 / 2
      about: The arms on it have been painted over four times. // Герб на нём перекрашен четырежды.
      price: 20
    - text: Pavise // Павеза
      figures: Shield / +2 Physical resistance, -1 Initiative / 12 / 5 // Щит / +2 ФС, -1 ИН / 12 / 5
      about: A prayer is pasted inside, at the height of the eyes. // Изнутри на уровне глаз наклеена молитва.
      price: 50
    - text: Quilted coat // Тегиляй
      figures: Light armour / +2 Physical resistance / 6 / 2 // Лёгкий доспех / +2 ФС / 6 / 2
      about: Stuffed with hemp and old dispatches. // Простёган пенькой и старыми донесениями.
      price: 40
    - text: Brigandine // Бригантина
      figures: Medium armour / +4 Physical resistance / 12 / 5 // Средний доспех / +4 ФС / 12 / 5
      about: One plate is newer than the rest, over the heart. // Одна пластина новее прочих, как раз напротив сердца.
      price: 140
    - text: Crusader’s plate // Латы крестоносца
      figures: Heavy armour / +6 Physical resistance, -2 Evasion / 16 / 9 // Тяжёлый доспех / +6 ФС, -2 УК / 16 / 9
      about: Has had three owners, and never been pierced. // Сменили трёх хозяев и ни разу не пробиты.
      price: 380
    - text: Kettle hat // Железная шапка
      figures: Helmet / guards the head / 10 / 1 // Шлем / защищает голову / 10 / 1
      about: Holds porridge for three. // Вмещает каши на троих.
      price: 18

rarities:
  name: Dealer in relics // Торговец реликвиями
  makes: item
  rows:
    - text: Bell-bronze sword // Меч из колокольной бронзы
      figures: Weapon / 2d8+2 / 14 / 3 // Оружие / 2к8+2 / 14 / 3
      about: Its damage is mixed. Each hit can be heard a mile off. // Наносит смешанный урон. Каждое попадание слышно за версту.
      price: 700
    - text: Gallows-wood bow // Лук из виселицы
      figures: Weapon / 2d6+3 / 10 / 2 // Оружие / 2к6+3 / 10 / 2
      about: Never misses a condemned man. // По приговорённому не промахивается.
      price: 650
    - text: Chitin cuirass // Хитиновая кираса
      figures: Medium armour / +6 Physical resistance, +1 Magic resistance / 18 / 3 // Средний доспех / +6 ФС, +1 МС / 18 / 3
      about: Cut from a siege beetle. Dogs hate it. // Вырезана из осадного жука. Собаки её ненавидят.
      price: 900
    - text: Sentry’s ring // Кольцо часового
      figures: Ring / +3 Perception / 8 / light // Кольцо / +3 Восприятие / 8 / л
      about: Pinches its sleeping wearer when a stranger comes near. // Щиплет спящего хозяина, когда подходит чужой.
      price: 500
    - text: Martyr’s tooth // Зуб мученика
      figures: Amulet / +3 Magic resistance / 6 / light // Амулет / +3 МС / 6 / л
      about: Aches within a hex of any rift. // Ноет за гекс до любого разлома.
      price: 600
    - text: Deserter’s boots // Сапоги дезертира
      figures: Boots / +3 Initiative / 7 / 1 // Сапоги / +3 ИН / 7 / 1
      about: Leave tracks that point the other way. // Оставляют следы носками назад.
      price: 550
    - text: Cloak of ashes // Пепельный плащ
      figures: Cloak / +2 Evasion / 5 / 1 // Плащ / +2 УК / 5 / 1
      about: Makes one who lies still look like a dead campfire. // Лежащего неподвижно не отличить от кострища.
      price: 600
    - text: Gunner’s girdle // Пояс пушкаря
      figures: Belt / +2 Endurance / 10 / 1 // Пояс / +2 Выносливость / 10 / 1
      about: Its wearer cannot be knocked down or deafened. // Хозяина нельзя ни сбить с ног, ни оглушить грохотом.
      price: 750
    - text: Pilgrim’s staff // Посох паломницы
      figures: Weapon / 1d8, +2 Wisdom / 9 / 2 // Оружие / 1к8, +2 Мудрость / 9 / 2
      about: Let go, it falls towards the nearest clean water. // Если отпустить, падает в сторону ближайшей чистой воды.
      price: 500
    - text: Duellist’s gloves // Перчатки бретёра
      figures: Gloves / +2 Dexterity / 6 / light // Перчатки / +2 Ловкость / 6 / л
      about: When one is thrown down, no thinking foe can refuse the challenge. // Брошенную перчатку обязан поднять любой разумный враг.
      price: 800
    - text: Lightning on a pole // Молния на древке
      figures: Weapon / 3d8+3 / 12 / 3 // Оружие / 3к8+3 / 12 / 3
      about: Its damage is magical. Must not be carried upright in a storm. // Наносит магический урон. В грозу носить только наперевес.
      price: 1200
provisions:
  name: Victualler // Съестные припасы
  rows:
    - text: Rations // Рационы
      about: Rusks, groats and salt pork for one day. // Сухари, крупа и солонина на один день.
      price: 1
