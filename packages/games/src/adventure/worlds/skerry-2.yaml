title: The Keeper of Gannet Skerry
intro: >-
  Seven o'clock, and no light on Gannet Skerry. At midnight the mail boat comes through the sound
  with forty souls aboard, so you have rowed out to see what is wrong. The sea has just taken your
  dinghy off the rocks, so you may as well put it right.


  (Each move takes a minute, and TIME says how many are left. ? gives a nudge, then a push.)
about: >-
  TALK TO people and ASK them ABOUT things, EXAMINE what you see, and FIX what is broken. There are
  four endings. Nothing can be lost or spoilt, except by letting midnight come.
start: landing
points: 100

vars:
  minutes: 300
  met: false
  brewed: false
  splinted: false
  turning: false
  filled: false
  glazed: false
  clappered: false

rooms:
  landing:
    name: Landing
    description: >-
      A stone jetty, green with weed, takes the worst of the swell. Steps climb north towards the
      unlit tower, and a strip of shingle runs east under the cliff.
    scenery:
      sea/swell/water/sound/waves: &sea Grey, cold and getting up. The reef lies just under it.
      reef/rocks/teeth: &reef They call it the Teeth. Only the light tells a ship where it ends.
      tower/lighthouse/light: &tower A hundred feet of white stone, with nothing at the top but dark.
      mail boat/ship/steamer: &boat
        - { if: minutes <= 60, text: "She is in the sound, and steering straight for the reef." }
        - { if: minutes <= 180, text: "A masthead light, far down the coast and coming on." }
        - Not in sight yet, but she is never late.
      dinghy: &dinghy A speck, well on its way to Norway.
      stone jetty/landing: Older than the tower, and built by people who expected the worst.
      green weed/seaweed: Slippery, and no use to anyone but the limpets.
      limpets: They are staying where they are.
      steps: Ninety of them, going north. Someone has left a lamp burning in a window at the top.
      strip of shingle/beach: It runs east, to a boathouse.
      cliff: &cliff Black rock, whitewashed by gannets.
      island/skerry: Four acres of rock, and all of it in the way.
      sky/clouds: &sky Low cloud, and no moon to steer by.
    exits:
      north: { to: yard, aliases: [up, steps] }
      east: { to: shingle, aliases: [shingle, beach] }
  shingle:
    name: Shingle Beach
    description:
      - if: seal in shingle
        text: >-
          Pebbles rattle in the backwash. A tarred boathouse leans on the cliff to the north, and
          its doorway is entirely full of seal. The landing is back to the west.
      - >-
        Pebbles rattle in the backwash. A tarred boathouse leans on the cliff to the north, with a
        smooth hollow in front of its doorway. The landing is back to the west.
    scenery:
      tarred boathouse/doorway/door: The island's stores are kept there, well away from the flame.
      pebbles/shingle/beach: There are a great many, and none is the one you need.
      smooth hollow:
        - { if: seal in shingle, text: It has a seal in it. }
        - Seal-shaped, and warm.
      tideline: Wrack, corks and whatever else the sea has finished with.
      sea/backwash/water/tide: *sea
      sky/clouds: *sky
      cliff: *cliff
      landing/jetty: It is to the west.
      mail boat/ship: *boat
    exits:
      west: landing
      north: { to: boathouse, aliases: [in] }
  boathouse:
    name: Boathouse
    description: >-
      There is no boat, only the shape of one in the dust. Nets hang from the rafters like old
      curtains, over racks that are nearly bare.
    scenery:
      boat/shape/dust: The assistant keeper took her to a wedding on Friday. It is a long wedding.
      nets/net/curtains: More hole than net.
      rafters: Ship's timbers, from before there was a light.
      racks: Twenty rings in the dust, where twenty cans have stood.
    exits:
      south: { to: shingle, aliases: [out] }
  yard:
    name: Keeper's Yard
    description: >-
      A walled yard, with a washing line strung across it. The tower rises to the north. To the
      east is a cottage, where somebody behind a bright window is swearing steadily. A track leads
      west, and the steps go down to the south.
    brief: The tower is north, the cottage east, the track west and the landing south.
    scenery:
      tower/lighthouse/light: *tower
      cottage/door/walls: Whitewashed every spring, by regulation.
      bright window/somebody/someone: &window
        - { if: splinted, text: "Morag is on her feet, and practising." }
        - A woman sits by the range with one foot up. You could go in.
      sky/clouds: *sky
      washing line/pegs: It hums in the wind.
      track: It goes west, past a cairn, to the fog bell.
      steps: They go down to the landing.
    exits:
      south: { to: landing, aliases: [down, steps] }
      north: { to: base, aliases: [tower, lighthouse] }
      east: { to: kitchen, aliases: [cottage, in] }
      west: { to: cairn, aliases: [track] }
  kitchen:
    name: Cottage Kitchen
    description:
      - if: splinted
        text: >-
          A low, warm room with one window. The kettle mutters on the range, under a shelf with a
          teapot and a clock. The keeper is trying her weight on her splint, beside the chair.
      - >-
        A low, warm room with one window. The kettle mutters on the range, under a shelf with a
        teapot and a clock. Just out of reach of it all, the keeper sits in a chair with one ankle
        up on a stool.
    scenery:
      kettle/water:
        - { if: brewed, text: It has done its duty. }
        - On the boil, and has been for hours. You could make tea.
      range/stove/fire: Black, hot and the only thing on the island that is working.
      teapot/pot/tea/cup/caddy:
        - { if: brewed, text: Strong enough to tar the boathouse. }
        - The leaves are in the pot and the cup is ready. It only wants someone to make the tea.
      shelf: It holds the tea things and the clock.
      clock: It makes it {minutes} minutes to midnight.
      chair/stool: Made from a hatch cover, and about as soft.
      window/lamp: A small lamp stands in it. It wouldn't guide a rowing boat.
      ankle/foot/leg/splint:
        - { if: splinted, text: Neatly bound in red flannel. }
        - Broken, and the shape of a turnip. It wants a splint, and something to bind it with.
      knitting/sock/wool/heel:
        - { if: brewed, text: "Half a sea-boot stocking, and that is all there will be." }
        - A sea-boot stocking, knitted in a temper.
    exits:
      west: { to: yard, aliases: [out] }
  cairn:
    name: Cairn
    description: >-
      A heap of stones among the gorse remembers the crew of the Marigold, on a slate plaque. The
      track runs east to the yard, and west to the point.
    scenery:
      heap of stones/cairn: Head high, and lately let to a jackdaw.
      slate plaque/crew/marigold/names: Eleven names, and under them "For want of a light".
      gorse: In flower, as it always is.
      twigs/wool/property: The wool is grey, and was meant for a sock.
      sky/clouds: *sky
      track/yard/point: The yard is east, and the point west.
    exits:
      east: yard
      west: { to: point, aliases: [point] }
  point:
    name: Bell Point
    description: >-
      The island stops. Gannets shuffle on the ledges of the cliff, and below them the sea breaks
      white on the reef. A notice is nailed to an oak frame. The track goes back east.
    scenery:
      gannets/birds: One has a headache, and the others are giving it room.
      cliff/ledges/edge/island: *cliff
      sea/sound/water: *sea
      reef/rocks/teeth: *reef
      mail boat/ship/steamer: *boat
      sky/clouds: *sky
      oak frame: It has held the bell through sixty winters.
      track: It goes east, to the cairn.
      notice/sign: >-
        "IF THE LIGHT FAILS, RING. A vessel that hears this bell shall anchor until day. It carries
        to the sound, and no farther." The mail boat will be in the sound for her last hour.
    exits:
      east: cairn
  base:
    name: Foot of the Tower
    description: >-
      A round, cold room that smells of brass polish. An iron stair winds up round a long chain,
      and the door to the yard is south.
    scenery:
      iron stair/stairs/steps/staircase: The fourth step from the bottom has a boot-shaped skid on it.
      long chain/weight:
        - { if: turning, text: "It creeps down, a link at a time, and will last until morning." }
        - The weight is wound to the top, ready to drive the clockwork all night.
      door/yard: The yard is to the south.
      light: It is at the top of the stair.
      brass polish: Only the smell is left.
    exits:
      south: { to: yard, aliases: [out] }
      up: { to: lantern, aliases: [stair, stairs] }
  lantern:
    name: Lantern Room
    description:
      - if: glazed
        text: >-
          You stand inside the lens: ring upon ring of glass, whole again, and built to throw one
          flame twenty miles. The stair goes down, and the gallery is out to the east.
      - >-
        You stand inside the lens: ring upon ring of glass, built to throw one flame twenty miles.
        There is a gap in it, and feathers on the floor. The stair goes down, and the gallery is
        out to the east.
    scenery:
      lens/ring/rings/glass/gap/hole:
        - { if: glazed, text: "Perfect, and full of small upside-down pictures of you." }
        - One prism is missing, on the side that faces the sound.
      feathers/floor: A gannet came through here at speed.
      flame: That is rather up to you.
      stair/stairs/steps: It goes down to the clockwork.
      gallery: It runs round the outside of the tower.
    exits:
      down: { to: base, aliases: [stair, stairs] }
      east: { to: gallery, aliases: [out, gallery] }
  gallery:
    name: Gallery
    description:
      - if: prism in nest
        text: >-
          The wind leans on you, and you lean on the rail. Beyond the island lie the reef, and the
          sound where the mail boat must pass. Something glints on the cairn.
      - >-
        The wind leans on you, and you lean on the rail. Beyond the island lie the reef, and the
        sound where the mail boat must pass.
    scenery:
      wind: South-west, and in no mood to stop.
      sky/clouds: *sky
      rail/railing: You are glad of it.
      island/skerry: From here it would go in your pocket.
      reef/rocks/teeth: *reef
      sea/sound/water: *sea
      mail boat/ship/steamer: *boat
      cairn/glint/something:
        - { if: jackdaw in cairn, text: "A jackdaw keeps its valuables there, west of the yard." }
        - It is west of the yard, and to let.
    exits:
      west: { to: lantern, aliases: [in] }

