# The game's own words, for terms.py. Each English one has its Spanish spelling, then any others.

characteristics:
  strength: fortaleza
  reflexes: reflejos
  will: voluntad
  intellect: intelecto

skills:
  fitness: forma física
  combat: combate
  interaction: interacción
  perception: percepción
  subterfuge: subterfugio
  culture: cultura
  profession: profesión

states:
  healthy: [sano, sana]
  wounded: [herido, herida]
  incapacitated: [incapacitado, incapacitada]
  dying: [moribundo, moribunda]

difficulties:
  easy: fácil
  medium: media
  hard: difícil
  very hard: muy difícil
  extreme: [extremadamente difícil, extrema]
  impossible: [casi imposible, imposible]

aspect clauses:
  against: [en contra, en contra de]
  aspects: [aspectos, aspect, aspecto]

own aspects:
  own aspects: [aspectos propios, own aspect, aspecto propio]

nonlethal:
  nonlethal: [no letal, sin matar, non-lethal, to subdue]

outcomes:
  critical: crítico
  success: éxito
  draw: [tablas, empate, tie]
  failure: [fallo, fracaso]
  fumble: pifia
