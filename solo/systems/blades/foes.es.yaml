- id: thug
  name: Matón
  blurb: Cobra por noche, y no tanto como para morir por ello.
  clock: 4
  position: controlled
  wound: Labio partido
  tactics: flees when hurt
- id: guard
  name: Guardia
  blurb: Una porra, un farol y una pensión que defender.
  clock: 4
  position: risky
  wound: Costillas rotas
- id: marksman
  name: Tirador
  blurb: Elige una ventana alta y un arma larga, y de ahí no se mueve.
  clock: 4
  position: risky
  wound: Herida de bala
  tactics: keeps its distance
- id: duelist
  name: Duelista
  blurb: No ha perdido nunca, y quiere que lo sepas.
  clock: 6
  position: risky
  wound: Estocada
- id: gang
  name: Pandilla
  blurb: Media docena de camorristas del puerto, valientes mientras van ganando.
  clock: 6
  position: risky
  wound: Paliza
  scale: 1
  tactics: flees when hurt
- id: wraith
  name: Espectro
  blurb: Lo que queda de alguien que se ahogó lleno de rabia.
  clock: 6
  position: desperate
  wound: Frío de tumba
