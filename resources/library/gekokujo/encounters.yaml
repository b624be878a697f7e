encounters:
  name: Encounters by terrain // Встречи по местности
  for: encounters
  rows:
    - { on: plains, roll: on-plains, weight: 3 }
    - { roll: anywhere }

on-plains:
  name: 'Encounters: plains // Встречи: равнина'
  rows:
    - text: 1d3+1 hounds are digging up a fresh grave // 1к3+1 {#пёс разрывает|пса разрывают|псов разрывают} свежую могилу
      foes: carrion-hound x?
      danger: 1-3
    - A scarecrow in an officer’s cloak // Пугало в офицерском плаще

anywhere:
  name: 'Encounters: anywhere // Встречи: где угодно'
  rows:
    - text: Dead miners are hauling a cart of salt // Мёртвые рудокопы тянут воз соли
      foes: salt-dead x4
      danger: 4+
    - A courier who has lost the address // Гонец, потерявший адрес
