# Rows of armory.Armor.
# `spellings` holds the Spanish name, then any others.
- {id: reinforced clothing, spellings: [ropa reforzada], general: 1, ballistic: 0, strength: 1, defense: 0, speed: 0, availability: 1, covers: [torso, arm, leg]}
- {id: kevlar vest, spellings: [chaleco de kevlar], general: 1, ballistic: 3, strength: 1, defense: 0, speed: 0, availability: 1, covers: [torso]}
- {id: flak jacket, spellings: [chaqueta flak], general: 2, ballistic: 4, strength: 1, defense: -1, speed: 0, availability: 2, covers: [torso, arm]}
- {id: riot gear, spellings: [equipo antidisturbios, equipo completo antidisturbios, full riot gear], general: 3, ballistic: 5, strength: 2, defense: -2, speed: -1, availability: 3, covers: [torso, arm, leg]}
- {id: leather, spellings: [cuero, cuero endurecido, hard leather, hardened leather], general: 2, ballistic: 0, strength: 2, defense: -1, speed: 0, availability: 1, covers: [torso, arm]}
- {id: chainmail, spellings: [cota de malla, chain mail], general: 3, ballistic: 1, strength: 3, defense: -2, speed: -2, availability: 2, covers: [torso, arm]}
- {id: plate, spellings: [coraza, plate mail, plate armor], general: 4, ballistic: 2, strength: 3, defense: -2, speed: -3, availability: 4, covers: [torso, arm, leg]}
