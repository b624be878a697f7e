people:
  name: People // Люди
  for: people
  rows:
    - role: miller // мельни{к|чиха}
      text: Counts on {his|her} fingers while others talk. // Пока другие говорят, что-то считает на пальцах.
      secret: Has hidden a deserter in the loft. // Спрятал{|а} на чердаке дезертира.
    - role: retired sergeant // отставной десятник
      text: Stands with his back to a wall. {m} // Всегда встаёт спиной к стене. {м}
      secret: Gave the order that lost his company. // Это его приказ погубил роту.
      attitude: friendly
    - role: innkeeper // корчмар{ь|ка}
      text: Lays one place too many, and scolds whoever takes it. // Ставит на стол лишнюю миску и бранит того, кто за неё сядет.
      secret: Waters the beer with holy water, and notes who winces. // Разбавляет пиво святой водой и примечает, кто морщится.
      attitude: friendly
    - role: village elder // староста
      text: Wears the seal of office in a sock round {his|her} neck. // Печать носит на шее, в шерстяном носке.
      secret: Has sworn fealty to three powers, and keeps three flags. // Присягнул{|а} трём властям и держит в сундуке три флага.
      attitude: wary
    - role: herbalist // травни{к|ца}
      text: Sniffs people instead of greeting them. // Вместо приветствия обнюхивает собеседника.
      secret: Gathers the best herbs on tainted ground, and has begun to grow scales. // Лучшие травы берёт на порченой земле и уже прячет под рукавом чешую.
    - role: smith // кузнец
      text: Deaf from the anvil, and shouts even his secrets. {m} // Оглох от наковальни, даже секреты сообщает криком. {м}
      secret: Hears perfectly well. // Слышит прекрасно.
      attitude: friendly
    - role: gravedigger // могильщи{к|ца}
      text: Measures everyone by eye, and is pleased to tell them the result. // Каждого обмеряет на глаз и охотно сообщает результат.
      secret: Rents out fresh graves to people who need to have died. // Сдаёт свежие могилы тем, кому нужно считаться мёртвым.
    - role: priest // священник
      text: Gabbles the service, with a crossbow on the lectern. {m} // Служит скороговоркой, на аналое держит арбалет. {м}
      secret: Is the real priest’s groom. His prayers work nonetheless, and it frightens him. // На деле он конюх покойного священника. Молитвы почему-то действуют, и ему страшно.
      attitude: friendly
    - role: pedlar // коробейни{к|ца}
      text: Clinks with charms, and has one for whatever you last mentioned. // Увешан{|а} оберегами и тут же находит нужный от любой помянутой беды.
      secret: One of the charms is real, and {he|she} does not know which. // Один из оберегов настоящий, но какой — неизвестно.
      attitude: friendly
    - role: army scout // лазутчи{к|ца}
      text: Eats standing up, and falls asleep in the middle of a word. // Ест стоя, засыпает на полуслове.
      secret: Has not been past the fence for a month, and makes up the reports. // Уже месяц не выходит за околицу, а донесения сочиняет.
      attitude: wary
    - role: midwife // повитуха
      text: Calls everyone under fifty “my catch”. {f} // Всех моложе пятидесяти зовёт «мой улов». {ж}
      secret: Has docked the tails of four newborns, and told nobody. // Четверым новорождённым отрезала хвостики и никому не сказала.
      attitude: friendly
    - role: tax gatherer // сборщи{к|ца} податей
      text: Apologises all the time, and misses nothing. // Без конца извиняется и ничего не упускает.
      secret: Has reported the place as burnt, and so it pays nothing. An audit is coming. // Записал{|а} селение сгоревшим, чтобы с него не брали. Едет ревизия.
      attitude: wary
    - role: horse dealer // барышни{к|ца}
      text: Looks at your horse’s teeth, and then at yours. // Смотрит в зубы сначала коню, потом всаднику.
      secret: 'Has sold the same homing mare eleven times. // Одиннадцать раз продал{|а} одну кобылу: она сама приходит домой.'
    - role: schoolteacher // учитель{|ница}
      text: Corrects the grammar of threats. // Исправляет ошибки даже в угрозах.
      secret: Is compiling a dictionary of demon speech, and has begun to think in it. // Составляет словарь языка демонов и уже ловит себя на том, что думает на нём.
    - role: hunter // охотни{к|ца}
      text: 'Speaks to people through {his|her} dog. // С людьми разговаривает через собаку: «Скажи им, Жучка».'
      secret: The dog is {his|her} sister, who drank from the wrong spring. // Собака — {его|её} сестра, напившаяся не из того ручья.
      attitude: wary
    - role: quartermaster // каптенармус
      text: Never has any, but might know someone who does. {m} // У него никогда ничего нет, но он знает, у кого спросить. {м}
      secret: Steals from the army to feed thirty orphans. // Обкрадывает войско и кормит на это тридцать сирот.
    - role: washerwoman // прачка
      text: Knows every regiment’s news from its shirts. {f} // Все полковые новости узнаёт по рубахам. {ж}
      secret: Each week washes blood out of one man’s linen, and he has no wounds. // Каждую неделю отстирывает кровь с белья человека, на котором ни царапины.
      attitude: friendly
    - role: ruined noble // разорённ{ый помещик|ая помещица}
      text: Digs turnips in the last pair of kid gloves. // Копает репу в последних лайковых перчатках.
      secret: Holds the deeds to land inside the Rift, and demons come to pay rent. // Владеет землёй, ушедшей в Разлом, и демоны исправно носят {ему|ей} оброк.
      attitude: wary
    - role: bell-ringer // звонар{ь|иха}
      text: Keeps a rope tied to one wrist, even at table. // Даже за столом не отвязывает от запястья верёвку.
      secret: Slept through one raid, and has not slept since. Something is helping with that. // Однажды проспал{|а} набег и с тех пор не спит. Кто-то {ему|ей} в этом помогает.
    - role: travelling player // бродяч{ий актёр|ая актриса}
      text: Takes on the voice of whoever spoke last. // Невольно перенимает голос собеседника.
      secret: Once stood in for a dead general for a month, and won a battle. // Месяц подменял{|а} убитого полководца и выиграл{|а} сражение.
      attitude: friendly
    - role: recruiter // вербовщик
      text: Buys the first round, and drops a coin in your mug. {m} // Угощает первым и роняет в чужую кружку задаток. {м}
      secret: Is two heads short, and must otherwise send his own sons. // Ему не хватает двух рекрутов, иначе придётся отдать своих сыновей.
      attitude: hostile
    - role: hedge wizard // колдун{|ья}
      text: Smells of singed hair, and calls it research. // Пахнет палёным волосом и называет это наукой.
      secret: Knows one great spell, and can teach it, but has never dared to cast it. // Знает одно великое заклинание и может ему научить, но сам{|а} ни разу не решил{ся|ась}.
    - role: carter // возчи{к|ца}
      text: Gives every distance in pipes of tobacco. // Расстояния меряет в выкуренных трубках.
      secret: Takes a sealed crate to the crossroads every month. Last time it coughed. // Раз в месяц отвозит на перекрёсток заколоченный ящик. В прошлый раз ящик кашлял.
    - role: returned captive // вернул{ся|ась} из плена
      text: Asks leave to sit, to drink and to go out. // Спрашивает разрешения сесть, попить и выйти.
      secret: Was let go in exchange for a favour, which has not yet been named. // Отпущен{|а} в обмен на услугу, которую пока не назвали.
      attitude: wary
    - role: icon painter // богомаз
      text: Stares at your ears, and asks you to hold still. // Разглядывает чужие уши и просит не шевелиться.
      secret: Everyone whom {he|she} paints as a martyr dies that way. A new sketch is of one of the heroes. // С кого напишет мученика, тот так и погибает. На новом наброске один из героев.
      attitude: friendly
    - role: moneylender // ростовщи{к|ца}
      text: Asks tenderly after every debtor’s health. // Нежно справляется о здоровье каждого должника.
      secret: Is penniless, and lends the same hundred coins round and round. // Давно разорил{ся|ась} и пускает по кругу одну и ту же сотню монет.
      attitude: wary
