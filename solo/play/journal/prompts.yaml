- id: spark
  title: Spark
  purpose: A deed and a thing, to read as you like
  columns:
    - [abandon, bargain for, betray, bury, chase, confess, counterfeit, defend, deliver, divide, doubt,
       expose, feed, forget, guard, inherit, mend, mourn, outgrow, poison, reclaim, refuse, sell,
       set fire to, smuggle, steal, summon, swear by, wake, wager]
    - [an alibi, an old debt, a bell, a border, a childhood, a crown, a cure, a dream, an exile, a feast,
       a grudge, a harvest, a home, a hunger, a key, a law, a letter, a machine, a map, a mask, a name,
       an oath, a relic, a road, a rumour, a shelter, a silence, a song, a storm, a wound]
- id: twist
  title: Twist
  purpose: Something changes
  columns:
    - - someone you had written off turns up, and needs you
      - the thing you came for was moved this morning
      - two of your enemies turn out not to know of each other
      - you are mistaken for someone who is expected
      - the deadline was a day earlier than you were told
      - a child saw everything
      - your way out is now somebody else's way in
      - the victim arranged it
      - an enemy asks for a truce, and means it
      - something that you carry is recognised
      - every light goes out at once
      - the lie that you told has come true
      - somebody got here first, and has not left
      - a small kindness of yours is repaid out of all proportion
      - whoever gave the orders has been dead for days
      - there are two of them, and one is a copy
      - a crowd gathers, for reasons of its own
      - the lock was there to keep something in
      - help comes, from the last quarter you would have asked
      - the message was meant for someone else
- id: trouble
  title: Trouble
  purpose: What it costs, or what goes wrong
  columns:
    - - it takes until dark
      - you leave something behind that has your name on it
      - a tool breaks with the work half done
      - someone innocent gets the blame
      - you owe a favour, to be named later
      - the noise carries much farther than it should
      - an old injury picks this moment
      - you can save only one of two things
      - a friend sees a side of you that you had kept hidden
      - the price has doubled since yesterday
      - a dog has your scent
      - the floor will bear one more crossing
      - you have to promise the same thing to two people
      - water gets into everything
      - an official takes a polite interest in you
      - you lose sight of your companion
      - what you learn cannot be proved
      - a door that was always open to you closes
      - it works, and it will not stop
      - someone insists on coming along
- id: luck
  title: Luck
  purpose: An opening, or a mercy
  columns:
    - - the watch changes, and the relief is late
      - someone has left the key in the lock
      - a quarrel draws every eye
      - you hear the accent of your home town
      - fog comes in
      - a servant has been waiting years for somebody to ask
      - the coat on the hook fits you
      - an earlier traveller marked the safe way in chalk
      - your enemy needs you alive
      - there is a fire still warm, and half a loaf
      - the wall is only plaster
      - they have the wrong description
      - a cart is leaving, and nobody counts the passengers
      - you have seen this kind of mechanism before
      - the wound looks worse than it is
      - one of them wants out
      - a receipt gives the day and the hour
      - the animal takes a liking to you
      - it is a holiday, and everyone is in disguise
      - for one hour, nobody is looking for you
- id: person
  title: Person
  purpose: Who they are, and what you notice
  columns:
    - [a ferry pilot, a retired executioner, a night nurse, a debt collector, a beekeeper, a deserter,
       a travelling judge, a pawnbroker, an heiress, a gravedigger, an interpreter, a street preacher,
       a mapmaker, a ship's cook, a prizefighter, a runaway apprentice, a midwife, a piano tuner, a poacher,
       a clerk]
    - - who never sits facing away from a door
      - with ink up to the elbows
      - who laughs a moment too late
      - in borrowed mourning clothes
      - who counts things under their breath
      - with a bird asleep in one pocket
      - who already knows your name
      - who smells of smoke and oranges
      - wearing two wedding rings
      - who answers every question with a proverb
      - who has not slept since the trouble began
      - with beautiful manners and broken knuckles
      - who is always eating
      - with a packed suitcase close at hand
      - who speaks of the dead in the present tense
      - who writes down what you say
      - with a limp that changes sides
      - who cannot bear a silence
      - far too young for the work
      - who is delighted to see you
- id: motive
  title: Motive
  purpose: What someone wants
  columns:
    - - to be gone before a certain person returns
      - to hear an apology, in public
      - to keep the family from finding out
      - to finish what a dead friend began
      - to be paid, for once
      - to put back what they stole
      - to be asked to stay
      - to see a rival fail, at any price
      - to buy someone's freedom
      - to learn whether the story is true
      - to get through one quiet night
      - to be caught
      - to win back a post that they lost
      - to keep a promise that nobody else remembers
      - to spare you what happened to them
      - to find out how much you know
      - to go home with something to show for it
      - to delay you until noon
      - to pass the burden on
      - to leave everything exactly as it is
