person-names:
  name: Names of people // Имена людей
  for: personNames
  rows:
    - Gonta {m} // Гонта {м}
    - Okiku {f} // Окику {ж}
    - Sahei {m} // Сахэй {м}
    - Oume {f} // Оумэ {ж}

place-names:
  name: Names of places // Названия мест
  for: placeNames
  rows:
    - '[Kuro|Shira|Taka][sawa|mori|hara] // [Куро|Сира|Така][сава|мори|хара]'
