# Specialties to suggest for each Skill, in English and in Spanish.
academics: {History: Historia, Law: Leyes, Research: Documentación}
computer: {Hacking: Hackear, Security: Seguridad, Data Recovery: Recuperación de datos}
crafts: {Cars: Automóviles, Repairs: Reparaciones, Forgery: Falsificación}
investigation: {Records: Archivos, Crime Scenes: Escenas del crimen, Codes: Criptografía}
medicine: {First Aid: Primeros auxilios, Surgery: Cirugía, Drugs: Farmacia}
occult: {Ghosts: Fantasmas, Vampires: Vampiros, Folklore: Folclore}
politics: {Bureaucracy: Burocracia, Scandals: Escándalos, Organized Crime: Crimen organizado}
science: {Chemistry: Química, Blood: Hematología, Physics: Física}
athletics: {Climbing: Escalar, Running: Correr, Throwing: Lanzar}
brawl: {Boxing: Boxeo, Grappling: Presa, Dirty Fighting: Pelea sucia}
drive: {Pursuit: Persecución, Evasion: Evasión, Motorcycles: Motocicletas}
firearms: {Pistols: Pistolas, Rifles: Rifles, Shotguns: Escopetas}
larceny: {Locks: Cerraduras, Safes: Cajas fuertes, Pickpocketing: Carterismo}
stealth: {Shadowing: Seguimientos, Crowds: Multitudes, Keeping Still: Inmovilidad}
survival: {Hunting: Cazar, Shelter: Cobijo, Navigation: Orientación}
weaponry: {Clubs: Garrotes, Knives: Cuchillos, Swords: Espadas}
animal ken: {Dogs: Perros, Calming: Calmar, Training: Adiestrar}
empathy: {Lies: Mentiras, Motives: Motivaciones, Grief: Duelo}
expression: {Journalism: Periodismo, Singing: Canto, Speeches: Discursos}
intimidation: {Staring: Mirada, Interrogation: Interrogatorio, Veiled Threats: Amenazas veladas}
persuasion: {Interviews: Entrevistas, Haggling: Regateo, Seduction: Seducción}
socialize: {Bars: Bares, Formal Events: Eventos formales, Parties: Fiestas}
streetwise: {Rumors: Rumores, Gangs: Bandas, Black Market: Mercado negro}
subterfuge: {Disguise: Disfraz, Misdirection: Distracción, Poker Face: Cara de póquer}
