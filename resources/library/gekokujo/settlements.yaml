settlements:
  name: Settlements // Поселения
  for: settlements
  rows:
    - sign: village
      text: A stockade of wagon boards. They fletch arrows here, and sell them to anyone. // Частокол из тележных досок. Здесь оперяют стрелы и продают их кому угодно.
      secret: Every tenth sheaf is left at the crossroads by night, and so no raid has come. Yesterday one of those arrows was cut out of the headman’s son. // Каждую десятую связку ночью оставляют на перекрёстке, потому и набегов нет. Вчера такую стрелу вынули из сына старосты.
    - sign: village
      faction: salters
      text: Neat houses, all grey, all with numbers. The only shop takes only the Company’s tin tokens. // Опрятные дома, все серые, все под номерами. В единственной лавке берут только жестяные жетоны Компании.
      secret: Debts here outlive the debtor, and the graveyard is empty. A family will ask the party to smuggle out a dying grandfather. // Долг здесь переживает должника, и кладбище пустует. Одна семья попросит отряд тайком вывезти умирающего деда.
    - sign: fort
      faction: lantern
      text: Lamps burn on the walls day and night. At the gate they look at your shadow, and write down its length. // На стенах днём и ночью горят фонари. В воротах осматривают тень и записывают её длину.
      secret: The commandant is a face thief, and the best that the fort has had. An innocent is to burn in three days for what it eats. // Комендант — личинник, и лучшего коменданта здесь не бывало. Через три дня за его трапезы сожгут невиновного.
    - sign: village
      text: Every house is on wheels. The village has retreated four times, and keeps its street in the same order. // Все избы на колёсах. Деревня отступала четырежды и каждый раз встаёт той же улицей.
      secret: Tomorrow they vote on a fifth move. The tracks that frighten them were made by a neighbour, who wants their pasture. // Завтра сход решает, сниматься ли в пятый раз. Напугавшие всех следы оставил сосед, который зарится на выгон.
    - sign: city
      text: A market town inside a roofless cathedral. The inn is in the choir, and the smiths are in the crypt. // Торговый городок внутри собора без крыши. Постоялый двор на хорах, кузницы в крипте.
      secret: Cellars have undermined the north pillar. The mason who said so is in gaol, and the great fair is next week. // Северный столп подрыт погребами. Каменщик, который об этом сказал, сидит под замком, а через неделю большая ярмарка.
    - sign: camp
      faction: unpaid
      text: Winter quarters that have stood for six years. The tents have porches, and the children answer to the bugle. // Зимние квартиры, простоявшие шесть лет. У палаток выросли крылечки, детей зовут обедать горном.
      secret: 'The pay did come. The wives buried it, because paid men would march. // Жалованье на самом деле привезли. Жёны его зарыли: получив деньги, полк выступит.'
    - sign: village
      faction: comforters
      text: The most cheerful village on the border. There is dancing every night, and too many chairs at every table. // Самая весёлая деревня на всём рубеже. Каждый вечер пляски, и за каждым столом лишние стулья.
      secret: Nobody remembers last year’s raid, but for one boy. The raiders come yearly, since no one is ever ready, and are due in a week. // Прошлогоднего набега не помнит никто, кроме одного мальчика. Налётчики приходят каждый год, потому что их никогда не ждут. Осталась неделя.
    - sign: village
      text: A village of maimed veterans, with ramps and handrails everywhere. Between them they have every trade of war. // Слобода отставных калек, повсюду сходни и поручни. Здесь найдётся учитель любому военному делу.
      secret: They draw the pensions of forty dead comrades, and need a few more bodies for the coming muster. // Слобода получает пенсии за сорок умерших товарищей. Скоро смотр, и нескольких человек не хватает.
    - sign: temple
      text: A convent that brews beer for the whole army. Guests sleep in the malt house, and leave their arms in a barrel. // Женская обитель варит пиво на всё войско. Гости ночуют в солодовне, оружие сдают в бочку.
      secret: The novice with her hood always up is a demon who has asked for baptism. Both the Order and her kin have traced her here. // Послушница, которая не снимает капюшона, — демоница, попросившая убежища. Её уже выследили и Орден, и родня.
    - sign: city
      text: A town built in the ribs of a dead demon. They quarry its horn, and sell it as combs and armour. // Городок в рёбрах дохлого демона. Здесь ломают его рог и делают из него гребни и панцири.
      secret: The quarry has begun to heal overnight. The council knows, and is pleased that the horn will never run out. // Каменоломня стала за ночь зарастать. В управе об этом знают и радуются, что рог теперь не кончится.
