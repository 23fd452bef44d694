title: The Light on Gannet Skerry
intro: >-
  The light on Gannet Skerry has been dark for two nights, and tonight the mail boat comes through
  the sound with forty souls aboard. You rowed out to see what is wrong. The sea has just taken
  your dinghy off the rocks, so you may as well put it right.
start: landing
carry: 12
health: 6

rooms:
  landing:
    name: Landing
    description: >-
      A stone jetty, green with weed, takes the worst of the swell. Steps climb north towards the
      unlit tower, and a strip of shingle runs east under the cliff.
    brief: The swell slaps at the jetty.
    scenery:
      sea/swell/water/sound: Grey, cold and getting up. Somewhere out there is the mail boat.
      tower/lighthouse: A hundred feet of white stone, with nothing at the top but dusk.
      dinghy: A speck, well on its way to Norway.
      mail boat: Not in sight yet, but she is never late.
      jetty/weed/steps: Slippery, and older than the tower.
    exits:
      north: { to: path, aliases: [up, steps] }
      east: shingle
  shingle:
    name: Shingle Beach
    description: >-
      Pebbles rattle in the backwash. A tarred boathouse leans against the cliff to the north, and
      the rocks to the east are full of pools.
    brief: Pebbles rattle in the backwash.
    scenery:
      boathouse: Tarred planks, held up mostly by the cliff. Its door is to the north.
      pebbles/shingle: There are a great many, and none is the one you need.
    exits:
      west: landing
      north: { to: boathouse, door: boathouse-door, aliases: [in] }
      east: pools
  boathouse:
    name: Boathouse
    description: >-
      There is no boat, only the shape of one in the dust. Nets hang from the rafters like old
      curtains.
    scenery:
      nets/net/rafters: More hole than net.
    exits:
      south: { to: shingle, door: boathouse-door, aliases: [out] }
  pools:
    name: Rock Pools
    description: >-
      The ebb has left a hundred small worlds among the rocks. To the north the cliff opens in a
      low black arch, worn smooth by something large going in and out.
    brief: The cliff opens in a low arch to the north.
    scenery:
      pools/pool/rocks: Anemones, a blenny, and your own worried face.
      arch/cliff: It breathes cold air and smells strongly of fish.
    exits:
      west: shingle
      north: { to: cave, aliases: [in, arch] }
  cave:
    name: Sea Cave
    dark: true
    points: 5
    description: >-
      The roof drips, and the walls are scored with the tallies of smugglers long dead. A passage
      slopes down to the north. To the east is a crack, barely wider than you are.
    brief: The roof drips. There is a narrow crack to the east.
    scenery:
      tallies/walls/scores: Somebody landed ninety casks here and was paid for eighty.
      crack: You might get through, with next to nothing in your hands.
    exits:
      south: { to: pools, aliases: [out] }
      north: { to: wreck, aliases: [down, passage] }
      east:
        to: grotto
        carry: 3
        aliases: [crack]
        says: You breathe out and edge through sideways.
        refusal: You stick fast, and back out. You might fit with a load of 3 or less.
  grotto:
    name: Smugglers' Grotto
    dark: true
    points: 5
    description: >-
      A dry chamber, furnished with the staves of burst casks. High in one corner is a smugglers'
      hoist, with a rope that still looks sound and a counterweight that has never come down.
    brief: A dry chamber with an old hoist.
    scenery:
      hoist/rope/counterweight: One good pull should send you up the shaft. It won't bring you back.
      casks/staves: They smell faintly of better days.
    exits:
      west:
        to: cave
        carry: 3
        aliases: [crack, out]
        refusal: The crack is no wider from this side. It takes a load of 3 or less.
      pull rope:
        to: shaft
        aliases: [up, rope, hoist, pull, pull on rope, pull hoist, pull counterweight]
  shaft:
    name: Hoist Shaft
    description: >-
      The counterweight drops, and you go up through the rock like a cork. At the top, the rope
      tips you out of a hole behind a gorse bush and slithers back down.
    then: cairn
  wreck:
    name: Wreck of the Marigold
    dark: true
    description: >-
      Some old storm drove the stern of a schooner into this cavern and left it here. Her ribs
      arch over you. A cabin still stands at the north end of the deck.
    brief: The schooner's ribs arch over you.
    scenery:
      ribs/schooner/deck/marigold: She was making for the sound on another night with no light.
    exits:
      south: { to: cave, aliases: [up, out] }
      north: { to: cabin, aliases: [in] }
  cabin:
    name: Captain's Cabin
    dark: true
    points: 5
    description: Everything slopes. Barnacles have taken over the bunk, and seem comfortable.
    scenery:
      barnacles/bunk: They have the captain's share now.
    exits:
      south: { to: wreck, aliases: [out] }

  path:
    name: Cliff Path
    description: >-
      The path zigzags up through thrift and sea campion. The keeper's yard is just to the north,
      and a sheep track wanders off west along the edge.
    brief: The path zigzags between the landing and the yard.
    scenery:
      thrift/campion/flowers: Pink and white, and flattened by the wind.
    exits:
      south: { to: landing, aliases: [down] }
      north: { to: yard, aliases: [up] }
      west: { to: cairn, aliases: [track, sheep track] }
  cairn:
    name: Cairn
    description: >-
      A heap of stones among the gorse remembers the crew of the Marigold. The track goes on west,
      to where the gannets are screaming.
    brief: A heap of stones among the gorse.
    scenery:
      cairn/stones/heap: Eleven names, and under them "For want of a light".
      gorse/bush/hole: It hides a hole, too steep and smooth to climb down.
    exits:
      east: path
      west: { to: cliff, aliases: [track] }
  cliff:
    name: Gannet Cliff
    description: >-
      The island stops. Thousands of gannets wheel in the wind below you. An iron stake is driven
      into the turf, and far under it you can make out a ledge with something shining on it.
    brief: An iron stake stands at the very edge.
    scenery:
      gannets/birds: They fold up and fall into the sea like knives. You would only fall.
      iron stake: Rusty but firm. A rope would hold on it.
      ledge: Thirty feet down. Don't jump.
    exits:
      east: cairn
      down:
        to: ledge
        needs: rope
        aliases:
          - tie rope
          - tie rope to stake
          - put rope on stake
          - put rope over stake
          - use rope
          - use rope on stake
          - use rope with stake
          - lower rope
          - climb rope
          - climb down rope
          - abseil
        says: You loop the rope round the stake, let yourself down, and pull it after you.
        refusal: It is a sheer drop. You would need a rope.
      jump:
        to: fall
        hidden: true
        aliases: [jump off, jump down, jump off cliff, jump to ledge, jump in sea]
  ledge:
    name: Ledge
    points: 5
    description: >-
      A shelf of rock no wider than a pew, with the sea booming underneath. A chimney in the cliff
      offers an easy scramble back up, now that you can see it.
    scenery:
      chimney: Plenty of handholds.
    exits:
      up: { to: cliff, aliases: [chimney] }
      jump: { to: fall, hidden: true, aliases: [jump off, jump down, jump off ledge, jump in sea] }
  fall:
    name: Thin Air
    description: For a moment you understand the gannets perfectly.
    ends: lose

  yard:
    name: Keeper's Yard
    description: >-
      A walled yard, swept by the wind if by nobody else. The tower rises to the north. The
      keeper's cottage is to the east, and a gap in the wall leads west to a garden.
    brief: The tower is north, the cottage east and the garden west.
    scenery:
      tower/lighthouse: From here it seems to be falling on you, but that is the clouds moving.
      cottage/wall: Whitewashed every spring, by regulation.
    exits:
      south: { to: path, aliases: [down] }
      north: { to: base, door: tower-door }
      east: { to: kitchen, door: cottage-door }
      west: { to: garden, aliases: [gap] }
  garden:
    name: Kitchen Garden
    description: >-
      Leeks and cabbages crouch behind the wall. At the north end stands a stone smokehouse the
      size of a sentry box.
    brief: Leeks and cabbages crouch behind the wall.
    scenery:
      leeks/cabbages/vegetables: Salted where they grow.
    exits:
      east: yard
      north: { to: smokehouse, aliases: [in] }
  smokehouse:
    name: Smokehouse
    description: The fire is out, but the walls are black and fragrant with forty years of it.
    exits:
      south: { to: garden, aliases: [out] }
  kitchen:
    name: Cottage Kitchen
    points: 5
    description: >-
      One chair, one cup, one plate, all washed. The range is cold. A ladder goes up to the
      sleeping loft, and stone steps go down into the dark.
    brief: The range is cold.
    scenery:
      range/chair/cup/plate: The keeper left things tidy, even in a hurry.
      ladder: It goes up to the loft.
    exits:
      west: { to: yard, door: cottage-door, aliases: [out] }
      up: { to: loft, aliases: [ladder] }
      down: { to: cellar, aliases: [steps] }
  loft:
    name: Sleeping Loft
    description: A box bed under the slates, with its blankets thrown back.
    scenery:
      bed/blankets/slates: Not slept in for two nights.
    exits:
      down: { to: kitchen, aliases: [ladder] }
  cellar:
    name: Cellar
    dark: true
    description: >-
      Potatoes are putting out pale feelers towards your light. A low tunnel runs north, under the
      yard, to the oil store.
    brief: A low tunnel runs north to the oil store.
    scenery:
      potatoes/feelers: They have given up on being eaten.
    exits:
      up: { to: kitchen, aliases: [steps] }
      north: { to: store, door: grille, aliases: [tunnel] }
  store:
    name: Oil Store
    dark: true
    points: 5
    description: >-
      A vault cut in the living rock, well away from anything that burns. The racks are nearly
      bare.
    scenery:
      racks/vault: The supply boat is overdue too.
    exits:
      south: { to: cellar, door: grille, aliases: [out] }

  base:
    name: Foot of the Tower
    points: 10
    description: >-
      A round, cold room that smells of paraffin and brass polish. An iron stair winds up round
      the chain of the clockwork.
    brief: An iron stair winds upwards.
    scenery:
      stair/stairs/chain/clockwork: Wound and ready. All that it lacks is a light to turn.
    exits:
      south: { to: yard, door: tower-door, aliases: [out] }
      up: { to: watch, aliases: [stair, stairs] }
  watch:
    name: Watch Room
    description: >-
      Here the keeper sits out the night, with a barometer for company. A door gives onto the
      gallery, and the stair goes on up to the lantern.
    brief: The barometer is still falling.
    scenery:
      gallery: It runs round the outside of the tower, beyond the storm door.
      barometer: It has gone past Rain and is thinking about Stormy.
    exits:
      down: base
      up: { to: lantern, aliases: [stair, stairs] }
      east: { to: gallery, door: gallery-door, aliases: [out] }
  gallery:
    name: Gallery
    description: >-
      A railed walk round the outside of the tower. The wind leans on you. Far down the sound is a
      smudge of smoke with a masthead light under it, coming on steadily.
    brief: The mail boat is nearer than it was.
    scenery:
      mail boat/smoke/smudge: She is steering by guesswork, and guessing a little to the left.
    exits:
      west: { to: watch, door: gallery-door, aliases: [in] }
      jump:
        to: fall
        hidden: true
        aliases: [jump off, jump down, jump off gallery, jump off tower, jump over rail]
  lantern:
    name: Lantern Room
    points: 5
    description: >-
      You stand inside a jewel: ring upon ring of glass, built to throw one flame twenty miles.
      One panel of it is missing, and there are feathers on the floor.
    brief: Rings of glass surround you.
    scenery:
      glass/rings/panel/feathers: A gannet came through here at speed, and took a prism with it.
    exits:
      down: { to: watch, aliases: [stair, stairs] }

