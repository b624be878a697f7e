rumours:
  name: Rumours // Слухи
  for: rumours
  rows:
    - text: 'There is a place <way> that carters go round: <place>. // Есть <way> место, которое возчики объезжают: <place>.'
      lie: <place>? Cleared last spring. You can sleep there. // <place>? Там ещё весной всех перебили. Можно ночевать.
    - text: 'A shepherd saw it with his own eyes, <way>: <foe>, as near as I am to you. // Пастух своими глазами видел <way>: <foe>, вот как я перед тобой.'
      lie: <place>? A tale that smugglers put about, to be left alone. // <place>? Это контрабандисты выдумали, чтобы к ним не совались.
    - text: 'A dying man kept saying two things: “<treasure>” and “<place>”. // Один раненый перед смертью всё твердил: «<treasure>» да «<place>».'
      lie: The army’s whole pay is hidden <way>. The place is called <place>. // Вся войсковая казна спрятана <way>. Место зовётся <place>.
    - text: 'A patrol rode <way>, and only the horses came back. Their orders said <place>. // От разъезда вернулись одни кони. В приказе стояло: <place>, <way> отсюда.'
      lie: <place>? Go by night. Everything there sleeps like the dead. // <place>? Идите ночью. Там в эту пору все спят как убитые.
    - text: If you want to know who is master <way>, it’s <faction>. // Хочешь знать, кто <way> настоящий хозяин? <faction>, вот кто.
      lie: <faction> will pay a hundred to anyone who burns the place <way>. // <faction> заплатит сотню тому, кто спалит это место <way>.
    - text: <person> knows more about what goes on <way> than you will be told. // <person> знает о том, что творится <way>, больше, чем говорит.
      lie: <person> died last winter. Whoever meets you <way> is no living soul. // <person>? Схоронили ещё зимой. Кто бы вас ни встретил <way>, это не человек.
    - text: 'The gleaners come back from everywhere with full sacks, but for one place <way>: <place>. // Обиралы отовсюду идут с полными мешками, а в одно место <way> и не суются. Это <place>.'
      lie: <place>? Tie on a white ribbon, and nothing there will touch you. // <place>? Повяжи белую ленту, и там тебя никто не тронет.
    - text: 'The old maps show a road <way>. On the new ones there is a blot, and the words “<place>”. // На старых картах <way> дорога. На новых клякса и приписка: «<place>».'
      lie: <place>? There’s a spring there that cures the taint. // <place>? Там бьёт ключ, который лечит от порчи.

quests:
  name: Quests // Задания
  for: quests
  rows:
    - quest: 'A bounty: <place> // Награда: <place>'
      text: <giver> will pay once the place <way> is safe to pass. // <giver> заплатит, когда мимо этого места <way> можно будет ездить.
      pay: 2d6*10
      days: 14
    - quest: 'A look and no more: <place> // Разведка: <place>'
      text: <giver> wants to know who holds the place <way>, and how many they are. // <giver> хочет знать, кто засел <way> и сколько их.
      pay: 40
      xp: 10
      days: 7
    - quest: 'The missing boy: <place> // Пропавший подпасок: <place>'
      text: A herd boy went <way> for a dare. <giver> was the one who dared him. // Подпасок на спор ушёл в недоброе место <way>. <giver> винит в этом себя.
      pay: 60
      xp: 20
      days: 4
    - quest: 'Wanted: <treasure> // Нужна вещь: <treasure>'
      text: '<giver> has a buyer, and has heard that the thing lies <way>. The place is <place>. // <giver> знает и покупателя, и место: <place>, <way> отсюда.'
      pay: 120
      xp: 15
      days: 20
    - quest: 'Proof: <foe> // Улика: <foe>'
      text: The army sends no help without proof. <giver> asks for some, from the place <way>. // Без доказательств войско помощи не пришлёт. <giver> просит добыть их в одном месте <way>.
      pay: 80
      xp: 20
      days: 10
    - quest: 'A decent burial: <place> // Похоронить по-людски: <place>'
      text: <giver> asks for a brother’s body, which lies <way>. He wore a green scarf. // <giver> просит привезти тело брата. Он лежит <way>, на нём зелёный шарф.
      pay: 50
      xp: 20
      days: 12
    - quest: 'The surveyor: <place> // Землемер: <place>'
      text: '<giver> needs a surveyor taken to the place <way>, and kept alive for three hours. // <giver> ищет охрану для землемера: довезти до места <way> и три часа не давать в обиду.'
      pay: 90
      xp: 20
      days: 9
    - quest: 'Put it back: <place> // Вернуть на место: <place>'
      text: <giver> took a small box from the place <way>, and it has knocked every night since. // <giver> хранит шкатулку, унесённую из одного места <way>. Каждую ночь в ней стучат.
      pay: 70
      xp: 20
      days: 6
