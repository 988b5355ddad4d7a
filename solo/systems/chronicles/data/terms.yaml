# The game's own words, for terms.py. Each English one has its Spanish spelling, then any others.

attributes:
  intelligence: inteligencia
  wits: astucia
  resolve: resolución
  strength: fuerza
  dexterity: destreza
  stamina: [aguante, resistencia]
  presence: presencia
  manipulation: manipulación
  composure: compostura

skills:
  academics: academicismo
  computer: informática
  crafts: artesanía
  investigation: investigación
  medicine: medicina
  occult: ocultismo
  politics: política
  science: ciencia
  athletics: atletismo
  brawl: pelea
  drive: conducir
  firearms: armas de fuego
  larceny: latrocinio
  stealth: sigilo
  survival: supervivencia
  weaponry: armamento
  animal ken: trato con animales
  empathy: empatía
  expression: expresión
  intimidation: intimidación
  persuasion: persuasión
  socialize: [sociedad, socialise]
  streetwise: callejeo
  subterfuge: subterfugio

categories:
  mental: mental
  physical: [físico, física]
  social: social

other traits:
  blood potency: potencia de sangre
  defense: [defensa, defence]

kinds:
  mortal: mortal
  vampire: [vampiro, vampira, vástago]

damage:
  bashing: [contundente, contundentes]
  lethal: [letal, letales]
  aggravated: [agravado, agravados]

impressions:
  hostile: hostil
  average: media
  good: buena
  excellent: excelente
  perfect: perfecta

outcomes:
  exceptional: [excepcional, extraordinario, éxito excepcional, exceptional success]
  critical: crítico
  success: éxito
  failure: [fallo, fracaso]
  fumble: pifia
  dramatic: [dramático, fallo dramático, dramatic failure]

tilts:
  arm wrack: brazo inútil
  leg wrack: pierna inútil
  stunned: [aturdido, aturdida]
  blinded: [cegado, cegada]
  fully blinded: [cegado del todo, cegada del todo]
  knocked down: [derribado, derribada]

conditions:
  inspired: [inspirado, inspirada]
  steadfast: [firme, resuelto, resuelta]
  informed: [informado, informada]
  shaken: [conmocionado, conmocionada]
  spooked: [asustado, asustada]
  guilty: culpable
  drugged: [drogado, drogada]
  scarred: cicatrices
  empty veins: venas secas
