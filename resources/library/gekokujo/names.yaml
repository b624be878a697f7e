person-names:
  name: Names of people // Имена людей
  for: personNames
  rows:
    - '[given-names] [by-names]'

given-names:
  name: Given names // Личные имена
  rows:
    - Radim {m} // Радим {м}
    - Tibor {m} // Тибор {м}
    - Anzel {m} // Анзель {м}
    - Bogdan {m} // Богдан {м}
    - Vatslav {m} // Вацлав {м}
    - Gordey {m} // Гордей {м}
    - Dobran {m} // Добран {м}
    - Yermil {m} // Ермил {м}
    - Zhdan {m} // Ждан {м}
    - Zoltan {m} // Золтан {м}
    - Ignat {m} // Игнат {м}
    - Kazimir {m} // Казимир {м}
    - Lutz {m} // Лутц {м}
    - Marek {m} // Марек {м}
    - Nestor {m} // Нестор {м}
    - Ostap {m} // Остап {м}
    - Prokop {m} // Прокоп {м}
    - Rutger {m} // Рутгер {м}
    - Savva {m} // Савва {м}
    - Taras {m} // Тарас {м}
    - Ulrich {m} // Ульрих {м}
    - Foma {m} // Фома {м}
    - Hagen {m} // Хаген {м}
    - Cheslav {m} // Чеслав {м}
    - Stefan {m} // Штефан {м}
    - Emmerich {m} // Эммерих {м}
    - Jurgen {m} // Юрген {м}
    - Janek {m} // Янек {м}
    - Lavr {m} // Лавр {м}
    - Matthias {m} // Матиас {м}
    - Orsa {f} // Орса {ж}
    - Milena {f} // Милена {ж}
    - Agata {f} // Агата {ж}
    - Berta {f} // Берта {ж}
    - Vlasta {f} // Власта {ж}
    - Greta {f} // Грета {ж}
    - Darina {f} // Дарина {ж}
    - Yeva {f} // Ева {ж}
    - Zlata {f} // Злата {ж}
    - Ilka {f} // Илька {ж}
    - Katrin {f} // Катрин {ж}
    - Lyuba {f} // Люба {ж}
    - Marfa {f} // Марфа {ж}
    - Nezhana {f} // Нежана {ж}
    - Olena {f} // Олена {ж}
    - Pavla {f} // Павла {ж}
    - Ruta {f} // Рута {ж}
    - Sabina {f} // Сабина {ж}
    - Tekla {f} // Текла {ж}
    - Ulyana {f} // Ульяна {ж}
    - Frida {f} // Фрида {ж}
    - Hedwig {f} // Хедвига {ж}
    - Cecily {f} // Цецилия {ж}
    - Elsa {f} // Эльза {ж}
    - Jutta {f} // Ютта {ж}
    - Jadwiga {f} // Ядвига {ж}
    - Wanda {f} // Ванда {ж}
    - Irma {f} // Ирма {ж}
    - Stana {f} // Стана {ж}
    - Bozhena {f} // Божена {ж}

by-names:
  name: By-names // Прозвища
  rows:
    - the Lame // Хром{ой|ая}
    - the Quiet // Тих{ий|ая}
    - the Red // Рыж{ий|ая}
    - the Singed // Палён{ый|ая}
    - the Tall // Долг{ий|ая}
    - the Grey // Сед{ой|ая}
    - the Younger // Меньш{ой|ая}
    - the Pocked // Ряб{ой|ая}
    - the Sleepless // Бессонн{ый|ая}
    - the Barefoot // Бос{ой|ая}
    - the Hoarse // Сипл{ый|ая}
    - the Lucky // Везуч{ий|ая}
    - the Stranger // Пришл{ый|ая}
    - the Cross // Сердит{ый|ая}
    - Lefthand // Левша
    - Magpie // Сорока
    - Rusk // Сухарь
    - Horseshoe // Подкова
    - Wormwood // Полынь
    - Halfpenny // Полушка
    - Awl // Шило
    - Siskin // Чиж
    - Nettle // Крапива
    - Flint // Кремень
    - Button // Пуговица
    - Burdock // Репей
    - Ember // Уголёк
    - Crane // Журавль
    - from over the River // из Заречья
    - from the Baggage // из Обоза

place-names:
  name: Names of places // Названия мест
  for: placeNames
  rows:
    - '[place-epithets] [place-nouns]'

place-epithets:
  name: Epithets of places // Эпитеты мест
  rows:
    - Cold // Студён{ый|ая|ое|ые}
    - Far // Дальн{ий|яя|ее|ие}
    - Burnt // Горел{ый|ая|ое|ые}
    - Widow’s // Вдов{ий|ья|ье|ьи}
    - Crooked // Крив{ой|ая|ое|ые}
    - Last // Последн{ий|яя|ее|ие}
    - Wolf // Волч{ий|ья|ье|ьи}
    - Bitter // Горьк{ий|ая|ое|ие}
    - Soldier’s // Солдатск{ий|ая|ое|ие}
    - Rusty // Ржав{ый|ая|ое|ые}
    - Merry // Весёл{ый|ая|ое|ые}
    - Crow // Ворон{ий|ья|ье|ьи}
    - Old // Стар{ый|ая|ое|ые}
    - Dry // Сух{ой|ая|ое|ие}
    - Prince’s // Княж{ий|ья|ье|ьи}
    - White // Бел{ый|ая|ое|ые}
    - Alder // Ольхов{ый|ая|ое|ые}
    - Smoky // Дымн{ый|ая|ое|ые}
    - Nether // Нижн{ий|яя|ее|ие}
    - Goat // Коз{ий|ья|ье|ьи}

place-nouns:
  name: Kinds of places // Урочища
  columns: plural // род
  rows:
    - Ford ; fords // Брод {м} ; Брода
    - Wells ; wells // Ключи {мн} ; Ключей
    - Bank ; banks // Яр {м} ; Яра
    - Hollow ; hollows // Лог {м} ; Лога
    - Halt ; halts // Стан {м} ; Стана
    - Barrow ; barrows // Курган {м} ; Кургана
    - Rampart ; ramparts // Вал {м} ; Вала
    - Yard ; yards // Двор {м} ; Двора
    - Gate ; gates // Застава {ж} ; Заставы
    - Liberty ; liberties // Слобода {ж} ; Слободы
    - Dell ; dells // Балка {ж} ; Балки
    - Hill ; hills // Горка {ж} ; Горки
    - Hedge ; hedges // Засека {ж} ; Засеки
    - Mile ; miles // Верста {ж} ; Версты
    - Field ; fields // Поле {с} ; Поля
    - Camp ; camps // Городище {с} ; Городища
    - Grange ; granges // Подворье {с} ; Подворья
    - Huts ; huts // Выселки {мн} ; Выселок
    - Stones ; stones // Камни {мн} ; Камней
    - Ponds ; ponds // Пруды {мн} ; Прудов
