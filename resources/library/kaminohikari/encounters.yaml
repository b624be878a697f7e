encounters:
  name: Encounters by terrain // Встречи по местности
  for: encounters
  rows:
    - on: plains
      roll: on-plains
      weight: 3
    - on: fields
      roll: on-fields
      weight: 3
    - on: forest
      roll: on-forest
      weight: 3
    - on: hills
      roll: on-hills
      weight: 3
    - on: mountains
      roll: on-mountains
      weight: 3
    - on: swamp
      roll: on-swamp
      weight: 3
    - on: desert
      roll: on-desert
      weight: 3
    - on: wasteland
      roll: on-wasteland
      weight: 3
    - on: blight
      roll: on-blight
      weight: 3
    - on: water
      roll: on-water
      weight: 3
    - roll: anywhere

anywhere:
  name: 'Encounters: anywhere // Встречи: где угодно'
  rows:
    - text: An umbrella lies in the road, waiting for someone to pick it up // На дороге лежит зонт и только и ждёт, чтобы его подняли
      foes: old-umbrella
      rating: 1
      danger: 1-3
      weight: 2
    - text: Someone you left at home runs up, and begs you to turn aside // Навстречу бежит кто-то, кого вы оставили дома, и умоляет свернуть с дороги
      foes: fox
      rating: 3
      danger: 3-6
      weight: 2
    - text: A pedlar asks to share your fire, and counts your bags // Разносчик просится к огню и пересчитывает ваши мешки
      foes: shinobi
      rating: 4
      danger: 4-7
      weight: 2
    - text: A small grey man politely asks which of you is the best with a sword // Маленький седой человек вежливо спрашивает, кто из вас лучше владеет мечом
      foes: sword-master
      rating: 7
      danger: 7+
      weight: 2
    - text: A courier has lost the address // Гонец потерял адрес
      secret: The letter says only “They know. Run.” It would fit almost anyone. // В письме только «Они всё знают. Беги». Подойдёт почти любому.
    - text: A dog on pilgrimage, with a purse on its neck // Собака идёт на богомолье с кошельком на шее
      secret: It goes for its sick master. Add a coin, and no dog barks at you again; take one, and all do. // Она идёт за больного хозяина. Кто добавит монету, на того больше не залает ни один пёс; кто возьмёт — будут лаять все.
    - text: An officer of Seals asks to see the licence for your ofuda // Пристав Палаты печатей просит предъявить разрешение на офуды
      secret: The fine is 10 coins. He would waive it for news of any marvel. // Штраф 10 монет. Он простит его за донос о каком-нибудь чуде.
    - text: 'Drums and lanterns: the parade of a hundred demons is coming this way // Барабаны и фонари: навстречу идёт шествие ста демонов'
      secret: Hide (Agility 1), or dance along (Charisma 2) and wake three hexes away with a gift. // Можно спрятаться (Ловкость 1) или пуститься в пляс (Харизма 2) и очнуться в трёх гексах отсюда с подарком.
      hours: 20-4
