# Our own playbooks. Their abilities are in abilities.md, under the same name, and their items in items.yaml.
- id: eel
  spellings: [anguila]
  about: ["Gets in, and gets out of it", "Se cuela, y se escurre"]
  trigger: ["I met trouble by slipping past it", "Afronté un apuro escurriéndome"]
- id: bollard
  spellings: [noray]
  about: ["Stands there until the other side stops", "Aguanta hasta que el otro se cansa"]
  trigger: ["I met trouble by standing in its way", "Afronté un apuro plantándole cara"]
- id: mourner
  spellings: [plañidera]
  about: ["Welcome at every funeral, on both sides of the lid", "En todo velatorio la esperan, a ambos lados de la tapa"]
  trigger: ["I met trouble with a confidence, from the living or the dead", "Afronté un apuro con una confidencia, de un vivo o de un muerto"]
