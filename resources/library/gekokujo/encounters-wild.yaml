on-forest:
  name: 'Encounters: forest // Встречи: лес'
  rows:
    - text: A tree falls across the path, and another behind you // Поперёк тропы падает дерево, за спиной другое
      foes: toll-robber x2
      danger: 1-2
      weight: 4
    - text: Your own voices are calling for help from the thicket // Из чащи зовут на помощь вашими же голосами
      foes: caller x2
      danger: 3-4
      weight: 4
    - text: A humming bear comes down the trail, dripping honey // По тропе, капая мёдом, идёт гудящий медведь
      foes: hive-bear
      danger: 5-7
      weight: 4
    - text: Leaves fall in a long line, and the line turns towards you // Листва осыпается полосой, и полоса поворачивает к вам
      foes: blight-stag
      danger: 8-11
      weight: 4
    - text: A wedding coach waits in a glade. It is short of a bride // На поляне ждёт свадебная карета. Не хватает только невесты
      foes: bridegroom
      danger: 12+
      weight: 4
    - text: Charcoal burners invite you to their fire, a little too warmly // Углежоги зовут к костру, слишком уж радушно
      secret: A wounded deserter is hidden under the brushwood, and needs a healer. // Под хворостом спрятан раненый дезертир, ему нужен лекарь.
    - text: A man hangs by one foot from a snare, and offers advice on the road // Человек висит в силке вниз головой и советует, как лучше проехать
      secret: The snare is his own. Cut down, he shows a path that saves two hours. // Силок его собственный. Если снять, покажет тропу на два часа короче.
    - text: Fresh blazes on the trees lead off the path // Свежие затёсы уводят с тропы
      secret: A lost child cut them, going in circles. She is an hour away. // Их оставила заблудившаяся девочка, она ходит кругами. До неё час.

on-hills:
  name: 'Encounters: hills // Встречи: холмы'
  rows:
    - text: Deserters are driving off a flock, along with the shepherd // Дезертиры угоняют отару вместе с пастухом
      foes: runaway x4
      danger: 1-2
      weight: 4
    - text: A patrol of the Lantern does not like the look of one of your shadows // Разъезду Фонаря не понравилась тень одного из вас
      foes: lantern-brother x2
      danger: 3-4
      weight: 4
    - text: A ragged company holds the saddle, and wants your boots // Оборванная рота заняла седловину и требует ваши сапоги
      foes: unpaid-captain, unpaid-arbalest x3
      danger: 5-7
      weight: 4
    - text: A barrow has opened, and its owner is levying troops // Курган раскрылся, и его хозяин набирает войско
      foes: dead-marshal
      danger: 8-11
      weight: 4
    - text: A siege tower rises from behind the ridge, with an outrider // Из-за гребня поднимается осадная башня с верховым дозорным
      foes: walking-tower, rift-lancer
      danger: 12+
      weight: 4
    - text: A beacon is laid, and its keeper lies dead with the flint in his hand // Сигнальный костёр сложен, сторож лежит мёртвый с огнивом в руке
      secret: There is no telling what he saw. Lit, it sends three villages into hiding at harvest time. // Что он увидел, неизвестно. Если зажечь, три деревни бросят жатву и уйдут в лес.
    - text: A shepherd counts his flock again and again. There is one too many // Пастух снова и снова пересчитывает овец. Одна лишняя
      secret: It is a spy of the Rift, who has come to like the life. // Это лазутчик Разлома, которому понравилась такая жизнь.
    - text: A landslip has bared a door with a bronze ring // Оползень обнажил дверь с бронзовым кольцом
      secret: A dry tomb, safe to rest in. Its 60 coins bring bad dreams until they are returned. // За ней сухой склеп, где можно спокойно отдохнуть. Взявшему оттуда 60 монет будут сниться кошмары, пока не вернёт.

