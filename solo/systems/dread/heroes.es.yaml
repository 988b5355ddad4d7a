- nombre: Marta Quiroga
  rol: heroína
  descripción: Paramédica del turno de noche. Pulso firme, voz serena y ninguna gana de pelear.
  atributos: {fortaleza: 4, agilidad: 5, sentidos: 5, concentración: 6}
  habilidades: {medicina: 3, persuadir: 2, acrobacia: 1, pelea: 1, conducción: 1}
  arma: puñal

- nombre: Anselm Okoro
  rol: héroe
  descripción: Soldador de astillero y antiguo boxeador. Tarda en ver el peligro, y cuesta mucho tumbarlo.
  atributos: {fortaleza: 7, agilidad: 4, sentidos: 4, concentración: 5}
  habilidades: {pelea: 3, mecánica: 3, intimidación: 2}
  arma: bate

- nombre: Yuna Halloran
  rol: heroína
  descripción: Guardabosques. Oye antes que nadie, se mueve antes que nadie y no puede permitirse un golpe.
  atributos: {fortaleza: 3, agilidad: 7, sentidos: 6, concentración: 4}
  habilidades: {disparo: 2, acrobacia: 2, sigilo: 2, supervivencia: 2}
  arma: revólver
