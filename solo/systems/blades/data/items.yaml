# What a scoundrel with a load may declare. `suits` are the actions that an item helps, and `quality` is the crew's
# upgrade that makes it fine. The SRD names these kinds of item but gives no list, so the loads are ours.
# A weapon's further spellings are the names under which it is known in an inventory.
- {id: blade, spellings: [arma blanca, knife, dagger, sword, cuchillo, navaja, daga, espada], suits: [skirmish, finesse], quality: weapons}
- {id: pistol, spellings: [pistola, revolver], suits: [hunt], quality: weapons}
- {id: heavy weapon, spellings: [arma pesada, axe, hacha], load: 2, suits: [skirmish, wreck], quality: weapons}
- {id: burglary gear, spellings: [útiles de robo], suits: [finesse, tinker], quality: gear}
- {id: climbing gear, spellings: [útiles de escalada], load: 2, suits: [prowl], quality: gear}
- {id: documents, spellings: [documentos], suits: [study, command], quality: documents}
- {id: arcane implements, spellings: [instrumentos arcanos], suits: [attune], quality: implements}
- {id: subterfuge supplies, spellings: [material de engaño], suits: [sway, consort], quality: supplies}
- {id: demolition tools, spellings: [herramientas de derribo], load: 2, suits: [wreck], quality: tools}
- {id: tinkering tools, spellings: [herramientas de taller], suits: [tinker], quality: tools}
- {id: lantern, spellings: [farol], suits: [survey], quality: gear}
- {id: armor, spellings: [protección, armadura], load: 2, armor: 1}
- {id: heavy armor, spellings: [protección pesada], load: 3, armor: 1}

- {id: felt overshoes, spellings: [chanclos de fieltro], playbook: eel, load: 2, fine: true, suits: [prowl]}
- {id: ring of blank keys, spellings: [manojo de llaves vírgenes], playbook: eel, fine: true, suits: [tinker]}
- {id: dentist's mirror, spellings: [espejo de dentista], playbook: eel, load: 0, suits: [survey]}
- {id: weighted cane, spellings: [bastón emplomado], playbook: bollard, load: 2, fine: true, suits: [skirmish]}
- {id: docker's hook, spellings: [garfio de estibador], playbook: bollard, fine: true, suits: [wreck]}
- {id: tarred coat, spellings: [chaquetón embreado], playbook: bollard, armor: 1}
- {id: borrowed mourning, spellings: [luto prestado], playbook: mourner, load: 2, fine: true, suits: [sway]}
- {id: cracked handbell, spellings: [campanilla rajada], playbook: mourner, fine: true, suits: [attune]}
- {id: book of obituaries, spellings: [álbum de esquelas], playbook: mourner, load: 0, suits: [consort]}
