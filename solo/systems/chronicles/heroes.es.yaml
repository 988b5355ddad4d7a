- name: Nadia Ferro
  id: nadia
  role: hero
  blurb: Periodista del turno de noche. Hace hablar a cualquiera y nunca sabe cuándo dejar de preguntar.
  attributes: {intelligence: 2, wits: 3, resolve: 2, strength: 2, dexterity: 2, stamina: 2, presence: 3, manipulation: 3, composure: 2}
  skills: {academics: 1, computer: 1, investigation: 3, occult: 1, politics: 1, athletics: 1, brawl: 1, larceny: 1, stealth: 1, empathy: 2, expression: 1, persuasion: 3, socialize: 1, streetwise: 2, subterfuge: 2}
  specialties: {investigation: [Archivos], persuasion: [Entrevistas], empathy: [Mentiras]}
  virtue: Justa
  vice: Entrometida
  aspirations: [Publicar la historia que nadie quiere tocar]
  items: [teléfono inteligente, linterna]

- name: Tomás Reyes
  id: tomas
  role: hero
  blurb: Fue técnico de ambulancias y ahora es portero de discoteca. Ha sacado a más gente en brazos que a empujones.
  attributes: {intelligence: 2, wits: 3, resolve: 2, strength: 3, dexterity: 2, stamina: 3, presence: 2, manipulation: 1, composure: 3}
  skills: {crafts: 1, investigation: 1, medicine: 2, athletics: 2, brawl: 3, drive: 2, firearms: 1, stealth: 1, weaponry: 2, empathy: 2, intimidation: 2, persuasion: 1, streetwise: 2}
  specialties: {medicine: [Primeros auxilios], brawl: [Presa], intimidation: [Mirada]}
  virtue: Leal
  vice: Terco
  aspirations: [Que todos vuelvan vivos a casa]
  weapon: baton
  armor: reinforced clothing
  items: [kit de primeros auxilios, bridas]

- name: Ilse Marrow
  id: ilse
  role: hero
  blurb: Cerrajera, muerta desde hace once años. Las balas solo la magullan, pero cada golpe se paga con sangre.
  kind: vampire
  blood_potency: 1
  vitae: 7
  mask: Manitas
  dirge: Testigo
  attributes: {intelligence: 3, wits: 3, resolve: 2, strength: 2, dexterity: 3, stamina: 2, presence: 1, manipulation: 3, composure: 2}
  skills: {academics: 1, crafts: 2, investigation: 2, occult: 2, athletics: 2, brawl: 1, firearms: 2, larceny: 3, stealth: 3, intimidation: 1, persuasion: 1, subterfuge: 2}
  specialties: {larceny: [Cerraduras], stealth: [Seguimientos], occult: [Fantasmas]}
  aspirations: [Averiguar quién la dio por muerta]
  weapon: light revolver
  items: [ganzúas]
