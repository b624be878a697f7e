settlements:
  name: Settlements // Поселения
  for: settlements
  rows:
    - sign: village
      text: A village of paper makers. White sheets dry on every wall. // Деревня бумажников. На каждой стене сохнут белые листы.
      secret: Each morning one sheet bears the name of someone who will fall ill. // Каждое утро на одном листе проступает имя того, кто заболеет.
