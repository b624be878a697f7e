trinkets:
  name: Small finds // Мелкие находки
  makes: item
  rows:
    - text: Lacquered pillbox // Лаковая коробочка
      about: Holds two clean bandages. // Внутри два чистых бинта.

prizes:
  name: Prizes // Редкости
  makes: item
  rows:
    - key: ferry-token
      text: Ferryman’s token // Бирка перевозчика
      about: Its bearer does not sink. // Тот, кто её носит, не тонет.

coins:
  name: Coins // Монеты
  makes: coins
  rows:
    - text: '[[2d6*10]] coins // [[2к6*10]] монет'

hoards:
  name: Hoards // Клады
  for: treasure
  rows:
    - '[coins]'
    - '[coins] and [trinkets] // [coins] и [trinkets]'
