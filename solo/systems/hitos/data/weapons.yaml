# Rows of weapons.Weapon, weakest first: an aspect moves a weapon to the next.
# `spellings` holds the Spanish name, then any others.
- {id: vermin, spellings: [alimañas, alimaña, enjambre, swarm], dice: ''}
- {id: unarmed, spellings: [sin armas, puños, fists], dice: m}
- {id: light, spellings: [ligera, cuchillo, nudilleras, knife, knuckles, taser], dice: C}
- {id: melee, spellings: [cuerpo a cuerpo, espada, hacha, bate, porra, sword, axe, bat, club], dice: M}
- {id: pistol, spellings: [pistola, revólver], dice: mM, ranged: true}
- {id: rifle, spellings: [fusil, subfusil, escopeta, shotgun, submachine gun], dice: CM, ranged: true}
- {id: heavy, spellings: [pesada, ametralladora, lanzacohetes, granada, machine gun, rocket, grenade], dice: mCM, ranged: true}
- {id: tank gun, spellings: [cañón de carro], dice: mCM, extra_dice: 1, ranged: true}
- {id: cannon, spellings: [cañón pesado, cañón], dice: mCM, extra_dice: 2, ranged: true}
- {id: missile, spellings: [misil, obús], dice: mCM, extra_dice: 3, ranged: true}
