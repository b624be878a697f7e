motives:
  name: Motives // Побуждения
  for: motives
  rows:
    - text: Owes more than {his|her} house is worth, and <other> holds the note. // Задолжал{|а} больше, чем стоит дом, а расписку держит <other>.
      tie: creditor // кредитор
    - 'Dreams every night of one place: <place>. // Каждую ночь видит во сне одно и то же место: <place>.'
    - text: Has loved one person for ten years, and <other> thinks that it is about the fence. // Десять лет любит и молчит, а <other> думает, что всё дело в меже.
      tie: beloved // тайная любовь
    - text: Wants to leave for good, but <other> has hidden the horse. // Хочет уехать навсегда, но <other> прячет лошадь.
      tie: keeper // не отпускает
    - text: Is sure that <other> came back from the last raid as someone else, and seeks proof. // Уверен{|а}, что <other> после набега уже не тот человек, и ищет доказательств.
      tie: suspect // под подозрением
    - text: Pays every month for silence, and <other> has just raised the price. // Каждый месяц платит за молчание, а <other> поднимает цену.
      tie: blackmailer // вымогатель
    - text: '<other> once saved {his|her} life, and will take nothing for it. So {he|she} plans a small fire, to return the favour. // Когда-то чуть не погиб{|ла} и помнит, кто пришёл на помощь: <other>. Чтобы вернуть долг, готовит небольшой пожар.'
      tie: saviour // спаситель
    - text: Wants a seat at the head of the table, where <other> sits. // Метит на почётное место, которое занимает <other>.
      tie: rival // соперник
    - text: Wrote a denunciation in anger, and must catch the courier before <other> is taken. // Сгоряча написал{|а} донос и хочет перехватить гонца, пока <other> ещё на свободе.
      tie: wronged // жертва доноса
    - text: Holds half of a map. <other> has the rest, and they are not on speaking terms. // Хранит половину карты. Вторую держит <other>, а они не разговаривают.
      tie: former partner // бывший компаньон
    - text: Knows that <other> is {his|her} own blood, and is looking for a way to say so. // Знает, что <other> — {его|её} родная кровь, и не решается сказать.
      tie: secret kin // тайная родня
    - text: Promised a dying soldier that <other> would come to no harm, and is never more than a step behind. // Обещал{|а} умирающему солдату, что <other> не пропадёт, и теперь ходит следом.
      tie: ward // под опекой
    - text: 'Left a friend behind, and wants to bury the bones. It happened here: <place>. // Бросил{|а} друга и хочет хотя бы похоронить кости. Место помнит точно: <place>.'
    - text: 'Buried the family silver while fleeing, and needs an escort. It lies by a landmark: <place>. // Убегая, зарыл{|а} семейное серебро и ищет провожатых. Примета — <place>.'
    - text: Sells news of every traveller, in notes left under a stone. The place is <place>. // Продаёт сведения о проезжих, записки оставляет под камнем. Условное место — <place>.
    - text: 'Will pay anyone to keep {his|her} son from the place that he brags of going to: <place>. // Заплатит любому, кто отговорит {его|её} сына от похода. Цель у того одна: <place>.'
    - text: 'Woke one day with muddy feet and a name on {his|her} palm: <place>. // Однажды проснул{ся|ась} с грязными ногами и надписью на ладони: «<place>».'
    - text: 'Has vowed to go barefoot to a certain place, and keeps putting it off: <place>. // Дал{|а} обет сходить босиком в одно место и всё откладывает. Место это — <place>.'
    - text: Is saving up to buy a daughter out of the army, and is forty coins short. // Копит, чтобы выкупить дочь из войска. Не хватает сорока монет.
    - text: Has been told that {he|she} will die this autumn, and wants to do one thing worth a song. // По предсказанию, умрёт этой осенью и хочет успеть что-нибудь, о чём споют.
    - text: Is looking for the officer who burned {his|her} home, and knows him only by his laugh. // Ищет офицера, который сжёг {его|её} дом. Помнит только смех.
    - text: Wants to learn to read, so as to open a letter that came three years ago. // Хочет выучиться грамоте, чтобы сам{ому|ой} прочесть письмо трёхлетней давности.
    - text: Is hiding a wounded imp, and has grown fond of it. It is getting bigger. // Выхаживает раненого бесёнка и успел{|а} привязаться. Тот растёт.
    - text: Fears that the war will end, and {he|she} will be nobody again. // Боится, что война кончится и {он|она} снова станет никем.
