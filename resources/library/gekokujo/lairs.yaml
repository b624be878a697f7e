lairs:
  name: Lairs // Логова
  for: lairs
  rows:
    - name: The Lost Baggage // Брошенный обоз
      sign: camp
      text: Six wagons stand in a ring, sunk to the axles. // Шесть повозок стоят кольцом, по оси в земле.
      secret: The dogs still guard the paymaster’s chest. A horn call draws them off. // Псы всё ещё стерегут сундук казначея. Звук рога уведёт их.
      rumour: The dogs by the wagons <way> are army dogs. They know the horn. // Псы у повозок <way> войсковые. Рог они помнят.
      lie: Those dogs <way> are tame. Throw them a bone. // Псы <way> ручные. Брось им кость, и всё.
      quest: The paymaster’s chest // Сундук казначея
      goal: Bring back the pay book from the wagons <way>. // Привезти расчётную книгу из обоза <way>.
      pay: 60
      heart: Inside the ring // В кольце повозок
      heartText: Something growls under every wagon. // Под каждой повозкой кто-то рычит.
      foes: carrion-hound x3
      rating: 1
