rooms:
  name: Rooms of any ruin // Помещения любых руин
  for: rooms
  rows:
    - name: Broken gate // Разбитые ворота
      entrance: true
      text: The gate was forced from within. // Ворота выломаны изнутри.
      secret: The tracks lead out, and then, more slowly, back. // Следы ведут наружу, а потом, уже шагом, обратно.
    - name: Guardian dogs // Каменные псы
      entrance: true
      text: Two stone dogs flank the way. One has been blindfolded. // Вход стерегут два каменных пса. Одному завязали глаза.
      secret: Unbind it, and it barks once for each fight that waits inside. // Если снять повязку, пёс пролает столько раз, сколько боёв ждёт внутри.
    - name: Roped door // Дверь под верёвкой
      entrance: true
      text: A sacred rope has been cut and knotted again, many times. // Священную верёвку много раз резали и связывали заново.
      secret: If it is left untied, something follows the party out. // Если не связать её за собой, за отрядом что-нибудь увяжется.
    - name: Store // Кладовая
      text: Every jar has been opened and put neatly back. // Все горшки вскрыты и аккуратно поставлены на место.
      secret: 'In the last is a note: “Not here either. Try under the altar.” // В последнем записка: «И тут нет. Посмотреть под алтарём».'
      treasure: '[trinkets]'
    - name: Sand garden // Сад камней
      text: The sand is freshly raked. There are no footprints. // Песок только что разровняли. Следов нет.
      secret: Seen from above, the stones are a plan of this place, hidden room and all. // Если взглянуть сверху, камни складываются в план здания вместе с тайником.
    - name: Kitchen // Кухня
      text: Two thin backs are bent over a cold pot. // Над холодным котлом согнулись две тощие спины.
      secret: Once fed, they tell who lives farther in. // Если накормить, расскажут, кто живёт дальше.
      foes: hungry-ghost x2
      rating: 2
    - name: Tea room // Чайная комната
      text: The door is waist-high. Inside, a bowl is steaming. // Дверца по пояс. Внутри дымится чашка.
      secret: Whoever leaves their weapon outside and drinks is no longer tired. // Кто оставит оружие снаружи и выпьет, избавится от усталости.
    - name: Painted screens // Расписные ширмы
      text: A battle is painted on them. One soldier is nearer than he was. // На ширмах нарисована битва. Один воин ближе, чем был.
      foes: paper-soldier
      rating: 2
    - name: Armoury // Оружейная
      text: All the racks are dusty but one. // Все стойки в пыли, кроме одной.
      secret: The armour lets you take a weapon, if you leave another. // Доспех позволит взять оружие, если оставить взамен своё.
      foes: empty-armour
      rating: 4
      treasure: '[arms]'
    - name: Ancestors’ altar // Алтарь предков
      text: The tablets have been turned to the wall. // Поминальные таблички повёрнуты к стене.
      secret: 'Turned back, they are grateful: +1 die to everyone’s next roll here. // Если развернуть их, предки отблагодарят: всем +1 куб к следующему броску в этих стенах.'
    - name: Behind the scroll // За свитком
      hidden: Perception 2 // Восприятие 2
      text: A closet for one bodyguard. He is still at his post. // Каморка на одного телохранителя. Он всё ещё на посту.
      treasure: '[hoards]'
    - name: Under the odd mat // Под лишней циновкой
      hidden: Wisdom 2 // Мудрость 2
      text: 'A cell whose walls are written over with one word: “Sorry.” // Подпол, стены которого исписаны одним словом: «Простите».'
      treasure: '[ofuda]'
      coins: 2d6*10

traps:
  name: Traps // Ловушки
  for: traps
  rows:
    - text: Tilting flagstone // Плита-перевёртыш
      check: Perception 1 // Восприятие 1
      damage: 3d6
    - text: Bamboo stakes under a mat // Бамбуковые колья под циновкой
      check: Perception 2 // Восприятие 2
      damage: 3d6
    - text: Crossbow behind a paper wall // Самострел за бумажной стеной
      check: Reflexes 2 // Рефлексы 2
      damage: 3d6
    - text: Fire ofuda across the door // Огненная офуда на створках
      check: Intellect 2 // Интеллект 2
      damage: 3d6
    - text: Swinging bell beam // Бревно от колокола на цепях
      check: Agility 1 // Ловкость 1
      damage: 4d6
    - text: Poisoned incense // Отравленное благовоние
      check: Endurance 2 // Выносливость 2
      damage: 2d6
    - text: Mirror that shows your death // Зеркало, в котором видна твоя смерть
      check: Will 2 // Сила воли 2
      damage: 3d6
    - text: Descending ceiling // Опускающийся потолок
      check: Strength 2 // Сила 2
      damage: 4d6
      danger: 4+
