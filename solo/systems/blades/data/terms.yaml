# The game's own words, for terms.py. Each English one has its Spanish spelling, then any others.

attributes:
  insight: perspicacia
  prowess: destreza
  resolve: voluntad

actions:
  hunt: cazar
  study: estudiar
  survey: analizar
  tinker: trastear
  finesse: afinar
  prowl: acechar
  skirmish: pelear
  wreck: destrozar
  attune: armonizar
  command: mandar
  consort: socializar
  sway: influir

positions:
  controlled: [controlada, controlado]
  risky: [arriesgada, arriesgado]
  desperate: [desesperada, desesperado]

effects:
  zero: nulo
  limited: limitado
  standard: estándar
  great: excelente
  extreme: extremo

results:
  critical: [crítico, éxito crítico]
  success: [éxito, éxito total]
  partial: [parcial, éxito parcial]
  failure: [fallo, mal resultado, fracaso]

other entries:
  limited: limitado
  great: excelente
  extreme: extremo
  bargain: [pacto, pacto con el diablo]

traumas:
  haunted: [atormentado, atormentada]
  soft: [blando, blanda]
  vicious: feroz
  cold: [frío, fría]
  reckless: imprudente
  unstable: inestable
  obsessed: [obsesionado, obsesionada]
  paranoid: paranoide

vices:
  faith: fe
  gambling: juego
  luxury: lujo
  obligation: obligación
  pleasure: placer
  stupor: estupor
  weird: lo extraño

resistances:
  insight resistance: resistencia de perspicacia
  prowess resistance: resistencia de destreza
  resolve resistance: resistencia de voluntad

safe rolls:
  fortune: fortuna
  gathering: [indagación, gather, gather information, reunir información]
  engagement: implicación
  downtime: descanso
  acquire: adquirir
  project: proyecto
  recover: [recuperarse, recovery, recuperación]
  reduce heat: reducir riesgo
  indulge: satisfacer vicio

loads:
  light: ligera
  normal: normal
  heavy: pesada

reputations:
  ambitious: ambiciosa
  brutal: brutal
  daring: audaz
  honorable: honorable
  professional: profesional
  savvy: astuta
  subtle: sutil
  strange: extraña
