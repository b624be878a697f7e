landmarks:
  name: Landmarks // Приметные места
  for: landmarks
  rows:
    - name: The Sandal Pine // Сосна сандалий
      sign: grave
      text: Worn sandals hang from every bough. <person> plaits new ones below. // На каждой ветке висят стоптанные сандалии. Внизу <person> плетёт новые.
      secret: Whoever puts on an old pair walks to where its owner is. // Надевший старую пару придёт туда, где сейчас её хозяин.
      dweller: sandal maker {f} // плетельщица {ж}
      dwellerSecret: Dares not try her son’s pair. // Не решается примерить пару своего сына.
      rumour: The pine <way> can find anyone who ever passed it. // Сосна <way> отыщет любого, кто мимо неё проходил.
