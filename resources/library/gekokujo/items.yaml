prizes:
  name: Prizes // Редкости
  makes: item
  rows:
    - key: foremans-lamp
      text: Foreman’s lamp // Лампа десятника
      figures: Other / +2 Perception / 5 / light // Прочее / +2 Восприятие / 5 / л
      about: Burns blue within ten paces of the dead. // Горит синим в десяти шагах от мертвецов.
    - key: candle-end
      text: Talking candle end // Говорящий огарок
      figures: Other / +1 Perception / 1 / light // Прочее / +1 Восприятие / 1 / л
      about: Has an hour left to burn. While lit, it translates the speech of demons. // Гореть ему осталось час. Пока горит, переводит с языка демонов.
    - key: drill-whistle
      text: Drillmaster’s whistle // Свисток наставника
      figures: Amulet / +1 Initiative / 4 / light // Амулет / +1 ИН / 4 / л
      about: Wakes every ally in camp, and no one else hears it. // Будит всех своих в лагере, а чужим не слышен.
    - key: surgeons-gloves
      text: Nurse’s gloves // Перчатки сиделки
      figures: Gloves / +1 Dexterity / 4 / light // Перчатки / +1 Ловкость / 4 / л
      about: The dying do not die while held by the hand. // Умирающий не умрёт, пока его держат за руку.
    - key: false-weight
      text: Collector’s weight // Гирька мытаря
      figures: Weapon / 1d10+2 / 14 / 1 // Оружие / 1к10+2 / 14 / 1
      about: Hangs on a strap, and grows heavy when its bearer is being cheated. // Висит на ремешке и тяжелеет, когда хозяина обсчитывают.
    - key: pawned-sabre
      text: Unpawned sabre // Незаложенная сабля
      figures: Weapon / 2d6+2 / 12 / 2 // Оружие / 2к6+2 / 12 / 2
      about: Any soldier of the Unpaid will hear its bearer out. // Её хозяина выслушает любой солдат Голого полка.
    - key: cowards-shield
      text: Coward’s shield // Щит труса
      figures: Shield / +2 Evasion, +2 Magic resistance / 18 / 2 // Щит / +2 УК, +2 МС / 18 / 2
      about: Once a day it takes a whole blow that was meant for a neighbour. // Раз в день целиком принимает удар, нацеленный в соседа.
    - key: widows-shawl
      text: Widow’s shawl // Вдовья шаль
      figures: Cloak / +4 Magic resistance / 4 / light // Плащ / +4 МС / 4 / л
      about: Its wearer feels no fear, and no joy. // В ней не чувствуешь ни страха, ни радости.
    - key: haulers-belt
      text: Hauler’s strap // Бурлацкая лямка
      figures: Belt / +3 Strength / 10 / 1 // Пояс / +3 Сила / 10 / 1
      about: Its wearer can hold their breath for as long as a song lasts. // С ней можно не дышать, пока мысленно не допоёшь песню.
    - key: marshals-mace
      text: Marshal’s mace // Воеводский шестопёр
      figures: Weapon / 3d8+2 / 18 / 3 // Оружие / 3к8+2 / 18 / 3
      about: Dead soldiers of rating 3 or less obey its bearer’s first order. // Мёртвые солдаты с БР до 3 исполняют первый приказ его хозяина.
    - key: unworn-ring
      text: The twentieth ring // Двадцатое кольцо
      figures: Ring / +3 Charisma, +2 Magic resistance / 15 / light // Кольцо / +3 Харизма, +2 МС / 15 / л
      about: No charm or oath binds its wearer against their will. // Ни чары, ни клятва не свяжут хозяина против воли.
    - key: noon-feather
      text: Feather of noon // Полуденное перо
      figures: Weapon / 4d8+4 / 20 / 1 // Оружие / 4к8+4 / 20 / 1
      about: As long as a sword. No demon can keep a false shape in its light. // Длиной с меч. В его свете демон не удержит чужого облика.
    - key: spun-mail
      text: Spider-spun shirt // Паучья кольчужка
      figures: Light armour / +3 Physical resistance / 10 / 1 // Лёгкий доспех / +3 ФС / 10 / 1
      about: Can be drawn through a bracelet. // Проходит сквозь браслет.
    - key: bog-axe
      text: Bog-iron axe // Секира болотного железа
      figures: Weapon / 2d8 / 14 / 4 // Оружие / 2к8 / 14 / 4
      about: Ignores half the physical resistance of a demon. // Не замечает половины ФС демона.
    - key: champions-cloak
      text: Champion’s mantle // Плащ поединщика
      figures: Cloak / +2 Evasion, +1 Charisma / 6 / 1 // Плащ / +2 УК, +1 Харизма / 6 / 1
      about: In single combat, no third party’s arrow can hit its wearer. // В поединке хозяина не заденет ничья сторонняя стрела.
    - key: bottomless-pot
      text: Sutler’s pot // Котелок Маркитантки
      figures: Other / feeds twenty a day / 20 / 2 // Прочее / кормит двадцать человек в день / 20 / 2
      about: Stays full for as long as there is a war somewhere. // Не пустеет, пока где-нибудь идёт война.

coins:
  name: Coins // Монеты
  makes: coins
  rows:
    - text: '[[2d6*10]] coins // [[2к6*10]] монет'

many-coins:
  name: Coins by the bag // Монеты мешками
  makes: coins
  rows:
    - text: '[[6d6*20]] coins // [[6к6*20]] монет'

hoards:
  name: Hoards // Клады
  for: treasure
  rows:
    - text: '[coins] in a knotted rag // [coins] в узелке'
      danger: 1-2
    - text: 'A soldier’s pack: [coins] and [trinkets] // Солдатский мешок: [coins] и [trinkets]'
      danger: 1-4
    - text: 'A surgeon’s bag: [coins] and [supplies] // Лекарская сумка: [coins] и [supplies]'
      danger: 1-5
    - text: 'A looter’s cache: [coins], [trinkets] and [supplies] // Схрон мародёра: [coins], [trinkets] и [supplies]'
      danger: 3-7
    - text: 'What a knight left: [coins] and [gear] // Что осталось от рыцаря: [coins] и [gear]'
      danger: 3-7
    - text: 'A company chest: [many-coins] and [supplies] // Ротный сундук: [many-coins] и [supplies]'
      danger: 6-11
    - text: 'A reliquary: [coins] and [rarities] // Ковчежец: [coins] и [rarities]'
      danger: 8-12
    - text: 'A ransom that never arrived: [many-coins], [gear] and [rarities] // Недовезённый выкуп: [many-coins], [gear] и [rarities]'
      danger: 10+
    - text: 'A demon’s tribute: [many-coins], [many-coins], [rarities] and [supplies] // Дань демону: [many-coins], [many-coins], [rarities] и [supplies]'
      danger: 13+
