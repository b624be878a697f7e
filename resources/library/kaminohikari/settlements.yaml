settlements:
  name: Settlements // Поселения
  for: settlements
  rows:
    - sign: village
      text: A village of paper makers. White sheets dry on every wall, and blanks for ofuda are cheap. // Деревня бумажников. На каждой стене сохнут белые листы, заготовки для офуд идут за бесценок.
      secret: Each morning one sheet bears the name of someone who will fall ill. The elders sell that sheet to a stranger, and the illness goes with it. // Каждое утро на одном листе проступает имя того, кто заболеет. Старики продают этот лист приезжему, и болезнь уходит вместе с ним.
      rumour: Do not buy paper in the paper makers’ village <way> without looking at both sides. // В деревне бумажников <way> не берите бумагу, не оглядев её с обеих сторон.
    - sign: city
      faction: carriers
      text: 'A post town one street long: twelve inns, a stable, and touts who seize you by the sleeve. // Почтовый городок в одну улицу: двенадцать гостиниц, конюшня и зазывалы, хватающие за рукав.'
      secret: The inn register is a contract with the Carriers’ House, in very small writing (Perception 2). A third night’s stay makes it binding. // Книга постояльцев — это договор с Домом носильщиков, только очень мелко написанный (Восприятие 2). На третью ночь он вступает в силу.
      rumour: In the post town <way> never stay three nights running. // В почтовом городке <way> не ночуйте три ночи подряд.
    - sign: village
      text: A village of potters. A kiln climbs the slope like a dragon, and has not cooled in two centuries. // Деревня гончаров. По склону драконом ползёт печь, не остывавшая двести лет.
      secret: A fire spirit lives in it, and its term ended long ago. They keep it by changing the calendar. It has begun asking strangers what year it is. // В печи служит огненный дух, и срок его давно вышел. Чтобы он не ушёл, здесь подделывают календарь. Дух начал спрашивать у приезжих, какой нынче год.
      rumour: The potters <way> will beat you if you mention the date. // У гончаров <way> могут побить, если вслух назвать год.
    - sign: fort
      faction: seal-office
      text: A town at a barrier. Travellers wait weeks for a pass, and many have opened shops. // Посад при заставе. Подорожной ждут неделями, так что многие успели открыть лавки.
      secret: 'The commandant’s mirror shows true shapes, and he has seen his own: he is a tanuki, and never knew. He has signed nothing since. // Зеркало начальника заставы показывает истинный облик, и он увидел в нём себя: он тануки, о чём и не подозревал. С тех пор он ничего не подписывает.'
      rumour: The commandant of the barrier <way> has had all the mirrors covered, and sees nobody. // Начальник заставы <way> велел завесить зеркала и никого не принимает.
    - sign: village
      faction: five-gates
      text: A village with no fence and no locks. At dawn everyone drills on the threshing floor. // Деревня без ограды и замков. На рассвете все от мала до велика упражняются на току.
      secret: The School comes for a child in a week. The bandits from whom it guards them are its own senior pupils; one lies wounded in a barn. // Через неделю Школа придёт за очередным ребёнком. Разбойники, от которых она защищает, — её же старшие ученики; один лежит раненый в сарае.
      rumour: The bandits who raid the village <way> all stand in the same stance as its protectors. // Есть <way> деревня, где у разбойников и у защитников одна и та же стойка.
    - sign: village
      faction: night-market
      text: A prosperous village with new roofs. Nobody is seen working, yet the fields are weeded. // Зажиточная деревня под новыми крышами. Никто не работает, а поля прополоты.
      secret: They sold their nights. From dusk to dawn the houses belong to foxes, and the people sleep unwakeably. One girl has stopped sleeping, and has seen the deed for the days. // Жители продали свои ночи. От заката до зари дома принадлежат лисам, а люди спят беспробудно. Одна девочка спать перестала и видела готовую купчую на дни.
      rumour: If you lodge in the rich village <way>, you will have one host at supper and another at midnight. // Заночуешь в богатой деревне <way> — за ужином хозяин будет один, а в полночь другой.
    - sign: temple
      text: A town at a temple gate. It lives on pilgrims, noodles and charms for every trouble. // Городок у храмовых ворот. Живёт паломниками, лапшой и оберегами на любой случай.
      secret: 'The hidden image is shown once in thirty-three years, and that is in ten days. Its case is empty: it walked off, and works in a noodle shop, where it feels of more use. // Сокрытую статую показывают раз в тридцать три года, и срок через десять дней. Киот пуст: статуя ушла и работает в лапшичной, где от неё, как она считает, больше проку.'
      rumour: In the temple town <way> there is a noodle shop where the lame throw away their sticks. // В храмовом городке <way> есть лапшичная, где хромые бросают костыли.
    - sign: village
      text: A village of indigo dyers. Everyone has blue hands, and cloth streams overhead. // Деревня красильщиков. Руки у всех синие, над улицей полощутся холсты.
      secret: A year ago they drowned a cruel steward in a vat, all together. His face now appears in the pattern of every bolt, and an inspector has ordered twenty. // Год назад они всем миром утопили в чане лютого управляющего. Теперь его лицо проступает в узоре каждого холста, а ревизор заказал двадцать штук.
      rumour: The cloth from the dyers <way> has a new pattern. From a distance it seems to scream. // У красильщиков <way> новый узор. Издали кажется, будто он кричит.
    - sign: city
      text: 'A castle town with a rice market, an armourer and a street of teahouses. Everyone speaks softly. // Призамковый город: рисовая биржа, оружейник, улица чайных. Все говорят вполголоса.'
      secret: The lord has been dead two years, and an actor plays him. He rules far better. The true heir comes of age this month, and is looking for outsiders to get proof. // Князь два года как умер, его изображает актёр, и правит он куда лучше. Законный наследник в этом месяце входит в возраст и ищет чужаков, чтобы добыть улики.
      rumour: Since his illness, the lord of the castle <way> has lowered the taxes and grown two inches. // После болезни князь из замка <way> снизил подати и подрос на два пальца.
    - sign: village
      text: A village split by a ditch into Upper and Lower. It has two wells, two elders and one god. // Деревня, разделённая канавой на Верхнюю и Нижнюю. Два колодца, два старосты и один бог.
      secret: 'Each year they pull a rope for who shall have the god. This year both sides are hiring strangers. The god is worn out, and asks the party for a draw. // Каждый год они перетягивают канат: кому достанется бог. Нынче обе стороны нанимают чужаков. Бог измучен и просит отряд устроить ничью.'
      rumour: In the split village <way> they pay strong strangers twenty coins for one day’s work. // В разделённой деревне <way> крепким чужакам платят двадцать монет за день работы.