objects:
  slat:
    name: driftwood slat
    aliases: [wood, plank, board, stick, driftwood]
    in: shingle
    appearance: A driftwood slat lies on the tideline.
    description: Straight, smooth and about as long as a shin.
  oil:
    name: can of oil
    aliases: [paraffin, fuel, oilcan]
    in: boathouse
    appearance: One can of oil is left.
    description: The last two gallons of paraffin on the island.
  shackle:
    name: iron shackle
    in: landing
    appearance: An iron shackle lies where your dinghy was tied to it.
    description: Four pounds of iron with a screw bolt. It would hang from any eye, and swing.
  petticoat:
    name: flannel petticoat
    aliases: [laundry, clothes, skirt, cloth, hem, flannel]
    in: yard
    appearance: A red flannel petticoat is cracking on the line like a flag.
    description: Thick, dry cotton flannel. The hem is flat and as wide as your hand, like a wick.
  wick:
    name: wick
    aliases: [hem]
    in: nowhere
    description: A hand's breadth of red flannel. Nobody at sea will know.
  strips:
    name: flannel strips
    aliases: [strip, bandage, bandages, rags, cloth, flannel, petticoat]
    article: some
    plural: flannel strips
    in: nowhere
    description: The rest of the petticoat. They would make good bandages.
  table: { name: deal table, in: kitchen, fixed: true, surface: true, description: Scrubbed white. }
  herring:
    name: smoked herring
    aliases: [fish, kipper]
    in: table
    description: Golden, stiff and detectable at fifty yards.
  spoon:
    name: silver spoon
    aliases: [teaspoon]
    in: table
    description: A present from Oban. It would catch any eye, especially a beady one.
  shears:
    name: pair of shears
    aliases: [scissors]
    in: table
    description: Meant for sheep, but they would cut any cloth.
  needle:
    name: knitting needle
    aliases: [steel needle, pin, needles]
    in: kitchen
    appearance: A steel needle flashes in and out of her knitting.
    description: Good steel, and as thick as a clockmaker's pin.
  nest:
    name: untidy nest
    in: cairn
    fixed: true
    container: true
    description: Twigs, wool and other people's property.
  prism:
    name: prism
    aliases: [wedge, crystal]
    in: nest
    description: A curved wedge from the lighthouse's lens, without so much as a chip.
  bell:
    name: fog bell
    aliases: [eye, clapper]
    in: point
    fixed: true
    appearance:
      - { if: clappered, text: "The fog bell hangs in the frame, ready to ring." }
      - The fog bell hangs in the frame, with no clapper.
    description:
      - { if: clappered, text: "Half a ton of bronze, with a shackle for a tongue." }
      - Half a ton of bronze, with an empty eye inside. Any lump of iron would do, if it would hang.
  clockwork:
    name: clockwork
    aliases: [machine, machinery, mechanism, gears, gear, wheels, wheel, shaft, hole, works]
    article: the
    in: base
    fixed: true
    appearance:
      - { if: turning, text: The clockwork ticks along. }
      - The clockwork that turns the light stands silent.
    description:
      - { if: turning, text: "The wheels go round, with a wisp of grey wool going round on one." }
      - >-
        The pin that held the great wheel to its shaft has sheared, and left a small round hole.
        Something long, thin and made of steel would fix it.
  paraffin:
    name: paraffin
    aliases: [oil, fuel]
    article: some
    in: nowhere
    fixed: true
    description: Enough to last until morning.
  fitted-prism:
    name: prism
    in: nowhere
    fixed: true
    appearance: The prism sits snugly in its place.
    description: You would never know that it had been away.
  matches:
    name: box of matches
    aliases: [match, matchbox]
    in: lantern
    description: Dry, and plenty of them.
  lamp:
    name: great lamp
    aliases: [burner, beacon, light, lantern, tank, reservoir, holder]
    article: the
    in: lantern
    fixed: true
    container: true
    description:
      - { if: [filled, wick in lamp], text: "A brass burner, with oil in its tank and a red wick." }
      - { if: filled, text: "A brass burner with a full tank. It still wants a wick." }
      - { if: wick in lamp, text: "A brass burner with a red wick. Its tank still wants oil." }
      - A brass burner the size of a barrel. Its tank wants oil, and its holder wants a wick.

