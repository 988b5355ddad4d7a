- id: thug
  name: Thug
  blurb: Paid by the night, and not enough to die for it.
  clock: 4
  position: controlled
  wound: Split lip
  tactics: flees when hurt
- id: guard
  name: Guard
  blurb: A truncheon, a lantern and a pension to protect.
  clock: 4
  position: risky
  wound: Cracked ribs
- id: marksman
  name: Marksman
  blurb: Picks a high window and a long gun, and stays there.
  clock: 4
  position: risky
  wound: Bullet wound
  tactics: keeps its distance
- id: duelist
  name: Duelist
  blurb: Has never lost, and would like you to know it.
  clock: 6
  position: risky
  wound: Sword cut
- id: gang
  name: Gang
  blurb: Half a dozen dockside toughs, brave while they are winning.
  clock: 6
  position: risky
  wound: Beaten bloody
  scale: 1
  tactics: flees when hurt
- id: wraith
  name: Wraith
  blurb: What is left of someone who drowned angry.
  clock: 6
  position: desperate
  wound: Grave chill
