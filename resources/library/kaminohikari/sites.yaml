sites:
  name: Sites // Подземелья и руины
  for: sites
  rows:
    - name: The Wet Inn // Мокрый двор
      sign: ruins
      faction: carriers
      text: A post inn far from any river. Water drips from its eaves in all weathers. // Постоялый двор вдали от рек. С его крыши капает в любую погоду.
      secret: Porters who drowned under a lord’s baggage wait here to be dismissed. Anyone with a crest can do it. // Носильщики, утонувшие под княжеской кладью, ждут здесь, чтобы их отпустили. Это может любой, кто носит герб.
      rumour: The guests of the inn <way> still obey anyone who wears a crest. // Постояльцы двора <way> до сих пор слушаются всякого, кто носит герб.
      lie: Fire will drive out whatever lives in the inn <way>. // Тех, кто засел на дворе <way>, легко выгнать огнём.
      quest: The undelivered chest // Недоставленный ларь
      goal: Fetch a dowry that got no farther than the inn <way>. // Забрать приданое, застрявшее на дворе <way>.
      pay: 2d6*10
      xp: 2
      days: 10
      rooms: inn-rooms
      heart: Baggage room // Кладовая для клади
      heartText: Three men kneel under their loads, knee-deep in water. // Трое стоят на коленях под ношей, по пояс в воде.
      foes: drowned-porter x3
      rating: 3
      treasure: ferry-token

inn-rooms:
  name: 'Rooms: the Wet Inn // Помещения: Мокрый двор'
  rows:
    - name: Porch // Крыльцо
      entrance: true
      text: Four pairs of sandals, green with weed. // Четыре пары сандалий, зелёных от тины.
      secret: Whoever comes in shod is taken for a thief. // Вошедшего в обуви примут за вора.
    - name: Gallery // Галерея
      text: The boards are black and soft. // Половицы чёрные и мягкие.
      trap: Rotten floor // Гнилой пол
      check: Perception 2 // Восприятие 2
      damage: 1d6
    - name: Bath // Баня
      text: A hat floats in the tub. It begins to rise. // В чане плавает шляпа. Она начинает подниматься.
      foes: drowned-porter
      rating: 2
    - name: Loft // Чердак
      hidden: Perception 3 // Восприятие 3
      text: The only dry place in the house. // Единственное сухое место в доме.
      coins: 120
