# The game's own words, for terms.py. Each English one has its Spanish spelling, then any others.

attributes:
  fortitude: fortaleza
  agility: agilidad
  senses: sentidos
  focus: concentración

core skills:
  brawl: pelea
  shooting: [disparo, disparar]
  persuade: [persuadir, persuasión, persuasion]
  intimidation: [intimidación, intimidar]
  acrobatics: [acrobacia, acrobacias]

other skills:
  stealth: sigilo
  medicine: medicina
  mechanics: mecánica
  investigation: investigación
  survival: supervivencia
  driving: conducción
  occult: ocultismo

automatic rolls:
  initiative: iniciativa
  standing: [en pie, seguir en pie]
  bleeding: [sangrado, hemorragia]
  mending: [curación, recuperación]
  breath: aire

difficulties:
  very easy: muy fácil
  easy: fácil
  moderate: [moderada, moderado]
  hard: difícil
  very hard: muy difícil

levels:
  bruised: [magullado, magullada]
  injured: [lesionado, lesionada]
  maimed: [malherido, malherida]

on:
  on: [a, sobre, to]

outcomes:
  spectacular: [espectacular, éxito espectacular]
  critical: crítico
  outstanding: [sobresaliente, éxito sobresaliente]
  success: éxito
  marginal: [marginal, éxito marginal]
  failure: [fallo, fracaso]
  serious: [serio, fallo serio]
  fumble: pifia
  disastrous: [desastroso, fallo desastroso]
