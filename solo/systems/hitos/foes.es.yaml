- id: rats
  nombre: Ratas
  concepto: Un suelo que se mueve
  características: {fortaleza: 2 Cuerpos menudos, reflejos: 5 Por todas partes, voluntad: 2 Temen el fuego, intelecto: 1}
  habilidades: {forma física: 3, combate: 4 Dientes, percepción: 5}
  arma: alimañas
  táctica: huye si le hieren

- id: dog
  nombre: Perro guardián
  concepto: Pasa hambre a propósito
  características: {fortaleza: 3 Todo mandíbula, reflejos: 5 Bajo y veloz, voluntad: 3 Obedece a una sola voz, intelecto: 1}
  habilidades: {forma física: 5, combate: 4 Va al brazo, percepción: 7 Huele el miedo}
  arma: ligera
  táctica: huye si le hieren

- id: thug
  nombre: Matón
  concepto: Cobra por horas
  características: {fortaleza: 4 Manos pesadas, reflejos: 3 Se le ve venir, voluntad: 2 Valiente en grupo, intelecto: 2}
  habilidades: {forma física: 3, combate: 4 Broncas de bar, interacción: 2, percepción: 2}
  arma: sin armas
  táctica: huye si le hieren

- id: guard
  nombre: Guardia
  concepto: Lleva seis horas de turno de noche
  características: {fortaleza: 4 Recio, reflejos: 4 Chaleco rígido, voluntad: 3 Sigue el reglamento, intelecto: 3}
  habilidades: {forma física: 4, combate: 4 Porra de instrucción, interacción: 3, percepción: 5 Conoce cada ruido}
  arma: cuerpo a cuerpo
  armadura: 1

- id: gunman
  nombre: Pistolero
  concepto: Nunca pregunta de qué va
  características: {fortaleza: 3 Enjuto, reflejos: 5 Desenfunda rápido, voluntad: 4 Frío, intelecto: 3}
  habilidades: {forma física: 3, combate: 5 Dispara a cubierto, percepción: 5, subterfugio: 5}
  arma: pistola
  táctica: guarda la distancia

- id: brute
  nombre: Bruto
  concepto: El último argumento
  características: {fortaleza: 8 Tapa la puerta, reflejos: 3 Tarda en girarse, voluntad: 4 No siente nada, intelecto: 2}
  habilidades: {forma física: 5, combate: 6 Un solo golpe enorme, percepción: 2}
  arma: cuerpo a cuerpo
  armadura: 1
