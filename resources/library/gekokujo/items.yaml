trinkets:
  name: Small finds // Мелкие находки
  makes: item
  rows:
    - text: Sapper’s hatchet // Сапёрный топорик
      figures: Weapon / 1d6 / 8 / 1 // Оружие / 1к6 / 8 / 1
      about: Its haft is marked off in inches. // На топорище насечены вершки.

prizes:
  name: Prizes // Редкости
  makes: item
  rows:
    - key: foremans-lamp
      text: Foreman’s lamp // Лампа десятника
      figures: Other / +2 Perception / 5 / light // Прочее / +2 Восприятие / 5 / л
      about: Burns blue within ten paces of the dead. // Горит синим в десяти шагах от мертвецов.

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