people:
  morag:
    name: Morag
    aliases: [keeper, woman, lady, isbister]
    article: none
    in: kitchen
    description:
      - { if: splinted, text: "Sixty, upright, and looking at the door like a dog at a gate." }
      - >-
        Morag Isbister has kept the light for thirty-one years. She is grey with pain, and would
        sooner die than mention it. She would talk, though.
    greeting:
      - if: [not met, brewed]
        text: >-
          "Morag Isbister, and you make a fair cup. Now: the lamp wants OIL and a WICK, the lens
          wants its PRISM, and the CLOCKWORK wants that needle. Never mind my ANKLE. Ask me about
          any of them."
      - if: not met
        text: >-
          "You'll be the help. Morag Isbister. A gannet came through my lens last night, and I came
          down my stair after it." She counts on her fingers. "The lamp wants OIL and a WICK. The
          lens wants its PRISM. The CLOCKWORK's broke, and so is my ANKLE. Ask me about any of
          them. And I've sat looking at that kettle all day, if you'd think to make TEA."
      - { if: not brewed, text: '"I talk better with tea in me. The kettle''s there."' }
      - { if: not turning, text: '"Have you seen to my clockwork? That needle should do it."' }
      - { if: not filled, text: '"She''ll not burn without oil. It''s in the boathouse."' }
      - { if: not wick in lamp, text: '"She''s no wick in her yet. Ask me, if you''re stuck."' }
      - { if: not glazed, text: '"There''s the prism still. Try that jackdaw."' }
      - if: not splinted
        text: >-
          "Then away up and light her." She looks at her ankle. "Thirty-one years, and I never
          missed seeing it lit. With a splint, now... och, away you go."
      - '"What are we waiting for? Up you go and light her. I''ll be behind you."'
    topics:
      oil:
        - { if: filled, text: '"Two gallons will see the night out."' }
        - '"One can, in the boathouse, east of the landing. You''ll need to get past the Provost."'
      seal/provost/boathouse:
        - { if: seal in nowhere, text: '"Moved, did he? That''s more than the real one ever did."' }
        - '"I call him the Provost. He can''t be shifted, but he can be bought. Take the herring."'
      wick/petticoat/flannel/washing:
        - if: petticoat in nowhere
          text: '"Twenty miles out, they''ll be looking at my petticoat. We''ll not speak of it."'
        - >-
          "The last one's burnt. Any thick flannel would do, cut to size." A long pause. "There's a
          thing on the line. Take the shears, and don't tell the minister."
      prism/lens/glass:
        - { if: glazed, text: '"French, that glass. I''m obliged to you."' }
        - '"It fell in the yard, and the jackdaw dragged it off west. He lodges at the cairn."'
      jackdaw/bird/nest/spoon: &thief
        - { if: jackdaw in nowhere, text: '"Gone, and the spoon with him? That''s two blessings."' }
        - >-
          "That jackdaw's a thief, but he'll trade. He's had his eye on my spoon since Easter. Let
          him have it; I never liked Oban."
      knitting/sock/stocking: '"It''s for my sister''s boy. He''ll only be needing it if that lamp''s lit."'
      clockwork/pin/needle:
        - { if: turning, text: '"I can hear it. One flash in ten seconds: that''s us."' }
        - {
            if: brewed,
            text: '"The pin''s sheared. Put my needle in its place, at the tower foot."',
          }
        - >-
          "The pin's sheared, and a light that doesn't turn is just somebody's window. This needle
          would fit. But it's all that's keeping me civil, so you'll get it when I get my tea."
      ankle/leg/foot/splint/pain/driftwood/wood/strips:
        - { if: splinted, text: '"It''ll get me up a stair. You''ve good hands."' }
        - >-
          "The light comes first. But if you'd a straight bit of driftwood and some strips of
          cloth, you could splint it, and I might see her lit."
      doctor: '"He comes on the mail boat, when there is a mail boat."'
      tea/kettle/teapot:
        - { if: brewed, text: '"I''ve had worse. Not often."' }
        - '"Make it, don''t discuss it."'
      lamp/lighthouse/tower/matches: >-
        "Fill her, give her a wick, mend the lens and set the clockwork going. Then light her. The
        matches are up there."
      boat/ship/mail/time/midnight/clock: >-
        "{minutes} minutes, and she's never late. My sister's boy is at the wheel. He's a good lad,
        but he steers by me."
      bell/clapper/shackle/point/fog: >-
        "Out west, on the point. Hang some iron in it and ring in her last hour, and she'll anchor.
        It would save them. But the mail's never been late on my account."
      herself/you/morag/keeper/job/life/family: >-
        "I came for a fortnight, to help my father. It's quiet, folk say. They've not met gannets."
      father/marigold/cairn/wreck/crew: >-
        The answer takes a moment. "My grandfather was mate of the Marigold. My father carried
        stones for this tower, and never once told me why. He didn't need to."
      assistant/wedding/angus: '"Angus. He''s at a wedding. He''ll wish it was his funeral."'
      gannet/feathers/accident/happened/stair: '"It flew off without a mark on it. I did not."'
      reef/teeth/sound/sea/island/skerry: '"Nineteen ships before the light. None since."'
      weather/wind/storm/sky: '"This? This is a drying day."'
      nephew/sister/boy/lad: '"Davie. I taught him his lights from that window, before his letters."'
      minister: '"He came out once, in a swell. He has prayed for us from the mainland since."'
      oban: '"I went for a week. It was all people."'
      board/inspector: '"The Lighthouse Board. They send oil in the spring, and forms all year."'
      me/myself/dinghy: '"You came, which is more than the Board did. You can''t tie a knot, mind."'
      herring: &supper '"It was to be my supper, but the Provost''s need is greater."'
      shears: '"Take them. Take anything that''s not nailed down or me."'
      thanks/thank/sorry/bye/goodbye: &aye '"Aye, well."'
      help/hint/do/next: &chores '"Oil, wick, prism, clockwork. Ask me about whichever you''re stuck on."'
    reply: '"I couldn''t say. Ask me about the lamp, or the boat, or the bell."'
  seal:
    name: grey seal
    aliases: [bull, provost]
    in: shingle
    description: A quarter of a ton of bull seal. He looks immovable, but he also looks hungry.
    guards: [north]
    reply: He sniffs your hands for fish, and closes his eyes again.
  jackdaw:
    name: jackdaw
    aliases: [bird, crow]
    in: cairn
    description: It has a pale, calculating eye, and would trade anything for something shinier.
    reply: '"Tchack," it says, and looks you over for silver.'

