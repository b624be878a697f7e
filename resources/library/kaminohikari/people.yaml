people:
  name: People // Люди
  for: people
  rows:
    - role: tea seller // торгов{ец|ка} чаем
      text: Pours one cup more than there are guests. // Наливает на одну чашку больше, чем гостей.
      secret: Sees the ghost who drinks it, and may ask it one question a day. // Лишнюю чашку пьёт покойник, и раз в день ему можно задать вопрос.
      attitude: friendly
    - role: old spearman {m} // старый копейщик {м}
      text: Wears a coat with the crest cut out. // Носит накидку с вырезанным гербом.
      secret: His lord is alive, and works here as his farmhand. // Его господин жив и числится у него батраком.
      foes: deserter
    - role: elder // староста
      text: Agrees with everyone, and writes nothing down. // Со всеми соглашается и ничего не записывает.
      secret: Hides a field from the tax collector. It feeds the widows. // Утаивает от сборщика податей целое поле. С него кормятся вдовы.
      attitude: wary
    - role: innkeeper {f} // хозяйка постоялого двора {ж}
      text: Tells by your sandals where you have been. // По сандалиям угадывает, откуда гость.
      secret: Reports on her guests to the Office of Seals, and leaves out those she likes. // Доносит о постояльцах в Палату печатей, пропуская тех, кто ей по душе.
      attitude: friendly
    - role: smith {m} // кузнец {м}
      text: Mends anything overnight, but will not touch a sword. // За ночь починит что угодно, но к мечам не прикасается.
      secret: His last blade comes back to him after every murder. He has buried it four times. // Последний его клинок возвращается к нему после каждого убийства. Он закапывал его четырежды.
    - role: priestess {f} // жрица {ж}
      text: Gives oracles with her mouth full. // Прорицает с набитым ртом.
      secret: The god has been away since spring. She makes it all up, and it keeps coming true. // Бога нет дома с весны. Она всё выдумывает, а оно сбывается.
      attitude: friendly
    - role: doctor // лекар{ь|ка}
      text: Looks first at the head of the bed, and only then at the patient. Heals an ordinary wound a day, for 20 coins. // Смотрит сперва в изголовье и лишь потом на больного. За 20 монет лечит по обычной ране в день.
      secret: Sees where Death is sitting, and once cheated it by turning the bed round. Death remembers. // Видит, где сидит Смерть, и однажды {провёл|провела} её, развернув постель. Смерть не забыла.
    - role: blind masseur {m} // слепой массажист {м}
      text: Knows everyone in the district by their backs. // Всю округу знает по спинам.
      secret: 'Has felt folded wings under the robe of the local priest: a tengu, in hiding from his own kind. // Под рясой здешнего настоятеля он нащупал сложенные крылья: это тэнгу, который скрывается от своих.'
    - role: pawnbroker {f} // закладчица {ж}
      text: Bites every coin, and sniffs it too. // Каждую монету пробует на зуб и ещё обнюхивает.
      secret: Was paid in leaves by the Night Market. She is ruined, and nobody knows yet. // Ночной торг расплатился с ней листьями. Она разорена, но этого пока никто не знает.
      attitude: wary
    - role: begging monk {m} // нищий монах {м}
      text: Knows one sutra, and a great many drinking songs. // Знает одну сутру и великое множество застольных песен.
      secret: A tanuki. He took the place of a monk who died on the road, so as not to upset anyone. // Это тануки. Он подменил умершего в пути монаха, чтобы никого не огорчать.
      attitude: friendly
      foes: tanuki
    - role: hunter // охотни{к|ца}
      text: Speaks in a whisper, and calls no beast by its name. Guides for 5 coins a day. // Говорит шёпотом и ни одного зверя не называет по имени. Водит по округе за 5 монет в день.
      secret: Has been allowed a thousand kills by the mountain. Two are left. // Гора разрешила {ему|ей} тысячу зверей. Осталось двое.
      attitude: wary
      foes: poacher
    - role: midwife {f} // повитуха {ж}
      text: Calls grown men by their baby names. // Взрослых мужчин зовёт детскими прозвищами.
      secret: Once delivered an oni’s child, and may ask its father for one favour. // Однажды принимала роды у жены демона и вправе попросить его об одной услуге.
    - role: tax collector {m} // сборщик податей {м}
      text: Counts your baggage aloud while he greets you. // Здороваясь, вслух пересчитывает вашу поклажу.
      secret: Makes up the village’s arrears from his own purse, and fleeces strangers to do it. // Недоимки деревни покрывает из своего кармана, для чего и обирает приезжих.
      attitude: hostile
      foes: ronin
    - role: schoolteacher // учитель{|ница}
      text: Has ink to the elbows, and corrects your speech. // Руки по локоть в туши. Поправляет вашу речь.
      secret: Has eleven pupils by day and nine by night. The night ones have tails. // Днём учит одиннадцать детей, ночью ещё девять. У ночных хвосты.
      attitude: friendly
    - role: brewer {f} // хозяйка винокурни {ж}
      text: Sings to her vats, and is curt with people. // Чанам поёт, а с людьми неразговорчива.
      secret: A small god has been lying drunk in her third vat for a year. // В третьем чане у неё уже год лежит пьяный божок.
    - role: medicine pedlar // разносчи{к|ца} снадобий
      text: Has a face that nobody can describe. // Лицо такое, что потом не опишешь.
      secret: A spy, whose clan has sent no orders for nine years. Will take any. // Соглядатай, которому клан девять лет не шлёт приказов. Будет рад{|а} любому.
      attitude: wary
      foes: shinobi
    - role: packhorse driver {f} // погонщица {ж}
      text: Asks anyone with a weapon to take her as a pupil. // У каждого, кто при оружии, просится в ученицы.
      secret: Can repeat any technique that she has seen once. The School of Five Gates is looking for her. // Повторяет любой приём, увидев его один раз. Её разыскивает Школа Пяти врат.
      attitude: friendly
    - role: gravedigger {m} // могильщик {м}
      text: Measures you with his eye, and apologises. // Меряет собеседника взглядом и извиняется.
      secret: 'Three of his graves are empty. He helped those people flee the Carriers’ House. // Три его могилы пусты: так он помог людям сбежать от Дома носильщиков.'
    - role: ofuda writer // рисовальщи{к|ца} офуд
      text: Has a shaking hand, which steadies on touching a brush. // Рука дрожит, пока не возьмётся за кисть.
      secret: Cannot read. Copies a late teacher’s samples, and one of them is a curse. // Не умеет читать. Срисовывает образцы покойного учителя, а один из них — проклятие.
    - role: samurai’s widow {f} // вдова самурая {ж}
      text: Splits firewood with one stroke, always the same. // Колет дрова одним и тем же безупречным ударом.
      secret: It was she who fought all her husband’s famous duels. // Все знаменитые поединки мужа провела за него она.
      attitude: wary
      foes: ronin
    - role: storyteller // сказитель{|ница}
      text: Breaks off at the best part, and holds out a bowl. // Замолкает на самом интересном месте и протягивает чашку.
      secret: 'Has told ninety-nine ghost stories here, and dares not tell the hundredth: after it, they all come true. // Рассказал{|а} здесь девяносто девять страшных историй и боится сотой: после неё все они сбудутся.'
      attitude: friendly
    - role: fencing instructor {m} // наставник фехтования {м}
      text: Finds fault with how strangers wear their swords. // Придирается к тому, как приезжие носят мечи.
      secret: Bought his diploma. He picks quarrels to learn techniques from those who beat him. // Свиток мастера он купил. Ссор ищет, чтобы перенимать приёмы у тех, кто его бьёт.
      attitude: hostile
      foes: disciple
    - role: carpenter {m} // плотник {м}
      text: Knocks on every post that he passes, and listens. // Стучит по каждому столбу и прислушивается.
      secret: Sets one post upside down for those who underpay. Their houses groan at night. // Тем, кто недоплатил, ставит один столб вверх комлем. Такие дома по ночам стонут.
    - role: tofu maker’s wife {f} // жена торговца тофу {ж}
      text: Keeps to the shade, and goes a long way round dogs. // Держится в тени и далеко обходит собак.
      secret: A fox, twelve years happily married. Her husband knows, and dreads that she will find out he does. // Лиса, двенадцать лет счастлива в браке. Муж знает и боится, как бы она об этом не догадалась.
      attitude: friendly
      foes: fox
    - role: agent of the Carriers’ House // приказчи{к|ца} Дома носильщиков
      text: Offers a loan before you have sat down. // Предлагает ссуду раньше, чем вы успеете сесть.
      secret: Died last winter, with six years of the contract still to run. // Умер{|ла} прошлой зимой, а по договору служить ещё шесть лет.
      attitude: wary
    - role: fire watcher // пожарн{ый|ая} сторож{|иха}
      text: Sleeps by day, and knows who goes where by night. // Днём спит, зато знает, кто куда ходит ночью.
      secret: Has seen a second village in the fields on moonless nights, just like this one, and burning. The fire starts at the inn. // В безлунные ночи видит с вышки вторую деревню, точь-в-точь как эта, и она горит. Занимается всегда с постоялого двора.

