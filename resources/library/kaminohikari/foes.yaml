# elements: wood, fire, earth, metal, water. `skill` is the level that it fights with.
# A weapon takes `weight`, `die`, `element`, `reach` and `cuts`; `parts` are as on a sheet.

shrine-monkey:
  name: Shrine monkey // Храмовая обезьяна
  tags: beast // зверь
  glyph: imp
  rating: 1
  elements: [3, 2, 1, 1, 2]
  skill: 2
  text: A grey monkey in a stolen priest’s cap. // Серая обезьяна в краденой шапочке жреца.
  secret: Returns any bow, even in a fight. // Отвечает на любой поклон, даже в драке.
  weapons:
    - name: Teeth // Зубы
      weight: light
      die: 4

drowned-porter:
  name: Drowned porter // Утопший носильщик
  tags: spirit // дух
  glyph: ghost
  rating: 2
  elements: [2, 1, 3, 2, 4]
  skill: 3
  text: Water runs from under his hat without end. // Из-под его шляпы без конца течёт вода.
  secret: Cannot refuse a load that is handed to him. // Не может отказаться от протянутой ноши.
  weapons:
    - name: Carrying pole // Коромысло
      reach: 2
  parts:
    - kind: armour
      name: Sodden straw cape // Мокрый соломенный плащ
      dice: 1