rules:
  - command: [time, check time, examine time, what time is it, what is the time, examine watch]
    free: true
    say:
      - { if: minutes = 1, text: The mail boat reaches the reef in 1 minute. }
      - The mail boat reaches the reef in {minutes} minutes.

  # Morag
  - after: talk to morag
    do: set met
  - command: &tea
      - make tea
      - "make * tea *"
      - "brew *"
      - "pour * tea *"
      - "pour * water *"
      - "* kettle * teapot"
      - "* water * teapot"
      - "fill * teapot *"
      - "fill * pot *"
      - "fill * cup *"
      - "give * tea *"
      - "give * kettle *"
      - "boil *"
      - put kettle on
      - pour kettle
      - use kettle
      - use teapot
      - take kettle
      - take teapot
      - take tea
      - serve tea
    if: [at kitchen, not brewed]
    name: making tea
    say: >-
      You make the tea, black, and hand it over. Morag drinks with her eyes shut, and some colour
      comes back. Then she draws the needle out of her knitting and gives it to you. "For the
      clockwork. That was a good sock."
    do: [set brewed, move needle to player, score 10]
  - { command: *tea, if: at kitchen, free: true, say: '"One cup''s medicine. Two''s idling."' }
  - command: [take needle, ask morag for needle, "borrow needle *"]
    if: [at kitchen, not brewed]
    free: true
    say: '"You''ll get it when I get my tea," says Morag, and knits faster.'
  - command: &splint
      - splint ankle
      - "splint *"
      - "bandage *"
      - "bind *"
      - "* splint morag"
      - "make * splint *"
      - "* slat * ankle"
      - "* slat * leg"
      - "* strips * ankle"
      - "* strips * leg"
      - "* ankle with *"
      - "* leg with *"
      - "fix * ankle"
      - "fix * leg"
      - "mend * ankle"
      - "set * ankle"
      - "treat *"
      - "heal *"
      - fix morag
      - help morag
      - give slat
      - give strips
      - "use slat *"
      - "use strips *"
      - "tie slat *"
      - "tie strips *"
    if: [at kitchen, near slat, near strips]
    name: splinting the ankle
    say: >-
      You lay the slat along her shin and bind it tight. Morag says a word that she must have had
      from a trawler, and stands up. "When you light her, I'll be there."
    do: [set splinted, move slat to nowhere, move strips to nowhere, score 10]
  - command: *splint
    if: [at kitchen, not splinted]
    free: true
    say:
      - { if: near slat, text: '"The wood will do. Now some strips of cloth, to bind it."' }
      - { if: near strips, text: '"The cloth will do. Now a bit of wood. Try the beach."' }
      - '"You''ll need a straight bit of wood for that, and some strips of cloth."'
  - command: [drink tea, taste tea, drink water]
    if: at kitchen
    free: true
    say: There is one cup, and her need is greater.
  - command: ["knock *", "shout *", "call *"]
    if: at yard
    say: '"It''s open!" The voice comes from the cottage, to the east. "It''s always open!"'
  - command: [kiss morag, hug morag, attack morag, take morag]
    free: true
    say: She gives you a look that has turned back larger vessels.
  - command: [who are you, what is your name]
    if: at kitchen
    free: true
    say: '"Morag Isbister, principal keeper. And you''re the help."'
  - command: [what should i do, what do i do, what can i do, what now]
    if: at kitchen
    free: true
    say: *chores
  - command: ["thank *", "thanks *", "sorry *", "bye *", "goodbye *"]
    if: at kitchen
    free: true
    say: *aye
  - { command: give herring to morag, free: true, say: *supper }
  - { command: give spoon to morag, free: true, say: *thief }
  - command: [sit, sit down, "sit * chair", "sit * stool", sleep, go to sleep]
    if: at kitchen
    free: true
    say: '"Comfortable?" says Morag. "Will I ask the boat to wait?"'
  - command: ["warm *", "dry * hands", dry off]
    free: true
    say:
      - { if: at kitchen, text: You hold your hands to the range until they hurt again. }
      - The only warmth on the island is in the cottage.
  - command: ["cut * knitting *", "cut * sock *", take knitting, take sock]
    if: at kitchen
    free: true
    say: '"Try it," says Morag, pleasantly.'
  - { command: [search window, search bright window], if: at yard, free: true, say: *window }
  - command: [take line, take washing line, "cut * line *"]
    if: at yard
    free: true
    say: It was spliced by a lighthouse keeper, and will outlast the wall.

  # The seal
  - command:
      - give herring to seal
      - give herring
      - feed seal
      - "* herring * seal"
      - "* seal * herring"
      - "throw herring *"
      - drop herring
      - use herring
      - wave herring
    if: [near seal, carrying herring]
    name: bribing the seal
    say: >-
      The herring has hardly left your hand when it goes into the seal, like a letter into a box. He
      humps off down the shingle and pours himself into the sea, and the way north is clear.
    do: [move herring to nowhere, move seal to nowhere, score 10]
  - command: [pet seal, pat seal, stroke seal, touch seal, tickle seal, hug seal, kiss seal]
    free: true
    say: It is like patting a wet sofa. He checks your hand for fish.
  - command:
      - attack seal
      - push seal
      - pull seal
      - move seal
      - "climb * seal"
      - feed seal
      - wake seal
      - "shoo seal *"
      - "scare seal *"
      - "shout * seal"
    free: true
    say: He opens one eye, sees that you are not a fish, and shuts it.
  - { command: eat herring, free: true, say: Somebody on this island wants it more than you do. }
  - command: ["take * pebble", "take * pebbles"]
    if: at shingle
    free: true
    say: You pick one up, find that it is no use, and put it back with the others.
  - command: [take net, take nets]
    if: at boathouse
    free: true
    say: They come to pieces in your fingers. Nothing will be caught in those again.

  # The jackdaw
  - command:
      - give spoon to jackdaw
      - give spoon
      - "* spoon * jackdaw"
      - "* jackdaw * spoon"
      - "* spoon * nest"
      - "* spoon for prism"
      - "* prism * spoon"
      - "throw spoon *"
      - drop spoon
      - use spoon
      - wave spoon
    if: [near jackdaw, carrying spoon]
    name: trading with the jackdaw
    say: >-
      The jackdaw looks at the prism, and at the spoon, and sees itself in the spoon. It flies off
      to the mainland to retire. You lift the prism out of the nest.
    do: [move spoon to nowhere, move jackdaw to nowhere, move prism to player, score 10]
  - command: [take prism, take nest, attack jackdaw, take jackdaw, "scare *", "shoo *", "catch *"]
    if: near jackdaw
    free: true
    say: The jackdaw drills you on the knuckle. It won't be robbed, but it might trade.
  - command: ["give * to jackdaw", feed jackdaw]
    if: near jackdaw
    free: true
    say:
      - { if: carrying spoon, text: It is not hungry. It is looking at your spoon. }
      - It is not hungry, and it is not a fool. It wants silver, and to see it first.
  - command: ["put * stone * cairn", "add * stone *"]
    if: at cairn
    free: true
    say: You set a fallen stone back on the heap. Eleven names are enough.
  - command: ["pay * respects *", "pray *"]
    if: at cairn
    free: true
    say: You bare your head for the Marigold. The best that you can do for them is up the tower.
  - command: ["take * stone", "take * stones", "climb * cairn", "climb * stones"]
    if: at cairn
    free: true
    say: It is all the grave that they have. You leave it as it is.
  - command: ["burn * gorse *", "light * gorse *", "set * gorse *"]
    if: at cairn
    free: true
    say: A light in the wrong place is worse than none. She would steer by it.
  - command: search prism
    free: true
    say: The world turns upside down, with a rainbow round it.

  # The wick
  - command: &cut
      - cut petticoat
      - "cut petticoat *"
      - "cut * petticoat *"
      - "* shears * petticoat"
      - "* petticoat with shears"
      - "tear * petticoat *"
      - "rip * petticoat *"
      - "make * petticoat"
      - use shears
      - use petticoat
      - make wick
      - cut wick
    if: [near petticoat, near shears]
    name: cutting a wick
    say: The hem comes away as a perfect wick. You cut the rest into strips, and keep both.
    do: [move petticoat to nowhere, move wick to player, move strips to player, score 10]
  - command: [cut petticoat, "cut * petticoat *", "tear * petticoat *", "* petticoat * lamp"]
    free: true
    say: It needs cutting to size, and it is too stout to tear. Morag will have some shears.
  - { command: wear petticoat, free: true, say: Red is not your colour. }
  - command: [burn petticoat, light petticoat]
    free: true
    say: It would burn for a minute. Cut into a wick and stood in oil, it would burn all night.

  # The clockwork and the bell
  - command: &mend
      - fix clockwork
      - "fix clockwork *"
      - "repair clockwork *"
      - "mend clockwork *"
      - "* needle * clockwork"
      - "* clockwork with needle"
      - "replace * pin *"
      - "use needle *"
      - "insert needle *"
      - fit needle
      - wind clockwork
      - start clockwork
      - turn clockwork
      - use clockwork
      - light clockwork
    if: [at base, near needle]
    name: mending the clockwork
    say: >-
      You try the needle in place of the sheared pin, and it slides home. The chain takes the
      strain, the wheels begin to tick, and far overhead the lens starts to turn.
    do: [set turning, move needle to nowhere, score 10]
  - command: *mend
    if: at base
    free: true
    say:
      - { if: turning, text: It is going nicely. Leave it be. }
      - The wheel slips on its shaft. It needs a thin steel pin, and Morag may have one.
  - command: ["put * in clockwork", attack clockwork]
    free: true
    say:
      - { if: turning, text: It is going nicely. Leave it be. }
      - That would only bend something. It needs a steel pin, as thin as a knitting needle.
  - command: "examine * pin"
    if: [at base, not near needle]
    free: true
    say:
      - { if: turning, text: "It is a knitting needle, and it is holding." }
      - There is nothing left of it but the hole, which is as thin as a knitting needle.
  - command: ["pull * chain", "climb * chain", "take * chain"]
    if: at base
    free: true
    say: There is three hundredweight on the end of it, which takes no notice of you.
  - command: &hang
      - fix bell
      - "fix bell *"
      - "repair bell *"
      - "mend bell *"
      - "* shackle * bell"
      - "* bell with shackle"
      - "hang shackle *"
      - "use shackle *"
    if: [at point, near shackle]
    name: mending the bell
    say: You screw the shackle to the eye, where it swings. The bell has a tongue again.
    do: [set clappered, move shackle to nowhere, score 5]
  - command:
      &ring [ring bell, "ring bell *", attack bell, pull bell, push bell, sound bell, use bell]
    if: [clappered, minutes <= 60]
    say: >-
      You ring until your teeth buzz. Out in the dark an engine slows, and an anchor chain roars.
      The mail will be a day late, and forty people will complain of it for the rest of their long
      lives. Morag says that you did right, and looks up at her tower.
    do: win
    ending: Riding at Anchor
  - command: *ring
    say:
      - if: clappered
        text: >-
          Every gannet on the island takes off. The boat won't hear it until her last 60 minutes,
          and she has {minutes} to go: time enough to try for the light. Or you could WAIT FOR BOAT.
      - It swings in silence. It needs a clapper, and any lump of iron that hangs would do.
  # By half hours: with one jump to the last hour, ? would lead to the bell and not the light.
  - command: &wait ["wait for * boat", "wait for * ship", wait for her, "keep ringing *"]
    if: [at point, clappered, minutes > 90]
    name: waiting half an hour
    say: You sit under the bell for half an hour, with your back to the dark tower.
    do: subtract 29 from minutes
  - command: *wait
    if: [at point, clappered, minutes > 60]
    name: waiting for the horn
    say: You turn up your collar, and watch her lights grow.
    do: set minutes to 61
  - command: ["wait for *", "wait until *", "wait * minutes", "wait * hour", "wait * hours"]
    free: true
    say:
      - { if: minutes <= 60, text: "The time for waiting is over. It is the light or the bell." }
      - if: [at point, clappered]
        text: WAIT passes a minute, and WAIT FOR BOAT up to half an hour.
      - WAIT passes a minute. To sit out the evening, mend the fog bell and WAIT FOR BOAT beside it.
  - command: *hang
    if: [at point, not clappered]
    free: true
    say: You need a lump of iron to hang in it. There was one at the landing.
  - command: [swing shackle, wave shackle]
    free: true
    say: It has a fine swing to it, like the tongue of a bell.
  - command: [take notice, take sign]
    if: at point
    free: true
    say: The Board has used a pound of nails. You could read it where it is.
  - command: [talk to gannets, talk to birds, "feed * gannets", "give * to gannets"]
    if: at point
    free: true
    say: They all shout at once. None of it is an apology.

  # The lamp
  - command: &fill
      - fill lamp
      - "fill lamp *"
      - "refill lamp *"
      - "* oil * lamp"
      - "* lamp with oil"
      - "pour oil *"
      - "empty oil *"
      - "add oil *"
      - use oil
      - oil lamp
      - fuel lamp
      - refuel lamp
    if: [at lantern, near oil]
    name: filling the lamp
    say: The oil gulps into the tank, to the last drop.
    do: [set filled, move oil to nowhere, move paraffin to lamp, score 5]
  - command: *fill
    if: at lantern
    free: true
    say: [{ if: filled, text: The tank is full. }, You have no oil. It is kept in the boathouse.]
  - command: ["pour oil *", "empty oil *", drink oil, light oil, "burn oil *"]
    free: true
    say: It is the last on the island. Keep it for the lamp.
  - command: [open oil, smell oil]
    free: true
    say: You ease the cap, get a noseful of paraffin, and screw it down again.
  - command: ["clean * lens", "polish * lens", "wipe * lens", "clean * glass", "polish * glass"]
    if: at lantern
    free: true
    say: Morag has polished it daily for thirty-one years. You could only make it worse.
  - command: [take feather, take feathers]
    if: at lantern
    free: true
    say: They blow about, and you have more to do than chase them.
  - command:
      - put wick in lamp
      - "* wick * lamp"
      - "fit wick *"
      - "install wick *"
      - "insert wick *"
      - "thread wick *"
      - "replace wick *"
      - "add wick *"
      - "fix lamp *"
      - "repair lamp *"
      - "mend lamp *"
      - use wick
    if: [at lantern, near wick, not wick in lamp]
    name: fitting the wick
    say: You thread the wick into its holder, and turn it up a little.
    do: [move wick to lamp, score 5]
  - { command: take wick, if: wick in lamp, free: true, say: It is just where it should be. }
  - command: &glaze
      - fit prism
      - "fit prism *"
      - "put prism *"
      - "* prism * lens"
      - "* prism * gap"
      - "* prism * lamp"
      - "* with prism"
      - "install prism *"
      - "insert prism *"
      - "replace prism *"
      - "place prism *"
      - "return prism *"
      - "use prism *"
      - fix prism
      - fix lens
      - repair lens
      - mend lens
      - fill gap
    if: [at lantern, near prism]
    name: mending the lens
    say: The prism goes into the gap with a click, and the lens is whole.
    do: [set glazed, move prism to nowhere, move fitted-prism to here, score 5]
  - command: *glaze
    if: at lantern
    free: true
    say:
      - { if: glazed, text: The lens is whole. }
      - You need the missing prism. You might spot it from the gallery.
  - command: &light
      - light lamp
      - "light wick *"
      - "light matches *"
      - "strike matches *"
      - "burn wick *"
      - "burn lamp *"
      - "* matches * lamp"
      - "* matches * wick"
      - use matches
      - use lamp
      - start lamp
      - relight lamp
      - light lighthouse
      - light paraffin
    if: [at lantern, near matches, filled, wick in lamp, glazed, turning, splinted]
    name: lighting the lamp
    say: >-
      There is a thump on the stair, and a word, and another thump. You wait, and hand Morag the
      match. The wick takes, the room turns to gold, and the beam walks out across the sea. At
      midnight you are both on the gallery when the mail boat slides past the reef, with a long
      blast of her horn. "I'll be needing a new assistant," says Morag, not looking at you. "It
      would only be for a fortnight."
    do: [score 20, win]
    ending: Only for a Fortnight
  - command: *light
    if: [at lantern, near matches, filled, wick in lamp, glazed, turning]
    name: lighting the lamp
    say: >-
      The wick takes, the room turns to gold, and the beam walks out across the sea. At midnight
      the mail boat slides past the reef, with a long blast of her horn. Far below you, a woman who
      can't climb her own stair has dragged her chair to the window, and is counting the flashes.
    do: [score 20, win]
    ending: A Light in the Sound
  - command: *light
    if: at lantern
    free: true
    say:
      - { if: not filled, text: Not yet. The lamp has no oil in it. }
      - { if: not wick in lamp, text: Not yet. The lamp has no wick in it. }
      - { if: not glazed, text: Not yet. The gap in the lens would leave the sound dark. }
      - if: not turning
        text: Not yet. A light that stood still would be taken for the harbour. Fix the clockwork.
      - You have left the matches somewhere.
  - command: ["fix lamp *", "repair lamp *", "mend lamp *", "put * in lamp"]
    free: true
    say: All that the lamp wants is oil in its tank, a wick in its holder, and lighting.
  - { command: [light matches, strike matches], free: true, say: Keep them for the lamp. }

  - command: ["jump *", "dive *", "swim *"]
    if: at point or at gallery or at landing or at shingle
    free: true
    say: Forty people need you dry and in one piece.

  # The senses
  - command: listen
    free: true
    say:
      - { if: at kitchen, text: "The kettle, the clock, and a woman not mentioning her ankle." }
      - { if: at yard, text: The swearing goes on. She has not repeated herself yet. }
      - { if: [at base or at lantern, turning], text: "The clockwork ticks, slow and sure." }
      - { if: at base or at lantern, text: Wind in the stair. There ought to be a ticking. }
      - { if: minutes <= 120, text: "Under the noise of the sea, an engine is beating." }
      - The sea is working at the reef, and the gannets are complaining of it.
  - command: smell
    free: true
    say:
      - { if: near herring, text: Herring. There may be other smells behind it. }
      - { if: near seal, text: "Seal, at length." }
      - { if: at kitchen, text: Peat smoke and wet wool. }
      - { if: at base or at lantern, text: Brass polish and old paraffin. }
      - { if: at boathouse, text: Tar and dust. }
      - Salt, weed and gannet.
  - command: ["shout *", "yell *", "call *", "signal *", wave, "wave at *", "wave to *"]
    if: at landing or at point or at gallery
    free: true
    say: Nothing of yours would carry over that sea. It will take the light, or the fog bell.
  - { command: [look for dinghy, find dinghy, where is dinghy], free: true, say: *dinghy }
  - command: ["look for * boat", "find * boat", "where is * boat"]
    if: at landing or at shingle or at point or at gallery
    free: true
    say: *boat

  # The mail boat
  - do: subtract 1 from minutes
  - { if: minutes = 240, say: The last of the day goes. It is four hours to midnight. }
  - { if: minutes = 180, say: A masthead light shows far down the coast. Three hours to go. }
  - { if: minutes = 120, say: The wind brings the beat of an engine. Two hours to go. }
  - if: minutes = 60
    say: >-
      A horn sounds: the mail boat is in the sound, with one hour to go. If the light can't be lit,
      she is near enough now to hear the fog bell on the west point.
  - { if: minutes = 30, say: "The horn again, asking. Half an hour, for the light or the bell." }
  - { if: minutes = 10, say: You can hear a fiddle playing on board. Ten minutes! }
  - if: minutes = 0
    say: >-
      Midnight. The sound that comes from the reef is not loud, but it goes on for a long time. In
      the spring they build a second cairn.
    do: lose
    ending: For Want of a Light

