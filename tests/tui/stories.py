"""Adventures for the app's tests."""

HEIST = """
---
title: The Tallow Key
system: blades
vars: {coin: 2}
clocks: {alarm: 4}
warnings: [drowning]
---

One night, one vault.

## The canal gate

Fog sits on the *water*.

- [Unlock the postern](#the-vault) `needs has("key"), "You have no key"`
- Search the mooring `once`

  A key hangs under the rope. `give "key"`
- Slip past the guards `roll prowl, risky`
  - success: You are a rumour. → [Vault](#the-vault)
  - partial: A bolt finds you. `harm "Bolt in the calf"` → [Vault](#the-vault)
  - failure: A lantern swings your way. `tick alarm 1`
- Go home `end defeat, "Cold feet"`

## The vault

You leave {coin} coin for luck. `end victory, "Rich"`

```character
name: Wren
role: hero
actions: {prowl: 2}
```

```character
name: Moth
role: hero
actions: {prowl: 1}
```
"""

ROAD = """
---
title: The Road
vars: {miles: 0}
---

## The road

The stone reads mile {miles} of many. `set miles += 1`

- [Walk on](#the-road)
- Go home `end`
"""

BRAWL = """
---
title: The Yard
system: dread
---

## The yard

- Fight them `fight {foes} thug`
  - won: `end victory, "Standing"`
  - lost: `end defeat, "Beaten"`
  - fled: `end "Gone"`
"""