doors:
  boathouse-door: { name: plank door, aliases: [boathouse door], description: It has only a latch. }
  cottage-door:
    name: green door
    aliases: [cottage door]
    description: Its lock is small and made of brass.
    state: locked
    key: brass-key
  tower-door:
    name: iron door
    aliases: [tower door]
    description: Built to keep out the Atlantic. The keyhole would take your thumb.
    state: locked
    key: iron-key
  grille:
    name: rusty grille
    aliases: [gate, bars]
    description: The padlock is stamped with a little anchor.
    state: locked
    key: anchor-key
  gallery-door: { name: storm door, aliases: [gallery door], description: It hums in the wind. }

objects:
  notice:
    name: notice
    aliases: [sign, board]
    in: landing
    fixed: true
    text: >-
      "Gone to the mainland with a broken wrist. Relief keeper: the great lamp wants OIL, a WICK
      and its PRISM. Cottage key is with the crabs. Don't trust the jackdaw."
  creel:
    name: crab pot
    aliases: [creel, trap]
    in: pools
    description: A wicker pot with a hinged lid, and no crabs.
    state: closed
    weight: 3
  brass-key: { name: brass key, in: creel, description: Small and green with salt., points: 5 }
  rope:
    name: coil of rope
    aliases: [line]
    in: boathouse
    description: Ten fathoms of good manila.
    weight: 4
  boathook:
    name: boathook
    aliases: [hook, pole, boat hook]
    in: boathouse
    description: Six feet of ash with a bronze beak. It would get under a shell.
    weight: 3
    damage: 3
  anchor:
    name: anchor
    in: boathouse
    description: It is very good at staying where it is.
    weight: 40
  rack: { name: drying rack, in: smokehouse, fixed: true, surface: true }
  herring:
    name: smoked herring
    aliases: [fish, kipper]
    in: rack
    description: Golden, stiff and detectable at fifty yards.
  kitchen-window:
    name: kitchen window
    in: yard
    shows: kitchen
  yard-window:
    name: small window
    in: kitchen
    shows: yard
  table: { name: deal table, in: kitchen, fixed: true, surface: true }
  lamp:
    name: storm lantern
    aliases: [lamp, light]
    in: table
    description: It has a flint in its base, and oil enough for the night.
    light: "off"
    weight: 2
    points: 5
  chest:
    name: sea chest
    aliases: [trunk]
    in: loft
    description: The keeper's initials are burnt into the lid.
    fixed: true
    state: closed
  diary:
    name: diary
    aliases: [book, journal]
    in: chest
    text: >-
      "Monday. Gannet through the lantern; prism clean out and over the west cliff. Tuesday.
      Jackdaw has the oil store key again. Went down to the wreck for driftwood, set the tower key
      on the captain's desk, met the crab, broke wrist. Wicks are keeping dry where the smugglers
      kept their tea. That seal will do anything for a herring."
  wick-tin:
    name: tea tin
    aliases: [caddy]
    in: grotto
    description: Finest Souchong, duty not paid.
    state: closed
  wick:
    name: cotton wick
    in: wick-tin
    description: As wide as your hand, and bone dry.
    weight: 0.5
    points: 10
  desk: { name: captain's desk, in: cabin, fixed: true, surface: true }
  iron-key:
    { name: iron key, in: desk, description: As long as your forearm., weight: 2, points: 10 }
  strongbox:
    name: strongbox
    aliases: [box]
    in: cabin
    description: Bolted to the deck. Its tiny keyhole is edged with silver.
    fixed: true
    state: locked
    key: silver-key
  sovereign-1: &sovereign
    name: gold sovereign
    aliases: [coin]
    in: strongbox
    description: The old queen, looking as if she has been kept waiting.
    weight: 0.1
    points: 5
  sovereign-2: *sovereign
  sovereign-3: *sovereign
  nest:
    name: untidy nest
    in: ledge
    description: Seaweed, string and other people's property.
    fixed: true
    container: true
  prism:
    name: glass prism
    aliases: [lens]
    in: nest
    description: A curved wedge of perfect glass, without so much as a chip.
    weight: 3
    points: 10
  silver-key: { name: silver key, in: nest, description: Engraved "Marigold"., weight: 0.1 }
  anchor-key:
    name: padlock key
    aliases: [shiny key]
    in: jackdaw
    description: Bright with handling, and stamped with a little anchor.
    weight: 0.1
    points: 10
  button:
    name: bright button
    in: chest
    description: Off the keeper's best coat. It would catch any eye, especially a beady one.
    weight: 0.1
  oil:
    name: can of oil
    aliases: [paraffin, fuel]
    in: store
    description: The last two gallons on the island.
    weight: 6
    points: 10
  telescope:
    name: telescope
    aliases: [spyglass]
    in: gallery
    description: It is clamped to the rail, and trained on the west cliff.
    shows: ledge
  poor-box:
    name: lifeboat box
    aliases: [collecting box, slot]
    in: watch
    description: A little wooden lifeboat with a slot in its deck, "For Those in Peril".
    fixed: true
    container: true
  great-lamp:
    name: great lamp
    aliases: [burner, beacon]
    in: lantern
    description: >-
      A brass burner the size of a barrel, which strikes its own spark. Put the oil, a wick and the
      prism in it, and it will do the rest.
    fixed: true
    container: true

monsters:
  jackdaw:
    name: jackdaw
    aliases: [bird, crow]
    in: garden
    description: It has a pale, calculating eye, and would trade anything for something shinier.
    wanders: 0.3
    roams: [garden, yard, path, cairn]
    steals: 0.1
    carry: 1
    armour: 10
    wants: button
    parting: It hops about in triumph, and flies off to the mainland to retire.
    points: 5
  seal:
    name: grey seal
    aliases: [bull]
    in: pools
    description: A quarter of a ton of bull seal. He looks immovable, but he also looks hungry.
    guards: [north]
    armour: 10
    wants: herring
    parting: He humps down the rocks and pours himself into the sea.
    points: 10
  crab:
    name: giant crab
    in: wreck
    description: As broad as a cartwheel. Bare hands would only amuse it.
    guards: [north]
    attacks: 0.5
    health: 4
    armour: 1
    parting: It backs away under the keel, with one claw raised in a last remark.
    points: 10
  rat:
    name: ship's rat
    in: cellar
    description: A descendant of the only survivors of the Marigold.
    wanders: 0.4
    roams: [cellar, store, kitchen]
    attacks: 0.15
    parting: It bolts down a hole and stays there.
    points: 5

goals:
  charity:
    bring: [sovereign-1, sovereign-2, sovereign-3]
    to: poor-box
    says: The Marigold's gold rattles down into the little lifeboat. It seems the right place.
    points: 15
  light:
    bring: [oil, wick, prism]
    to: great-lamp
    says: >-
      The spark snaps, the wick takes, and the whole room turns to gold. Slowly the clockwork
      swings the beam out across the sound. Far below, the mail boat checks, puts her helm hard
      over, and slides past the reef with a long, grateful blast of her horn.
    points: 30
    ends: win
