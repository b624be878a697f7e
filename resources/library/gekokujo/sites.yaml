sites:
  name: Sites // Подземелья и руины
  for: sites
  rows:
    - name: The Salt Pits // Соляные ямы
      sign: mine
      faction: salters
      text: White spoil heaps ring a shaft. The windlass turns by itself at dawn and dusk. // Белые отвалы обступили шахту. На рассвете и на закате ворот крутится сам.
      secret: The last shift was walled in to save its wages, and still works. Paid in full, the dead lie down. // Последнюю смену замуровали, чтобы не платить, и она работает до сих пор. Получив расчёт, мертвецы лягут.
      rumour: The pits <way> have been shut ten years, yet fresh salt comes from there. // Ямы <way> десять лет как закрыты, а соль оттуда везут свежую.
      lie: The dead in the pits <way> sleep by day. Walk in at noon and take what you like. // Мертвецы в ямах <way> днём спят. Заходи в полдень и бери что хочешь.
      quest: The last shift // Последняя смена
      goal: Learn what became of the miners who never came up. // Узнать, что стало с рудокопами, которые не поднялись наверх.
      pay: 2d6*10
      xp: 20
      days: 10
      rooms: pit-rooms
      heart: The face // Забой
      heartText: Picks rise and fall in the light of one blue lamp. // Кирки мерно бьют при свете единственной синей лампы.
      foes: salt-dead x3
      rating: 3
      treasure: foremans-lamp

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
    - name: Pay office // Расчётная
      hidden: Perception 16 // Восприятие 16
      text: Twelve purses lie in a row, each with a name. // В ряд лежат двенадцать кошельков, на каждом имя.
      coins: 120
