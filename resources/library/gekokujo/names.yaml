person-names:
  name: Names of people // Имена людей
  for: personNames
  rows:
    - '[given-names] [by-names]'

given-names:
  name: Given names // Личные имена
  rows:
    - Radim {m} // Радим {м}
    - Orsa {f} // Орса {ж}
    - Tibor {m} // Тибор {м}
    - Milena {f} // Милена {ж}

by-names:
  name: By-names // Прозвища
  rows:
    - the Lame // Хром{ой|ая}
    - the Quiet // Тих{ий|ая}
    - the Red // Рыж{ий|ая}

place-names:
  name: Names of places // Названия мест
  for: placeNames
  rows:
    - '[place-epithets] [place-nouns]'

place-epithets:
  name: Epithets of places // Эпитеты мест
  rows:
    - Cold // Студён{ый|ая|ое|ые}
    - Far // Дальн{ий|яя|ее|ие}

place-nouns:
  name: Kinds of places // Урочища
  columns: plural // род
  rows:
    - Ford ; fords // Брод {м} ; Брода
    - Wells ; wells // Ключи {мн} ; Ключей
