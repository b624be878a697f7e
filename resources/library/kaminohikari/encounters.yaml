encounters:
  name: Encounters by terrain // Встречи по местности
  for: encounters
  rows:
    - { on: plains, roll: on-plains, weight: 3 }
    - { roll: anywhere }

on-plains:
  name: 'Encounters: plains // Встречи: равнина'
  rows:
    - text: 1d3+1 monkeys are robbing a wayside shrine // 1к3+1 {#обезьяна грабит|обезьяны грабят|обезьян грабят} придорожную молельню
      foes: shrine-monkey x?
      danger: 1-3
    - A scarecrow that bows // Пугало, которое кланяется

anywhere:
  name: 'Encounters: anywhere // Встречи: где угодно'
  rows:
    - text: Drowned porters carry an empty litter // Утопшие носильщики несут пустой паланкин
      foes: drowned-porter x4
      danger: 4+
    - A courier who has lost the address // Гонец, потерявший адрес