hints:
  - if: [minutes <= 25, not clappered]
    steps:
      - Time is short, and the fog bell is quicker than the light.
      - Take the shackle from the landing to the point, west of the yard, and FIX BELL.
  - if: minutes <= 25
    steps: ["Unless the lamp is ready, go to the point, west of the yard, and RING BELL."]
  - if: [not met, not brewed]
    steps:
      - Somebody keeps this light. Find out what has become of her.
      - Go north from the landing and east into the cottage, and TALK TO MORAG.
  - if: not brewed
    steps: [Morag has been looking at that kettle all day., "In the kitchen, MAKE TEA."]
  - if: not petticoat in nowhere
    steps:
      - A wick is only a strip of thick cloth. Ask Morag about it.
      - There is flannel on the washing line, and something to cut it with in the kitchen.
      - Take the shears to the yard, and CUT PETTICOAT.
  - if: seal in shingle
    steps:
      - The oil is in the boathouse, east of the landing. Its doorkeeper can be bought.
      - Seals like fish, and there is one on the kitchen table.
      - Take the herring to the beach, and GIVE HERRING TO SEAL.
  - if: [not filled, not carrying oil, not oil in lantern]
    steps: [The lamp will need that can of oil from the boathouse. Take it with you.]
  - if: jackdaw in cairn
    steps:
      - The lens lacks a prism. Who on this island likes shiny things?
      - The jackdaw at the cairn, west of the yard, would trade it for something shinier.
      - Take the spoon from the kitchen to the cairn, and GIVE SPOON TO JACKDAW.
  - if: not turning
    steps:
      - Examine the clockwork at the foot of the tower. What did Morag give you?
      - Take the needle there, and FIX CLOCKWORK.
  - if: not filled or not wick in lamp or not glazed
    steps:
      - The oil, the wick and the prism all belong at the top of the tower.
      - In the lantern room, FILL LAMP, FIT WICK and FIT PRISM.
  - if: not splinted
    steps:
      - You can LIGHT LAMP now. But somebody would dearly like to be there.
      - For the best ending, take Morag the slat from the beach and the strips, and SPLINT ANKLE.
  - if: splinted
    steps: ["In the lantern room, with the matches, LIGHT LAMP."]