on-mountains:
  name: 'Encounters: mountains // Встречи: горы'
  rows:
    - text: Dead miners are cutting a gallery straight through the path // Мёртвые рудокопы ведут штольню прямо через тропу
      foes: salt-dead x2
      danger: 1-2
      weight: 4
    - text: The bridge over the chasm is new, and made of wire // Мост через пропасть совсем новый и почему-то проволочный
      foes: wire-spider x2
      danger: 3-4
      weight: 4
    - text: Someone on the crags is mourning you by name // На скалах кто-то причитает, называя вас по именам
      foes: keener x2
      danger: 5-7
      weight: 4
    - text: 'Snow runs off the pass in streams. Something tiled is basking there // С перевала ручьями бежит снег: там греется кто-то изразцовый'
      foes: kiln-wyrm
      danger: 8-11
      weight: 4
    - text: A winged figure gropes along the cliff, asking who is there // Крылатая фигура ощупью идёт по карнизу и спрашивает, кто здесь
      foes: blind-angel
      danger: 12+
      weight: 4
    - text: A mule train meets you on a ledge that is one mule wide // Встречный караван на карнизе шириной в одного мула
      secret: Backing up costs two hours. The drover pays 20 sooner than have his packs looked into. // Пятиться придётся два часа. Погонщик заплатит 20 монет, лишь бы не заглядывали во вьюки.
    - text: 'A hut with firewood, and a note: “Do not open to the second knock” // Приют с запасом дров и запиской: «На второй стук не открывать»'
      secret: The first to knock is a freezing traveller. The second is the same one. // Первым постучит замерзающий путник. Вторым — он же.
    - text: A hand with a sealed packet sticks out of an old avalanche // Из старой лавины торчит рука с пакетом
      secret: It is last year’s order to withdraw, for a post that is still holding. // Это прошлогодний приказ об отходе для заставы, которая всё ещё держится.

on-swamp:
  name: 'Encounters: swamp // Встречи: болото'
  rows:
    - text: A tow rope rises from the slime, and those who pull it follow // Из тины поднимается бечева, а за ней те, кто её тянет
      foes: drowned x2
      danger: 1-2
      weight: 4
    - text: A woman in a white cap wades towards you, asking who is unwell // По топи бредёт женщина в белом чепце и спрашивает, кому нездоровится
      foes: night-nurse
      danger: 3-4
      weight: 4
    - text: Black warriors rise beside the causeway, and demand a password a thousand years old // У гати встают чёрные воины и требуют пароль тысячелетней давности
      foes: peat-knight x2
      danger: 5-7
      weight: 4
    - text: The islet on which you halted sets off, towards another // Островок, на котором вы встали, поплыл навстречу другому
      foes: barge-eater x2
      danger: 8-11
      weight: 4
    - text: A drowned army is coming up, banners first // Из трясины знамёнами вперёд выходит утонувшее войско
      foes: dead-marshal, peat-knight x4
      danger: 12+
      weight: 4
    - text: A leech gatherer stands in the water, and offers to guide you // Ловец пиявок стоит по пояс в воде и набивается в проводники
      secret: 'He knows the way, and takes his fee in blood: 3 hit points each. // Дорогу он знает, а плату берёт кровью: по 3 ОЗ с каждого.'
    - text: Marsh lights have lined up into an arrow // Болотные огни выстроились стрелкой
      secret: They are a lost patrol, and want their bones found. One pack holds a good map. // Это сгинувший разъезд просит найти его кости. В одной из сумок хорошая карта.
    - text: A tax wagon is sinking, with the clerk on its roof // Тонет податной фургон, на крыше сидит писарь
      secret: The peasants on the bank have a rope. They are waiting for the books to go under. // У мужиков на берегу есть верёвка. Они ждут, пока утонут книги.

on-water:
  name: 'Encounters: water // Встречи: вода'
  rows:
    - text: Green hands take the boat in tow // Зелёные руки берут лодку на буксир
      foes: drowned x3
      danger: 1-2
      weight: 4
    - text: A raft of crossbowmen orders you to heave to // С плота, полного стрелков, велят сушить вёсла
      foes: unpaid-arbalest x3
      danger: 3-4
      weight: 4
    - text: A clump of willows is coming against the current // Против течения идёт куст ивняка
      foes: barge-eater
      danger: 5-7
      weight: 4
    - text: A sunken troop barge surfaces, with all its troops // Всплывает затонувшая войсковая баржа со всем десантом
      foes: hollow-armour x3, drowned x4
      danger: 8-11
      weight: 4
    - text: A garlanded barge, music, and one empty seat // Ладья в цветах, музыка и одно свободное место
      foes: bridegroom, drowned x6
      danger: 12+
      weight: 4
    - text: A cradle is floating by, with a cat in it // Мимо плывёт люлька, в ней кошка
      secret: Under the cat is a baby, and a note with the name of a village upstream. // Под кошкой младенец и записка с названием деревни выше по течению.
    - text: A ferryman asks for no money, only that you hold the pole a moment // Перевозчик денег не берёт, только просит подержать шест
      secret: Whoever takes it cannot go ashore until another does. He swears to be back in three days. // Взявший шест не сойдёт на берег, пока не передаст его другому. Перевозчик клянётся вернуться через три дня.
    - text: Bells are ringing under the water // Под водой звонят колокола
      secret: A sunken village is warning of a storm. There is an hour to reach the shore. // Затонувшее село предупреждает о буре. Чтобы пристать к берегу, есть час.
