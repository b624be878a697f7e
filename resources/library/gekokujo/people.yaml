people:
  name: People // Люди
  for: people
  rows:
    - role: miller // мельни{к|чиха}
      text: Counts on {his|her} fingers while others talk. // Пока другие говорят, что-то считает на пальцах.
      secret: Has hidden a deserter in the loft. // Спрятал{|а} на чердаке дезертира.
    - role: retired sergeant // отставной десятник
      text: Stands with his back to a wall. {m} // Всегда встаёт спиной к стене. {м}
      secret: Gave the order that lost his company. // Это его приказ погубил роту.
      attitude: friendly

motives:
  name: Motives // Побуждения
  for: motives
  rows:
    - text: Owes more than {his|her} house is worth, and <other> holds the note. // Задолжал{|а} больше, чем стоит дом, а расписку держит <other>.
      tie: creditor // кредитор
    - 'Dreams every night of one place: <place>. // Каждую ночь видит во сне одно и то же место: <place>.'

factions:
  name: Factions // Силы
  for: factions
  rows:
    - key: salters
      name: The Salters’ Company // Соляная компания
      aim: To be the army’s only supplier // Стать единственным поставщиком войска
      text: Grey-gloved merchants who are never late. // Купцы в серых перчатках, которые никогда не опаздывают.
      secret: Half of its workers are dead, and cost nothing. // Половина её работников мертва и ничего не стоит.
