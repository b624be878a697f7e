# stats: hit points, evasion, physical and magical resistance, initiative, perception.
# A move takes `attack`, `dice`, `kind`, `uses`, `save` and `effect`, as in the bestiary.

carrion-hound:
  name: Carrion hound // Пёс-падальщик
  tags: beast // зверь
  glyph: wolf
  rating: 1
  stats: [14, 12, 1, 0, 8, 4]
  text: A war dog gone wild, still in its studded collar. // Одичавший боевой пёс, всё ещё в шипастом ошейнике.
  secret: Goes for whoever has fallen. Still obeys the horn call for retreat. // Бросается на упавших. До сих пор слушается рога, трубящего отход.
  moves:
    - name: Bite // Укус
      attack: 4
      dice: 1d6+4

salt-dead:
  name: Salted miner // Просоленный рудокоп
  tags: undead // нежить
  glyph: bones
  rating: 2
  stats: [24, 7, 4, 1, 3, 2]
  text: A dry, white corpse that creaks as it walks. // Сухой белый мертвец, скрипящий на ходу.
  secret: Leaves alone anyone who carries a pick. // Не трогает тех, у кого в руках кирка.
  moves:
    - name: Pick // Кирка
      attack: 4
      dice: 1d8+4
    - name: Salt in the eyes // Соль в глаза
      uses: 1
      save: { kind: negates, modifier: 12 }
      effect:
        name: Blinded // Ослепление
        attack: -3
        rounds: 2
