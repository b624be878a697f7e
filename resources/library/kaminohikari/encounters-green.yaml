on-plains:
  name: 'Encounters: plains // Встречи: равнина'
  rows:
    - text: A monkey is robbing a wayside shrine, and offers you a share // Обезьяна грабит придорожную молельню и предлагает войти в долю
      foes: shrine-monkey
      rating: 1
      danger: 1-3
      weight: 2
    - text: A whirlwind mows a path through the grass, straight at you // Вихрь выкашивает в траве дорожку, и ведёт она прямо к вам
      foes: sickle-weasel
      rating: 2
      danger: 2-4
      weight: 2
    - text: 'A ronin and his spearman demand satisfaction: you stepped on his shadow // Ронин с копейщиком требует удовлетворения: вы наступили на его тень'
      foes: ronin, deserter
      rating: 4
      danger: 4-7
      weight: 2
    - text: Two dead generals ask you to judge which of them won, and the loser will take it badly // Два мёртвых полководца просят рассудить, кто из них победил. Проигравший обидится
      foes: empty-armour x2
      rating: 8
      danger: 8+
      weight: 2
    - text: 'A lord’s procession a mile long: all must kneel for two hours // Княжеский поезд длиной в версту: всем положено два часа стоять на коленях'
      secret: The litter is empty. The lord walks behind as a porter, and wants to talk. // Паланкин пуст. Князь идёт позади под видом носильщика и не прочь поговорить.
    - text: Rain from a clear sky, and a wedding train in the distance // Дождь при ясном небе, а вдали свадебное шествие
      secret: Foxes. Those who look away get a rice cake; those who stare must bring a gift. // Это лисы. Кто отвернётся, получит лепёшку; кто станет глазеть, с того подарок.
    - text: A saddled horse with no rider invites you to follow // Осёдланный конь без седока зовёт за собой
      secret: Its master lies an hour away with a broken leg and a declaration of war. // Хозяин лежит в часе пути со сломанной ногой и письмом об объявлении войны.
    - text: A grass fire, and a girl running toward it with a cage // Горит трава, а навстречу огню бежит девочка с клеткой
      secret: The fire is her pet, and got out. Agility 2 catches it. // Огонь у неё ручной, просто сбежал. Поймать его — Ловкость 2.

on-fields:
  name: 'Encounters: fields // Встречи: поля'
  rows:
    - text: A peasant with a flail demands your money, and apologises // Крестьянин с цепом требует кошелёк и извиняется
      foes: road-robber
      rating: 1
      danger: 1-3
      weight: 2
    - text: 'A scarecrow climbs off its pole: you are standing on the seedlings // Пугало слезает с шеста: вы стоите на рассаде'
      foes: scarecrow
      rating: 2
      danger: 2-4
      weight: 2
    - text: Two dead neighbours rise from the mud to dispute a boundary, and you are on it // Из грязи встают два покойных соседа делить межу, а на меже стоите вы
      foes: mud-farmer x2
      rating: 4
      danger: 4-7
      weight: 2
    - text: An officer of Seals is arresting the god of a field, and orders you to help or be taken too // Пристав с подручными арестует бога рисового поля и велит помогать, не то заберёт и вас
      foes: sealer, paper-soldier, deserter
      rating: 7
      danger: 7+
      weight: 2
    - text: A scarecrow bows, and asks the news // Пугало кланяется и спрашивает, что нового
      secret: It knows all that can be seen from here, and trades one fact for another. // Оно знает всё, что отсюда видно, и меняет новость на новость.
    - text: Two villages face each other over a sluice, hoes in hand // Две деревни с мотыгами сошлись у водяной заслонки
      secret: 'Neither is stealing the water. A kappa has built himself a pond upstream. // Воду не крадёт ни та, ни другая: выше по течению каппа устроил себе пруд.'
    - text: 'Planters are short of hands, and offer supper for half a day’s work // На посадке не хватает рук: за полдня работы обещают ужин'
      secret: The muddy child beside you is the local god. Those who help gain +1 die on one roll. // Чумазый ребёнок в соседнем ряду — здешний бог. Помощникам +1 куб к одному броску.
    - text: A torchlit crowd carries a straw man, and asks you to take him over the boundary // Толпа с факелами несёт соломенное чучело и просит вынести его за межу
      secret: It holds all their locusts. They will settle wherever it is left. // В нём вся их саранча. Где его оставят, там она и сядет.

on-forest:
  name: 'Encounters: forest // Встречи: лес'
  rows:
    - text: A second one of you has joined the party, and insists that he is the real one // В отряде кого-то стало двое, и оба уверяют, что настоящие
      foes: tanuki
      rating: 1
      danger: 1-3
      weight: 2
    - text: A wolf follows ten paces behind, and the path is full of roots // В десяти шагах позади идёт волк, а тропа вся в корнях
      foes: wolf
      rating: 2
      danger: 2-4
      weight: 2
    - text: A lady plays the lute by a waterfall, and asks you to sit closer // У водопада дама играет на лютне и просит сесть поближе
      foes: spider-bride
      rating: 5
      danger: 5-8
      weight: 2
    - text: A black cloud settles in the treetops, and cries like a thrush // На верхушки деревьев садится чёрная туча и кричит дроздом
      foes: nue
      rating: 8
      danger: 8+
      weight: 2
    - text: Axes ring and a tree crashes down, but nothing has fallen // Стучат топоры, с треском валится дерево, но всё стоит как стояло
      secret: A tengu’s joke. Applaud, and he shows a short cut that saves two hours. // Это шутит тэнгу. Если похлопать, он покажет тропу, которая сбережёт два часа.
    - text: A stalk of bamboo is glowing from within // Один стебель бамбука светится изнутри
      secret: A finger-high old man is inside, exiled from the moon. He is very demanding. // Внутри старичок ростом с палец, сосланный с луны. Он очень привередлив.
    - text: A woman in white is nailing a straw doll to a cedar // Женщина в белом прибивает к кедру соломенную куклу
      secret: Being seen turns the curse on her. She begs you to swear that you saw nothing. // Если её увидят, проклятие падёт на неё саму. Она умоляет поклясться, что вы ничего не видели.
    - text: A crane is caught in a snare, and a hungry boy is coming for it // В силке бьётся журавль, а за ним уже идёт голодный мальчишка
      secret: Freed, it brings silk worth 40 coins in a week. The boy has three sisters to feed. // Отпущенный журавль через неделю принесёт шёлка на 40 монет. Мальчишка кормит трёх сестёр.