motives:
  name: Motives // Побуждения
  for: motives
  rows:
    - text: Has pawned the family altar, and <other> holds the pledge. The ancestors complain every night. // Заложил{|а} семейный алтарь, а залог держит <other>. Предки жалуются каждую ночь.
      tie: creditor // кредитор
    - 'Dreams every night of one place, and will pay to be taken there: <place>. // Каждую ночь видит во сне одно и то же место и заплатит провожатым: <place>.'
    - text: Writes unsigned love poems, and needs a go-between. <other> thinks that they come from a ghost. // Пишет любовные стихи без подписи и ищет посредника. <other> думает, что их шлёт привидение.
      tie: secret love // тайная любовь
    - text: Seeks {his|her} father’s killer. <other> knows the name, and keeps silent out of pity. // Ищет убийцу отца. <other> знает имя, но молчит из жалости.
      tie: keeps a secret // хранит тайну
    - Sold a happy memory at the Night Market, and wants to know what it was. // Продал{|а} на Ночном торге счастливое воспоминание и хочет узнать, о чём оно было.
    - 'Has vowed to leave a brother’s ashes in one place, and is afraid to go: <place>. // Дал{|а} обет отнести прах брата, да боится дороги. Место такое: <place>.'
    - text: Moves a boundary stone by a finger each night. <other> moves it back each morning. Both want a judge. // Каждую ночь сдвигает межевой камень на палец. <other> каждое утро двигает его обратно. Обоим нужен судья.
      tie: rival // тяжба о меже
    - Promised {his|her} firstborn to a voice in the well. The child turns seven next month. // Пообещал{|а} первенца голосу из колодца. Через месяц ребёнку исполнится семь.
    - text: 'Owes a life, and is sick of it. Needs a staged danger, from which <other> can be rescued. // Тяготится долгом жизни. Хочет подстроить беду и явиться на выручку: пусть <other> тоже побудет в долгу.'
      tie: debt of life // долг жизни
    - Has written to {his|her} mother for years of being rich and honoured. She arrives in ten days. // Годами писал{|а} матери, что живёт в богатстве и почёте. Через десять дней она приезжает.
    - 'Buried stolen money, and needs someone to dig it up and return it. The spot: <place>. // Зарыл{|а} краденые деньги и ищет, кто бы выкопал их и вернул хозяевам. Примета: <place>.'
    - text: 'Is sure that <other> has been replaced by a shapeshifter, and wants proof. The new one is much nicer. // Уверен{|а}, что <other> — оборотень-подменыш, и ищет доказательств: уж очень исправился характер.'
      tie: under suspicion // под подозрением
    - Wants to buy a sister out of her contract with the Carriers’ House, and is 80 coins short. // Хочет выкупить сестру у Дома носильщиков. Не хватает восьмидесяти монет.
    - Has been told the day of {his|her} death, and must first make peace with a brother, climb a mountain and hit the tax collector. // Узнал{|а} от гадателя день своей смерти и спешит помириться с братом, взойти на гору и дать в ухо сборщику податей.
    - text: Broke the shrine’s mirror, and <other> bears the blame. Wants to set it right without confessing. // Разбил{|а} храмовое зеркало, а расплачивается за это <other>. Хочет всё исправить, не признаваясь.
      tie: bears the blame // отвечает за чужую вину
    - Gave a son to the School of Five Gates. His letters now come in another’s hand. // Отдал{|а} сына в Школу Пяти врат. Письма от него теперь приходят чужим почерком.
    - 'Once left a friend behind and ran. Asks all travellers about the place: <place>. // Когда-то бросил{|а} друга и убежал{|а}. Всех путников расспрашивает про то место: <place>.'
    - text: Learns swordplay by night, for a duel that is hopeless. <other> gives the lessons, and looks for a stand-in. // По ночам готовится к безнадёжному поединку. <other> даёт уроки и тайком ищет замену.
      tie: teacher // даёт уроки
    - Hides an unregistered house spirit, and needs it taken away before the inspection. // Прячет неучтённого домового духа. Его надо увезти до приезда пристава.
    - Has lost {his|her} shadow at dice, and goes out only on dull days. Wants it won back. // Проиграл{|а} в кости свою тень и выходит только в пасмурные дни. Мечтает отыграться.
    - text: Has half of a map, and <other> has the rest. They have not spoken for ten years. // Хранит половину карты клада, а вторую держит <other>. Они десять лет не разговаривают.
      tie: old quarrel // давняя ссора
    - 'Holds a deed to some land, and will sell it cheap to anyone who has not seen it: <place>. // Владеет купчей и дёшево уступит её тому, кто не видел самого владения: <place>.'
    - Wants to see the sea just once, and will join any party that seems to be going that way. // Хочет хоть раз увидеть море и пристанет к любому отряду, который идёт в ту сторону.
    - text: Leaves rice at a door each night. <other> thanks the gods, and does not know that they are kin. // Каждую ночь оставляет рис у чужого порога. <other> благодарит богов и не знает, что они родня.
      tie: secret kin // тайное родство