- id: secret
  title: Secret
  purpose: What someone is hiding
  columns:
    - - they cannot read
      - their name came off a gravestone
      - they report to the other side every week
      - the money ran out a year ago
      - someone is living in their attic
      - they were there that night, and did nothing
      - their famous deed was somebody else's
      - they have until winter to live
      - they are kin to your enemy
      - they never sent the letter
      - they no longer believe a word of it
      - they know a second way in
      - they have been paying your debts
      - they let the prisoner go
      - they have sold the same thing three times
      - they are losing their sight
      - they love the person they were sent to watch
      - they opened the box
      - they confessed to protect the real culprit
      - they have nothing to hide, and are ashamed of it
- id: place
  title: Place
  purpose: Where it is, and how you find it
  columns:
    - [a bathhouse, a toll bridge, an orchard, a signal tower, a theatre, a salt mine, a schoolroom,
       a boatyard, a roadside shrine, a covered market, an observatory, a cistern, a hunting lodge,
       an archive, a glasshouse, a slaughterhouse, a boarding house, a quarry, a rooftop, a waiting room]
    - - under a foot of water
      - decked out for a wedding
      - where the birds will not land
      - that burned, and was rebuilt exactly
      - full of sleeping strangers
      - claimed by two owners
      - with every door taken off its hinges
      - that is not on the map
      - left in the middle of a meal
      - where weapons are forbidden
      - slowly sliding downhill
      - lit by hundreds of candle ends
      - on the eve of its demolition
      - where every whisper carries
      - under quarantine
      - that you knew as a child
      - much colder than it should be
      - with fresh paint over something
      - guarded by geese
      - in the middle of an auction
- id: find
  title: Find
  purpose: A thing, or a clue
  columns:
    - - a key filed down to fit another lock
      - half of a pawn ticket
      - a list of names, with yours added in pencil
      - a child's shoe full of coins
      - a watch that someone is still winding
      - wet footprints that start in the middle of the room
      - a portrait with one face scraped away
      - six drafts of the same goodbye
      - a uniform, folded and buried
      - a medicine bottle refilled with water
      - a pair of loaded dice
      - a floor plan with one room too many
      - an unused ticket for yesterday
      - a bell with its clapper wrapped in cloth
      - a tooth, not human, on a silk ribbon
      - accounts that balance too well
      - a rope cut from below
      - seeds in an envelope marked “afterwards”
      - a second cup, still warm
      - something that you lost years ago
- id: omen
  title: Omen
  purpose: Something is not right
  columns:
    - - the dogs all face the same way
      - the bell strikes one time too many
      - frost forms on the inside of a single window
      - your shadow is slow to follow
      - three strangers hum the same tune
      - the well water tastes of iron
      - moths cover one door and no other
      - a place has been laid for you
      - the tide goes out and stays out
      - the echo gets one word wrong
      - the trees blossom in the wrong month
      - there is earth under your nails when you wake
      - the children have a new game, about you
      - every flame leans toward the cellar
      - the stairs have one more step going down
      - a knot that you tied has been tied better
      - the rats are leaving, without hurry
      - someone offers you their condolences
      - the bread comes out of the oven cold
      - the insects stop, all together
- id: weather
  title: Weather
  purpose: The sky and the air
  columns:
    - - a fine rain that soaks you before you notice
      - heat that makes the distance tremble
      - fog to the height of your chest
      - a wind that slams every shutter in turn
      - thunder, and not a drop
      - new snow that keeps every footprint
      - a sky so clear that you can be seen for miles
      - hail, brief and furious
      - a thaw, with everything dripping
      - yellow dust on the air
      - a downpour that drowns all speech
      - a moon bright enough to read by
      - black ice
      - dead calm, and smoke rising straight
      - low cloud that swallows the towers
      - the first warm day of the year
      - ash falling from a fire far away
      - sun and rain together
      - a cold that makes metal bite
      - a storm that will be here within the hour
- id: name
  title: Name
  purpose: For whoever needs one
  columns:
    - [Alba, Bastian, Cora, Dario, Edda, Fermin, Greta, Hollis, Ines, Jory, Kit, Lucan, Maren, Nico, Odile,
       Perrin, Rue, Silas, Tamsin, Vesna]
    - [Ashgrove, Brack, Coldwell, Dunmarrow, Eastlake, Fenn, Garrow, Hatch, Ivers, Kestrel, Larkin, Moss,
       Nettle, Orrery, Pike, Quill, Rook, Sallow, Thorne, Wick]