on-hills:
  name: 'Encounters: hills // Встречи: холмы'
  rows:
    - text: A runaway spearman takes you for his pursuers // Беглый асигару принимает вас за погоню
      foes: deserter
      rating: 1
      danger: 1-3
      weight: 2
    - text: A boar with a prayer tied to its tusk comes charging down the slope // Со склона несётся секач, к клыку привязано чьё-то прошение
      foes: boar
      rating: 2
      danger: 2-4
      weight: 2
    - text: A landslip has opened a tomb, and its guard is out by a blue light, looking for thieves // Оползень вскрыл гробницу, и страж при свете синего огонька ищет воров
      foes: clay-guard, ghost-fire
      rating: 4
      danger: 4-7
      weight: 2
    - text: 'An oni with a monkey on his shoulder collects a toll: a barrel, a song or a leg // Демон с обезьяной на плече взимает подорожную: бочонок, песню или ногу'
      foes: red-oni, shrine-monkey
      rating: 7
      danger: 7+
      weight: 2
    - text: Tea pickers sing a song about you, with yesterday’s events in it // Сборщицы чая поют песню про вас, и в ней всё вчерашнее
      secret: 'They had it from the sparrows. For 5 coins they sing tomorrow’s verse: roll the next encounter now. // Им напели воробьи. За 5 монет споют и завтрашний куплет: бросьте следующую встречу заранее.'
    - text: A rice ball rolls past and down a hole. Its owner asks for help // Мимо катится рисовый колобок и падает в нору. Хозяин просит помочь
      secret: The mice below give a choice of two boxes. The small has 30 coins, the large has wasps. // Мыши в норе предложат на выбор два короба. В малом 30 монет, в большом осы.
    - text: A signal fire is lit on one hill, and its keeper is running after you // На холме горит сигнальный костёр, а сторож бежит за вами
      secret: He lit it to cook a fish. An army will march unless the next post is told within the hour. // Он всего лишь жарил рыбу. Если за час не предупредить соседний пост, выступит войско.
    - text: An old woman asks to be carried uphill, and grows heavier at each step // Старушка просит внести её в гору и с каждым шагом тяжелеет
      secret: Endurance 2 gets her there. At the top she is a stone statue with 50 coins in its lap. // Донести её — Выносливость 2. Наверху она окажется каменной статуей с 50 монетами в подоле.

on-mountains:
  name: 'Encounters: mountains // Встречи: горы'
  rows:
    - text: 'Sudden hunger buckles your knees: someone who starved on this pass has climbed on your back // От внезапного голода подгибаются ноги: на спину влез тот, кто умер на этом перевале'
      foes: hungry-ghost
      rating: 1
      danger: 1-3
      weight: 2
    - text: A tengu on a narrow ledge will give way only to a better fencer // Тэнгу на узком карнизе уступит дорогу лишь тому, кто лучше фехтует
      foes: crow-tengu
      rating: 3
      danger: 3-6
      weight: 2
    - text: Snow falls out of season, and a woman in white asks whether you are cold // Не ко времени идёт снег, и женщина в белом спрашивает, не холодно ли вам
      foes: snow-woman
      rating: 5
      danger: 5-8
      weight: 2
    - text: A great tengu has heard that one of you is called a master, and has come to check // Великий тэнгу прослышал, что кого-то из вас зовут мастером, и явился проверить
      foes: great-tengu
      rating: 9
      danger: 9+
      weight: 2
    - text: A hermit under a waterfall asks what day it is // Отшельник под водопадом спрашивает, какое сегодня число
      secret: His hundred days ended a month ago. Tell him, and he catches cold at once. // Его сто дней истекли месяц назад. Узнав об этом, он тут же простудится.
    - text: A vine bridge has been cut, and a man on the far side is holding the knife // Мост из лиан перерезан, на той стороне стоит человек с ножом
      secret: There is plague in his village, and he is keeping it in. He needs medicine thrown across. // В его деревне мор, и он не хочет его выпускать. Просит перебросить лекарство.
    - text: The echo answers before you shout // Эхо отвечает раньше, чем вы крикнули
      secret: It cries “Look out!” Those who heed it have +2 dice against the rockfall (Agility 1). // Оно кричит «Берегись!». Кто послушает, получит +2 куба против камнепада (Ловкость 1).
    - text: A man is carrying his old mother up the mountain. She breaks twigs to mark his way home // Сын несёт в горы старуху мать. Она заламывает ветки, чтобы он не заблудился на обратном пути
      secret: The village cannot feed her. Twenty coins would, until spring. // Деревне её не прокормить. Двадцати монет хватило бы до весны.
