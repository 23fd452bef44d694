title: High Water at Nether Sallow
id: 61da82cc-496c-4a74-885d-a5b70da1aec6
about: A story of the Fens in March 1947, as the village tells it. Type "help" for how to play.
cover: cover.svg
intro: |-
  You missed one meeting of the parish council, and you have been Flood Warden ever since. For six years it has meant an armband.

  Tonight it means that the snow of four counties has melted, and is going past Nether Sallow some feet higher than the bedrooms. The men are holding the bank, and will go on holding it until they are rung off it or drowned. You are to **make the punt ready, ring the flood bell, and get every soul up to the church.** It is all in your orders.

  There is no need to run. We have told this story a good many times, and the river always waits for you.
start: green
points: 100

vars:
  # Making ready
  pressed: false # Button B has paid out
  unwedged: false # Eli's penny is out of the beam
  tapped: false # the barrel has been drained
  bunged: false
  shifted: false # the pig has left the tower stair
  home: false # and has been brought home
  penned: false # and is following nobody
  roped: false
  paid: 0
  lorry: 0 # what was asked of the Board: 1 blankets, 2 a pump, 3 the Chairman
  relieved: false
  # The flood
  flood: false
  warned: false
  roused: false
  landed: false
  code: 0
  unlocked: false
  drained: false
  # Kindnesses, for the epilogue
  warmed: false
  returned: false
  ferried: false

verbs:
  take: [cop, cop hold of]
  examine: [squint at, peer at]
  go: [pole, punt, quant]
  ring: [toll]
  talk to: [mardle with]

kinds:
  outdoors:
    scenery:
      sky/clouds/cloud/weather: "{if flood: It has cleared, now that the harm is done, and there is a moon.|Three parts of our scenery, and tonight the colour of a slate bath.}"
      wind/gale: South-westerly. It has met nothing to speak of since Bedford.
      moon: "{if flood: One up, one down, and the lower one shivering.|Not up yet.}"
      village/sallow/nether sallow/houses/roofs: Nineteen houses. There is no Upper Sallow; there was nowhere to put it.
      church/tower/guthlac: St Guthlac's, north of the Green, on the only hill we have.
      ground/mud/fen: "{if flood: It is down there somewhere.|The best soil in England, and only borrowed.}"
  # The rooms that go under.
  low:
    scenery:
      water/flood/floodwater: "{if flood: Brown, bitterly cold, and going through everybody's things.|It is all in the river for the present, and the river is up there.}"
      river/sallow eau: "{if flood: You are on it. So is most of the parish.|It runs south of the village and well above it. Visitors remark on that.}"
      green: "{if flood: The part of the flood that has the kiosk in it.|The middle of the village, where the kiosk is.}"
  penny:
    name: penny
    aliases: [coin, copper, money, pence]
  villager:
    topics:
      me/myself/warden/armband: "'It was a show of hands. You weren't there to show yours.'"
      vicar/parson: "'Bournemouth. For his chest.'"
      church/guthlac: "'That's never had water in it. Not above the font.'"
      weather/wind/rain/snow: "'Seven weeks of snow, and all gone in two days. That had to go somewhere.'"

rooms:
  green:
    name: "{if flood: What Was }The Green"
    kind: [low, outdoors]
    picture: green.svg
    description:
      - if: flood
        text: >-
          The Green is a lake with a moon in it. The telephone kiosk stands up to its waist, still lit,
          and a hen goes by on a door. The churchyard rises to the north. You can pole west into the Eel's
          Foot, east along the drove, or south to the staithe.
      - >-
        Half an acre of wet grass, with a telephone kiosk on it that we are still rather proud of. The
        church stands to the north and the Eel's Foot, licensed, to the west. The drove runs east. South
        is the staithe, and beyond that, where other villages keep the horizon, the bank.
    brief: "{if not flood: Wet grass, and the kiosk. The church is north, the Eel's Foot west, the drove east and the staithe south.}"
    exits:
      north: { to: churchyard, aliases: [up, churchyard] }
      west: { to: pub, aliases: [pub, inn] }
      east: drove
      south: staithe
    scenery:
      grass/lake: "{if flood: A long way the best it has ever looked.|It squeaks underfoot. Worms are leaving.}"
      door: "{if flood: Feary's back one, under new management.|The kiosk's. It has a spring like a gin trap.}"
      buttons: A is for being heard, and B for getting money back. You could press either.
      hen/chicken: "{if flood: One of Feary's, on one of Feary's. She has the air of having booked.|The hens all went up to roost at noon. Hens know.}"
      eel's foot/foot/pub/inn: Our public house, to the west. It leans, but so do the customers.
      drove: It goes east, without the least deviation.
      staithe: South of here. It is where the parish punt is kept, in the sense that it has not been thrown away.
      bank/horizon: "{if flood: There is a piece missing.|Twenty feet of clay, with little figures along the top.}"
      churchyard: North, and up.

  pub:
    name: "The Eel's Foot{if flood: , Afloat}"
    kind: low
    description:
      - if: flood
        text: >-
          You come in lying flat, as many have gone out. The bar is awash, the barrel and the stool are
          nudging each other in a corner, and the great beam is just over your nose. The Green is east.
      - >-
        One room, brown. A barrel sits on the end of the bar with a chalked notice, and a tall stool stands
        under the great beam{if not unwedged: , where something is wedged in a crack}. The Green is back to the east.
    exits:
      east: { to: green, aliases: [out] }
    scenery:
      bar/counter: Elm, and worn into a scallop for each regular.
      beam/great beam/crack/ceiling: >-
        Bog oak. A man going out to the bank wedges a penny in it, for a pint when he gets back.
        {if unwedged: The crack is empty now.|There is one **black penny** up there that was never drunk. It is a good way over your head.}
      ale/beer/harvest ale: "{if tapped: The smell will be with us for some time.|It is in the barrel, ticking.}"
      till/glasses: Gone up to the church, on a handcart.
      notice/chalk/chalked notice: "'TURNED. NOT FIT FOR CHRISTIANS.'"
      floor/corner/room: "{if flood: Getting the rinse of its life.|Brick, scrubbed daily, and nothing is to be spilt on it.}"

  churchyard:
    name: "{if flood: St Guthlac's Island|The Churchyard}"
    kind: outdoors
    description: >-
      Eleven feet above the sea, and known as the Mount. We have always given the dry ground to the dead,
      who lie under their headstones looking pleased about it. The church door is north.
      The path goes south, {if flood: into the water|to the Green}.
    brief: "Headstones, and the only dry ground for miles. {if flood: The church is north. To the south the path goes down into the water and does not come up.|The church is north, and the Green south.}"
    exits:
      north: { to: church, aliases: [in, church] }
      south: { to: green, aliases: [down] }
    scenery:
      headstones/headstone/stones/stone/graves/grave/dead/eli: >-
        Fearys and Gotobeds, mostly. The newest-looking is only the most often scrubbed: *ELI THURLOW,
        Sluice Keeper, who went out to the Dutchman's Door, 7th January 1928. While the nearer waters roll.*
      path/mount/hill/ground: "{if flood: The top half is still in use.|Cinders. There are trotter marks on it, going in.}"
      marks/trotter marks/tracks: Those of a large pig who knew where he was going.
      door/church door/porch: Propped open. It has not shut since the Jubilee.
      water/flood/river/sea: "{if flood: It has stopped at the third Gotobed from the gate.|None up here. That is the point of the place.}"
      green/gate: Down to the south.

  church:
    name: "St Guthlac's{if flood: , Full for Once}"
    description: >-
      {if flood: The whole village is steaming gently in the pews, with its clocks and its bedding.|Built for
      six hundred, in a fit of optimism about wool. The pews are empty.} Wooden angels look down from the
      roof upon a harmonium, with a hymn book chained to it. A stair goes up the tower, and the door is south.
      {if flood and not landed: The harmonium is being played, or at any rate *operated*.}
    brief: "{if not flood: Angels, empty pews and the harmonium. The hymn book is on its chain, and the stair goes up the tower.}"
    exits:
      south: { to: churchyard, aliases: [out] }
      up: { to: tower, aliases: [stair, stairs, climb stair, climb stairs, climb tower] }
    scenery:
      pews/pew: "{if flood: Everybody has gone to their usual one.|Box pews, built high against draughts and doctrine.}"
      angels/angel/roof: Twelve of them. Cromwell's men shot at them, and being from Huntingdon, missed.
      stair/stairs/tower: "{if shifted: Forty-one steps, no two alike.|You can see the second step. The pig has the first.}"
      village/villagers/people/everybody/crowd/men: "{if landed: Sixty-one, counting you. You can **call the roll** when you like.|{if flood: You count sixty, and count again. Mrs Thurlow is not here.|Not here yet. They are waiting to be rung for.}}"
      clocks/bedding: "{if flood: Everybody saved the clock. Nobody can say why.|Nobody has brought anything yet.}"
      door/church door: Open, to the south.
      wool: The price fell in 1480, and we are waiting for it to pick up.
      font: Norman, and the one thing in the parish that is short of water.

  tower:
    name: The Bell Tower
    picture: tower.svg
    description: >-
      The flood bell hangs overhead, {if roped: with its rope back where it belongs|with no rope on it whatever, only a note}.
      The church clock keeps its works up here, and a long pendulum goes to and fro. Through the louvres you can see
      {if flood: a sheet of moonlit water, with our chimneys standing in it, and one lit window away to the east|the
      river, lying along the top of its bank like tea in an overfilled cup}. The stair goes down.
    exits:
      down: { to: church, aliases: [stair, stairs, out] }
    scenery:
      note: "'Borrowed, Monday. A. Thurlow.' It does not say which Monday, and the paper has gone yellow."
      clock/works/church clock: Made in 1790, and regulated by putting small change on the pendulum.
      louvres/louvre/view/river/bank/water/chimneys/village: "{if flood: It is very beautiful. We have never forgiven it for that.|From here you can see that the river is higher than the village. It is better not to come up often.}"
      window/lit window/light: "{if flood: Mrs Thurlow's, off the drove. She always leaves a lamp in it.|There are only the louvres.}"
      stair/stairs: Forty-one going down, too.

  drove:
    name: "{if flood: Over }Dutchman's Drove"
    kind: [low, outdoors]
    description: >-
      {if flood: Only the heads of the willows show where the road was.|A dead straight road between
      willows, laid down by a Dutchman with a ruler and no feelings.} It runs from the Green, west, to the
      old sluice, east. Mrs Thurlow's cottage is north, with a lamp in the upstairs window.
      {if flood: From the south, where the bank was, comes a noise like a goods train that never gets by.|A track climbs south to the bank.}
    brief: "{if not flood: Willows, in two straight lines. The Green is west, Mrs Thurlow's north, the sluice east and the bank south.}"
    exits:
      west: green
      north: { to: cottage, aliases: [cottage] }
      east: sluice
      south: { to: bank, if: not flood }
    scenery:
      willows/willow/trees/heads: Pollards. They look like a row of people who have been told something.
      dutchman/ruler: He drained us in 1652, and was never paid. There is thought to be a connection.
      road/drove/track: "{if flood: About five feet down.|Two ruts and a puddle, repeated for a mile.}"
      cottage: Tarred brick, to the north, and sinking at one end.
      lamp/window: She has lit it every night since 1928. We don't remark on it.
      sluice/old sluice: The Dutchman's Door, at the east end of the drove.
      bank/noise/breach: "{if flood: That is the breach. Keep away from it.|Up the track, to the south.}"

  cottage:
    name: "{if flood: Under Mrs Thurlow's Window|Mrs Thurlow's Yard}"
    kind: [low, outdoors]
    description:
      - if: flood
        text: >-
          The water is up to the top of the cottage door, which brings you nearly level with the bedroom
          window and its lamp. The sty has gone under, all but the roof{if pig in cottage and ale in cottage: , where the pig is standing
          guard over his pail}. The drove is south.
      - >-
        A brick yard, swept to within an inch of its life, between the cottage and
        {if home: an occupied|an empty} sty. A lamp burns in the bedroom window.
        {if not home: Three sheets are cracking in the wind, on a washing line with a red, white and blue woolly grip.}
        The drove is south.
    exits:
      south: { to: drove, aliases: [out] }
    scenery:
      cottage/house/door/cottage door: Nobody has been asked in since the funeral.
      yard/bricks/brick: "{if flood: She will have something to say about the state of it.|You feel that you ought to have wiped your feet.}"
      sty/pigsty/roof: "{if flood: Corrugated iron, and a foot clear of the water.|{if home: The latch has been tied up with a stocking.|The latch has been lifted from the inside.}}"
      latch/stocking: It would not hold him if he had anywhere better to be.
      lamp: A brass one, trimmed and filled. It has never been let go out.
      window/bedroom window/bedroom/sill: It faces east, up the drove, the way a man would come home from the sluice.
      sheets/sheet/washing: "{if home: Taken in, and very likely ironed.|It is her day for sheets. The river has been told.}"
      drove: South.

  staithe:
    name: "The {if flood: Drowned }Staithe"
    kind: [low, outdoors]
    description: >-
      {if flood: Nothing is left of the old wharf but the top of its crane. The water is moving here, and all
      the noise is from the east, where the bank was. The Green is north.|The old wharf, from the days when barges
      came. There is a crane that has rusted pointing at Ely, and a pair of trestles. The Green is north, and steps
      go up east to the bank.}
    exits:
      north: green
      east: { to: bank, if: not flood, aliases: [up, steps, climb steps] }
    scenery:
      wharf/staithe/barges: Sedge and turf went out from here, and coal and Methodism came in.
      crane: It last lifted anything in 1911, and is thought to be resting.
      ely/cathedral: Nine miles off, and on a clear day we can see it not thinking about us.
      trestles/trestle: "{if flood: On their way to the Wash.|They keep the punt out of the wet.}"
      steps/bank/noise/breach: "{if flood: That way is the breach. Keep away from it.|Water is running down the steps, in a thin, thoughtful way.}"

  bank:
    name: On the Bank
    kind: outdoors
    description: >-
      On one side, a long way down, the village. On the other, level with your bootlaces, the river, going by
      with whole trees in it. Twenty men are passing sandbags along by the light of one lantern, and the
      gauge stands out in the current, taking it all down. The whole bank trembles, like a horse. A track goes
      north to the drove, and steps west to the staithe.
    brief: "The men are still passing sandbags, and the river is still passing the men. The drove is north and the staithe west."
    exits:
      north: { to: drove, aliases: [track] }
      west: { to: staithe, aliases: [down, steps] }
    scenery:
      river/water/current/flood: It makes hardly any noise. That is what nobody tells you.
      trees/tree: Bedfordshire's.
      men/man/gang: "They have been here since Friday. {if warmed: The rum has got as far as their knees.|They have had nothing hot since noon.}"
      sandbags/sandbag/bags/bag/sacks: Beet sacks full of clay. They are all that is keeping the river in, and they need putting back every minute.
      lantern: A hurricane lamp, getting its chance at last.
      gauge: It is marked up to eighteen feet. You have to take that on trust.
      bank/clay: It will stand as long as the men do, and about a minute more.
      track/steps/drove/staithe: The track is north and the steps are west. Both are downhill, which is the whole trouble.
      bootlaces/boots/laces: Wet.

  sluice:
    name: The Dutchman's Door
    kind: [low, outdoors]
    picture: sluice.svg
    description: >-
      The drove ends at a dyke, and in the dyke is a black oak gate with an iron wheel on top{if not unlocked: , chained
      and padlocked}. A plate is bolted to the frame. On the far side, lower even than we are, lie a thousand
      acres of the Chairman's winter wheat{if flood: , *perfectly dry*}. The way back is west.
    exits:
      west: drove
    scenery:
      plate/sign: "'In time of Flood this Door being raised shall draw the Water from the Town into the Wash. 1652.' Underneath, in newer paint: 'NOT TO BE RAISED. By Order.'"
      wheat/acres/wash/field/fields/winter wheat: It was dug to take our floods. Then somebody noticed what good land it was, if it didn't.
      chairman: Of the Catchment Board. He lives on a hill, in another county.
      dyke/dike/wall: "{if flood: It is keeping the water in the village very efficiently.|It stands between the village and the only place that is lower.}"
      drove: West, and no two ways about it.

  # Both wins share one epilogue.
  afterwards:
    name: Afterwards
    ends: win
    ending: All Present
    description: &epilogue |-
      {if drained: The water was out of the village by Tuesday, and left a line on the wallpaper that we show to visitors. The Chairman lost a thousand acres of wheat and had you summonsed. The magistrate, whose mother was a Feary, fined you threepence.|The water stayed five weeks. Seven houses had to come down, and the families went to council houses at Ely, with bathrooms, and come back on Sundays to stand about. The Chairman's wheat took a prize. But it was sixty-one names and sixty-one answers, and there are parishes that would give a good deal to say the same.}

      {if lorry = 1: The Board's lorry came with two hundred blankets, and every bed in Sallow says CATCHMENT BOARD to this day.}{if lorry = 2: The Board's lorry came with a pump, which pumped the water from one side of the Green to the other until June. We grew fond of it.}{if lorry = 3: The Board's lorry came with the Chairman in it, in evening shoes. He was handed a bucket. The new bank was begun that summer, and is a yard higher than he said could be afforded.} Mr Lacey's readings were published, and he lodges at the Eel's Foot now, and is thought to have an understanding. {if warmed: Noah Feary tells people that the bank was held for the last hour by rum, and that you brought it.|Noah Feary had a cough until harvest, and mentions that there was said to have been a bottle.}

      {if ferried: The Archdeacon spent the flood in the vestry, and it was felt afterwards that one could not very well eat him. He lived to be fourteen.|The Archdeacon left on the roof of his sty, and was found nine miles off in a Baptist chapel. He was fetched back, but nobody has ever felt the same about his principles.}

      {if returned: At Easter Mrs Thurlow walked into the Eel's Foot for the first time in her life, put a black penny on the bar, and had Eli's pint. It was one and twopence by then. Nobody said so.|Mrs Thurlow plays every Sunday, a little slower than we sing.} {if drained: She does not light the lamp now. She says the job's done, and there is no sense in wasting oil.|The lamp is back in her window, facing up the drove.}

      You missed the next meeting of the parish council, having a cold. You are now also Treasurer.
  afterwards-dry:
    name: Afterwards
    ends: win
    ending: The Dutchman's Door
    description: *epilogue

objects:
  orders:
    name: card of orders
    aliases: [standing orders, order, instructions, list]
    article: your
    carried: true
    text: |-
      **THE FLOOD WARDEN SHALL**
      1. Inform the Catchment Board, by telephone.{if lorry > 0:  *Done.*}
      2. See that the parish punt has a bung{if bunged:  (*done*)} and a pole{if relieved:  (*done*)}.
      3. Ring the flood bell.{if flood:  *Done.*}
      4. Get all sixty-one parishioners to the church.{if landed:  *Done.*}
      5. Call the roll.
  armband:
    name: armband
    aliases: [band, arm band]
    article: the
    carried: true
    wearable: true
    worn: true
    description: It says F.W. It used to say A.R.P., and in a good light still does.

  # The Green
  kiosk:
    name: kiosk
    aliases: [telephone kiosk, telephone box, phone box, call box, booth]
    in: green
    fixed: true
    listed: false
    description: "{if flood: Lit up like an aquarium.|Red, with a stiff door. Inside are the telephone, a slot for pennies, and Buttons A and B.}"
  phone:
    name: telephone
    aliases: [phone, receiver]
    part-of: kiosk
    description: "{if flood: Under water, and no harder to hear on than before.|A call to the Board is **three pennies** in the slot. Button A is for being heard, and Button B for getting your money back, which people in a hurry forget to do.}"
  slot:
    name: slot
    aliases: [coin slot, coin box]
    part-of: kiosk
    description: "It takes pennies, three to a call. It has had {if paid = 0: none|{paid}} from you."
  button-a:
    { name: Button A, article: none, part-of: kiosk, description: For when somebody answers. }
  button-b:
    name: Button B
    article: none
    part-of: kiosk
    description: It returns unspent money. No child in Sallow has ever passed without pressing it, but the children have been kept in since Friday.
  penny1:
    kind: penny
    name: bright penny
    in: nowhere
    description: This year's, with the King looking as if he has heard the forecast.

  # The Eel's Foot
  penny2:
    kind: penny
    name: black penny
    aliases: [eli's penny, something]
    in: pub
    listed: false
    description: "{if unwedged: Black with nineteen years of smoke, and scratched *E.T.* Somebody might like to have it, when the Post Office has done with it.|It is wedged in the beam, a good way over your head.}"
  stool:
    name: tall stool
    in: pub
    fixed: true
    listed: false
    surface: true
    enterable: true
    description: It has held up heavier people than you, and in worse condition.
  barrel:
    name: barrel
    aliases: [cask, keg]
    in: pub
    fixed: true
    listed: false
    description: "{if tapped: Empty, and the room is the better for it.|The last two gallons of the harvest ale, which has turned. It is stopped with a fine big cork **bung**.}"
  bung:
    name: cork bung
    aliases: [stopper, plug]
    part-of: barrel
    description: "{if bunged: It might have been made for the punt. Very likely it was.|As thick as your wrist. It would stop a hole in anything.}"
  bottle:
    name: stone bottle
    aliases: [tea, rum, flask]
    in: pub
    appearance: A stone bottle is keeping hot on the bar, with a label round its neck.
    description: "Tea and rum, the tea being there for respectability. The label says 'FOR THE BANK. Whoever is going.'"
  label: { name: label, part-of: bottle, text: "'FOR THE BANK. Whoever is going.'" }

  # The church
  harmonium:
    name: harmonium
    aliases: [organ, instrument]
    in: church
    fixed: true
    listed: false
    description: >-
      A placard on it says 'NOBODY is to touch this but ME. A. Thurlow.' {if landed: It is in the proper hands
      again, and sounds relieved.|{if flood: Mrs Gotobed has hung her hat on the placard. You wonder whether anybody has
      told Mrs Thurlow.|In forty years nobody has.}}
  placard:
    {
      name: placard,
      part-of: harmonium,
      text: "'NOBODY is to touch this but ME. A. Thurlow.' The ME has gone through the paper.",
    }
  hymnal:
    name: hymn book
    aliases: [hymnal, hymnbook, hymns, hymn, index, chain]
    in: church
    fixed: true
    listed: false
    text: >-
      *Ancient and Modern*, and more the one than the other. Three places have been thumbed soft: **165**, 'O God,
      our help in ages past'; **193**, 'Jesu, lover of my soul, let me to thy bosom fly, while the nearer
      waters roll'; and **370**, 'For those in peril on the sea'.
  bell:
    name: flood bell
    aliases: [old martha, martha]
    in: tower
    fixed: true
    listed: false
    description: "Old Martha, seven hundredweight. Round her lip it says *WHEN I DOE CALL, COME ONE COME ALL*. {if not roped: You could just reach to tie a rope on, if you had one.}"
  pendulum:
    name: pendulum
    aliases: [bob]
    in: tower
    fixed: true
    listed: false
    surface: true
    description: The sexton keeps the clock right by putting small change on the bob.
  penny3:
    kind: penny
    name: thin penny
    in: pendulum
    description: Victoria, worn down to a rumour. She is worth two seconds a day to the church clock.

  # Mrs Thurlow's
  rope:
    name: bell rope
    aliases: [washing line, line, clothes line, grip, woolly grip, sally]
    in: cottage
    listed: false
    description: "Best hemp, with a red, white and blue woolly grip. {if home: It smells of clean sheets.|There is only one kind of rope that has a grip like that, and it belongs on a bell.}"
  pail:
    name: pail
    aliases: [bucket]
    in: cottage
    appearance: The pig's pail stands by the sty.
    description: Two gallons, galvanised, and licked to a high finish. It is empty.
  ale:
    name: pail of sour ale
    aliases: [bucket, beer]
    in: nowhere
    description: It smells like a wet dog that has been at the vinegar. To a pig it would be a voice calling.

  # The staithe
  punt:
    name: parish punt
    aliases: [boat]
    article: the
    in: staithe
    vehicle: true
    description: >-
      Eighteen feet, tarred, and licensed for six persons or one bullock. {if bunged: The bung is in.|There is a
      round **hole** in the bottom where the bung should be.} {if not relieved: Its **pole** went for a flagstaff on VE Day and never
      came back; you will need something else about twelve feet long.}
  hole:
    name: hole
    aliases: [bunghole, bottom, leak]
    part-of: punt
    description: "{if bunged: Stopped.|As wide as your wrist. Somebody has had the bung, probably for a barrel.}"
  staff:
    name: levelling staff
    aliases: [pole, rod, stick]
    in: lacey
    description: Twelve feet of mahogany, marked in hundredths and shod with brass. It is the best punt pole you ever saw.

  # The sluice
  gate:
    name: oak gate
    aliases: [door, dutchman's door, sluice, frame]
    in: sluice
    fixed: true
    listed: false
    description: Three hundred years old, and raised by the wheel. Somebody has been coming out here and greasing it, somebody with small boots.
  wheel:
    name: iron wheel
    aliases: [handle, winch]
    part-of: gate
    description: "{if unlocked: Free, and ready to turn.|A chain goes through the spokes, and a padlock through the chain.}"
  padlock:
    name: padlock
    aliases: [lock, chain, dials, dial, combination]
    part-of: gate
    description: "{if unlocked: Hanging open at 193.|Brass, with three numbered dials, and stamped *E. THURLOW*. You could **set the padlock to** a number, if you knew which.}"

people:
  gotobed:
    name: Mrs Gotobed
    aliases: [landlady, ivy, woman, hat]
    article: none
    pronoun: she
    kind: villager
    in: pub
    description: "The landlady: a wide, calm woman, who has had her hat on since Friday so as to be ready. {if flood and not landed: She is playing the harmonium with two fingers and both feet.}"
    greeting:
      - { if: landed, text: "'I was only keeping it warm,' she says." }
      - {
          if: flood,
          text: "'I've always wanted a go on this harmonium,' she shouts. 'You won't tell Mrs Thurlow, will you? She'd *swim* here.'",
        }
      - "'Evening, Warden. If it's pennies you want, the till's gone up the church with the good glasses. {if not tapped: Don't lean on that barrel.} {if bottle in pub: And there's a bottle there wants taking to the bank.}'"
    mentioned: [flood, pennies, Mrs Thurlow]
    topics:
      flood/river/water/bank: "'I've carried that piano upstairs in 'twenty-eight, 'thirty-six and 'thirty-seven. This year I've sold it.'"
      pennies/penny/money/change/till/telephone/phone: "{if unwedged: 'You've had the only one I've got. Button B's always worth a try, and so's the church clock.'|'There's only Eli's, up in the beam, and he'd not grudge it tonight. Use the stool. And did you try Button B? The doctor never does.'}"
      Eli/beam: "'Put his penny up and went out to raise the Dutchman's Door, in 'twenty-eight. They found his cap. That's hers by rights, that penny, only she'd never come in for it.'"
      barrel/ale/beer/bung/pail: "{if tapped: 'I'm glad to see the back of it.'|'You can have the bung and welcome, but what's behind it isn't going on my floor. Fetch a pail. Mrs Thurlow's got one, for the pig.'}"
      pig/archdeacon: "'He's barred.'"
      bottle/rum/tea: "'That's for Noah Feary and the men. That's mostly tea, at the top.'"
      Mrs Thurlow/thurlow/ada: "'You'll never shift her by asking. There's only two things she cares about, and that's the pig and the harmonium.'"
      harmonium/organ/music: "{if flood: 'It's all in the feet, I find.'|'I could play that, if I was let. Forty years she's sat on it like a broody hen.'}"
      the Dutchman's Door/door/sluice/padlock/number/combination: "'That's still got Eli's padlock on. Ada Thurlow would know the number, if anybody.'"
      Mr Lacey/lacey/surveyor/staff/pole: "'Nice young man. Very thorough. I've aired a bed for him, just in case.'"
      Noah/feary/men: "'Stands where he's put till he's rung for. His father was the same, at weddings.'"
      bell/rope: "{if home: 'You got it off her? You want to stand for Parliament.'|'Have a look at Ada Thurlow's washing. I say no more.'}"
      punt/boat: "'I don't know *how* its bung came to be in my barrel.'"
      the Board/board/chairman: "'They sent us a calendar once.'"
      stool: "'Stand on it if you like. It's used to worse.'"
    reply: "{one of: 'I hear everything in here, and I've not heard that.'|'You'd want to ask somebody with more time, my duck.'}"

  thurlow:
    name: Mrs Thurlow
    aliases: [ada, widow, old woman, woman]
    article: none
    pronoun: she
    kind: villager
    in: cottage
    follows: [roused, not landed]
    description: >-
      Seventy-eight, and about the size of a twelve-year-old. {if landed: She is playing with her eyes shut.|{if roused: She sits
      in the bow with her hat on, like a figurehead with a grievance.|{if flood: She is at the bedroom window with her arms folded, not
      being rescued.|She has buried a husband and seen off five vicars, and is looking at your armband.}}}
    greeting:
      - {
          if: landed,
          text: "'If you've nothing to do,' she says, not missing a note, 'there's the Dutchman's Door wants raising.'",
        }
      - { if: roused, text: "'Don't talk. Push.'" }
      - {
          if: flood,
          text: "'I'm not coming, so you can save your breath. I've my lamp and my pig, and there's nothing at that church that can't get along without me.'",
        }
      - {
          if: home,
          text: "'You've got your rope. Ring all you like; I shan't be coming. There's nobody wants the harmonium on a weeknight.'",
        }
      - "'If you've come about the rope, I'm using it. If you've come about the flood, I've seen one. If you want to be useful, my pig's out.'"
    mentioned: [pig, rope]
    topics:
      pig/archdeacon: "{if ferried: 'He travelled very well.'|{if flood: 'He'll go where that pail goes, and nowhere else.'|{if home: 'He's sleeping it off.'|'He's gone up the church. He always knows. Take his pail, but he won't follow it empty. I'm sorry to say he has a weakness for drink.'}}}"
      rope/line/washing/sheets/bell: "{if home: 'I shall want it back Monday.'|'You bring my pig home, and I'll see about your rope.'}"
      pail/bucket/drink/ale/beer: "'Ivy Gotobed's generally got something that's only fit for a pig.'"
      flood/river/water/bank/leaving/rescue: "'It's been in before. It knows its way out.'"
      church/guthlac: "'I go when there's a call for the harmonium.'"
      harmonium/organ/music/playing/gotobed/ivy/landlady: "{if roused: 'We shall say no more about it.' She is clearly going to.|'Ivy Gotobed has had her eye on that instrument since 1919. The day she lays a finger on it, I shall know what to do.'}"
      Eli/husband/lamp/window: "'He went to raise the Dutchman's Door, and he never got there. It's only a drop of oil.' She looks at you until you look at something else."
      the Dutchman's Door/door/sluice/gate/wheel: "'That would draw a flood off this village in two days, if it was raised. I keep it greased. That's still got Eli's padlock on.'"
      padlock/lock/number/combination/code: "'He set it to our hymn. I couldn't tell you the number, I've never needed the book.'"
      hymn/book/song: "'The one about the nearer waters. It's on his stone. He thought that was a joke, for a wedding.'"
      penny/pennies/money: "{if returned: 'It's quite safe.'|'I don't keep money in the house. There's one of Eli's at the Eel's Foot, that I've never liked to ask for.'}"
      the Board/board/chairman/wheat: "'I knew him when he ate worms.'"
      Mr Lacey/lacey/surveyor: "'He wants feeding.'"
      Noah/feary/men: "'Flat. All the Fearys sing flat.'"
      punt/boat: "'I was courted in that. It leaked then.'"
    reply: "{one of: 'I dare say.'|'That's as may be.'|She lets that go by, like a bus to somewhere else.}"

  noah:
    name: Noah Feary
    aliases: [foreman, ganger, mr feary]
    article: none
    pronoun: he
    kind: villager
    in: bank
    description: Clay to the eyebrows. He has been ganger on this bank for thirty years, and has heard the joke about his name.
    greeting:
      - {
          if: flood,
          text: "'All twenty off,' he says. 'I counted 'em twice.' He is holding a cup of tea, and it is rattling.",
        }
      - "'We can hold her till you ring the bell, Warden, and when we leave go, over she come. So you have that punt ready first. {if not warmed: I did hear there was to be a bottle.}'"
    mentioned: [river]
    topics:
      river/flood/water/bank/sandbags/breach: "{if flood: 'Keep that punt away from the breach. That'd swallow a barn.'|'She's not angry. She just want her fen back. Time was, we'd have let her out by the Dutchman's Door.'}"
      bell/rope: "{if flood: 'Never heard her sound better.'|'Ada Thurlow had the rope. I'd go and ask for it myself, only I'd sooner be here.'}"
      punt/boat/bung/pole/staff: "{if bunged and relieved: 'Keep your weight low and your mouth shut.'|'Bung's at the Eel's Foot, if you ask me. And that Lacey has been walking about with the best pole in the county, and *measuring* with it.'}"
      bottle/rum/tea: "{if warmed: 'That went down like a choir.'|'At the Eel's Foot, I heard. I only mention it.'}"
      the Dutchman's Door/door/sluice/padlock/number/combination: "'East end of the drove. Once the water's in, that'd let it out again, on to the Chairman's wheat. Ask Ada about the padlock.'"
      the Chairman/chairman/board/wheat/telephone: "'The Board know all about water. They've a jug of it on the table.'"
      Mr Lacey/lacey/surveyor: "'Wouldn't stop for anybody but the Board. I like him. He's as daft as we are.'"
      Eli/thurlow/ada: "'I was to have gone with him, that night. I'd a cold.' He looks at his hands for a bit."
      pennies/penny/money: "'In these trousers? Try the church clock. That run on 'em.'"
      pig/archdeacon: "'Went up the church Thursday. That's when I sent for more sacks.'"
      ark/joke/name: "'No,' he says."
    reply: "{one of: 'Ah,' he says, which covers it.|'Ask me when that's dry.'}"

  lacey:
    name: Mr Lacey
    aliases: [surveyor, young man, notebook]
    article: none
    pronoun: he
    in: drove
    route:
      {
        rooms: [drove, bank, staithe, green],
        every: 3,
        if: [not relieved, lorry = 0 or not near lacey],
      }
    description: >-
      The Catchment Board's assistant surveyor, twenty-three and wet through, with a notebook. {if relieved: He keeps
      setting off and remembering that he needn't.|He goes round by the drove, the bank, the staithe and the Green, taking levels, and has done since Friday.}
    greeting:
      - {
          if: relieved,
          text: "'It's very odd, sitting down,' he says. 'I've been thinking about that sluice. The levels are perfectly good, you know.'",
        }
      - "'Can't stop, I'm afraid. The Board said to go on taking levels until further notice, and I rather think they've forgotten me.'"
    mentioned: [staff]
    topics:
      staff/pole/punt/boat: "{if relieved: 'Do keep the brass end down.'|'Lend it? I'd love to, but I can't take levels without it. If the Board were to stand me down, now. Could you telephone them?'}"
      the Board/board/notice/orders/telephone/phone/ely: "{if relieved: 'Did they really say *Tracey*?'|'It's threepence from the kiosk. I'd ring them myself, but it isn't one of my stops.'}"
      levels/level/flood/river/water/bank: "'It's the highest ever recorded. I keep being thrilled, and then remembering that you live here.'"
      pennies/penny/threepence/money: "'I've only a postal order. I did notice a penny on the church pendulum. Most irregular, and accurate to the second.'"
      sluice/door/dutchman's door/chairman/wheat: "'It would work beautifully. I wrote a memorandum. That's when I was given outdoor duties.'"
      padlock/number/combination: "'The Board never knew it. The last keeper's widow might.'"
      gotobed/ivy/landlady: He goes pink. It is the first colour he has had all day.
      pig/archdeacon: "'I used him as a bench mark yesterday. He was very steady.'"
      thurlow/ada: "'She told me I was standing in her light. I was in the next field.'"
    reply: "'I'm afraid that would be another department.'"

  pig:
    name: Archdeacon
    aliases: [pig, hog, boar, swine]
    article: the
    pronoun: he
    in: church
    follows: [not penned, carrying ale or ale in punt, carrying ale or flood]
    roams: [outdoors, pub, church]
    description: >-
      Mrs Thurlow's pig: thirty stone, black, and named for a likeness. {if not shifted: He is lying across the foot of the tower
      stair, and will not be moved by argument. He might by refreshment.|{if flood and at cottage: He is keeping his feet dry, and his eye on the pail.|He
      has the look of one who has been proved right.}}
    greeting: He opens one eye, finds nothing in your case to warrant the other, and shuts it.
    reply: The Archdeacon does not give opinions.

rules:
  # Help
  - command: [help, how to play]
    free: true
    say: |-
      Tell us what you do, in a few plain words, and we will tell you what came of it.

      Get about with **north**, **south**, **east**, **west**, **up** and **down**, or **go to** a place you have been. **Look** round, **examine** whatever we mention, and **take**, **give** or **put** things; **inventory** says what you have. **Talk to** people and **ask** them **about** things. **Topics** says what is worth asking, and once you are talking, the topic alone will do.

      **Read the orders** to see what is left. **Hint** gives a nudge, and harder ones if you repeat it. There is no clock, and nothing can be spoilt for good without fair warning; **undo** takes back a move. For saving and the like, type **:help**.
  - { command: [xyzzy, plugh], free: true, say: That will be Dutch. }

  # The ale and the bung
  - command:
      &tapping [
        take bung,
        pull bung,
        remove bung,
        open barrel,
        empty barrel,
        drain barrel,
        tap barrel,
        fill pail,
        fill pail from barrel,
        "fill pail with *",
        put pail under barrel,
        put pail under bung,
        use pail on barrel,
        pour barrel into pail,
        take ale from barrel,
      ]
    if: [at pub, not tapped, near pail]
    say: >-
      You hold the pail under the barrel and draw the bung. Two gallons of harvest ale come out, in lumps. 'Keep the
      cork,' says Mrs Gotobed, from behind her apron, 'and take *that* outside.'
    do: [set tapped, move pail to nowhere, move ale to player, move bung to player, score 5]
    name: drew the bung
  - command:
      [take bung, pull bung, remove bung, open barrel, empty barrel, drain barrel, tap barrel]
    if: [at pub, not tapped]
    free: true
    say: "'Not on my floor,' says Mrs Gotobed. 'You bring a pail to catch it, and you can have the bung and the ale both.'"
  - {
      command: [fill pail, fill pail with *],
      free: true,
      say: "There is no shortage of water, but the pig would not cross the road for it. He likes something with a head on.",
    }
  - {
      command: [drink ale, taste ale, drink barrel, drink from barrel],
      free: true,
      say: "It is not fit for Christians, and you were confirmed.",
    }
  - {
      command: [pour ale, empty ale, pour ale on *],
      free: true,
      say: "It would kill whatever it landed on, and there is one party who will want it.",
    }
  - command:
      [
        put bung in punt,
        put bung in hole,
        plug hole,
        plug punt,
        plug hole with bung,
        plug punt with bung,
        mend punt,
        mend hole,
        mend punt with bung,
        use bung on punt,
        use bung on hole,
        use bung,
        bung hole,
        bung punt,
      ]
    if: [near punt, carrying bung, not bunged]
    say: You thump the bung home with your heel. The parish has a navy.
    do: [set bunged, move bung to nowhere, score 5]
    name: stopped the punt
  - {
      command: [take bung, pull bung, remove bung],
      if: bunged,
      free: true,
      say: It is doing more good where it is.,
    }
  - {
      command: [plug hole, plug punt, mend punt, mend hole, "put * in hole"],
      if: [near punt, not bunged],
      free: true,
      say: "It wants a proper bung, such as you might find in a barrel.",
    }
  - {
      command: enter punt,
      if: not flood,
      free: true,
      say: "It is on trestles, and you would look a fool. The water will be along presently.",
    }
  - {
      command: [take punt, push punt, pull punt, launch punt],
      if: not flood,
      free: true,
      say: "There is no need to take it to the water. The arrangement tonight is the other way about.",
    }

  # The bottle
  - command: [give bottle to noah, give bottle to men, give men bottle]
    if: near noah
    say: >-
      {if flood: 'Better late,' says Noah, and it goes along the back pew.|Noah takes a pull, and it goes down the line with the
      sandbags and comes back a good deal lighter. Somebody at the far end begins to sing, flat.} 'You'll do,' he says. He has never said that to anyone.
    do: [set warmed, move bottle to nowhere, score 5]
    name: warmed the men
  - {
      command: [drink bottle, open bottle, taste bottle, drink from bottle],
      free: true,
      say: "There are twenty men with a better claim, and Noah Feary can tell a level by eye.",
    }

  # The pig and the rope
  - command: go up
    if: [at church, not shifted]
    free: true
    say: Mrs Thurlow's pig is lying across the foot of the stair, and fits it exactly. He will have to be given a reason to get up.
  - {
      command:
        [
          push pig,
          pull pig,
          take pig,
          move pig,
          wake pig,
          kick pig,
          attack pig,
          climb over pig,
          climb pig,
          ride pig,
          lead pig,
          "pig, *",
        ],
      if: near pig,
      say: "{one of: You might as well try it on the church.|He sighs, and becomes heavier.} He goes where his stomach takes him, and nowhere else.",
    }
  - {
      command: [scratch pig, stroke pig, pat pig, touch pig],
      say: "He accepts it as no more than is due to the cloth.",
    }
  - {
      command: [give pail to pig, show pail to pig],
      say: "He looks into the empty pail, and then at you. It is a look that could do with a drink.",
    }
  - {
      command: [give ale to pig, show ale to pig, feed pig, feed pig with ale],
      if: near ale,
      say: "You allow him one mouthful, on account. He will follow the rest wherever you carry it.",
    }
  - command: [take rope, untie rope, pull rope, cut rope, take sheets, take washing]
    if: [at cottage, not home]
    say: "'That's holding my sheets up,' says Mrs Thurlow. 'You bring my pig home, and I'll see about it.'"
  - {
      command: take ale,
      if: [home, not flood],
      free: true,
      say: "'Leave that be. He's had enough for one evening.'",
    }
  - command:
      [
        tie rope to bell,
        tie rope,
        put rope on bell,
        attach rope to bell,
        hang rope,
        hang rope on bell,
        use rope on bell,
        use rope,
        mend bell,
        tie bell,
      ]
    if: [at tower, carrying rope, not roped]
    say: You make it fast, with a knot of your own invention, and pick off a clothes peg.
    do: [set roped, move rope to tower, score 5]
    name: roped the bell
  - {
      command: [take rope, untie rope],
      if: roped,
      free: true,
      say: "It has only just got home. You could **pull** it.",
    }

  # The pennies and the telephone
  - command: [push button-b, push b]
    if: [at green, not flood, not pressed]
    say: There is a clank, and a bright penny drops into your hand. The doctor's, probably. He can afford it.
    do: [set pressed, move penny1 to player]
  - {
      command: [push button-b, push b],
      if: [at green, not flood],
      say: "Nothing more. {if paid > 0: What it has had from you it regards as a deposit.|It was worth a try; it always is.}",
    }
  - command: take penny2
    if: [not unwedged, not player in stool]
    free: true
    say: It is a good two feet beyond your fingers. You want something to stand on.
  - command: take penny2
    if: not unwedged
    say: >-
      From the top of the stool you work it out of the crack. 'That's Eli Thurlow's,' says Mrs Gotobed. 'Well, he'd
      not grudge it. But see she gets it, if you ever have it back.'
    do: [set unwedged, move penny2 to player]
  - {
      after: take penny3,
      once: true,
      say: The church clock begins to lose two seconds a day. It is still doing it.,
    }
  - {
      command: [search beam, search crack],
      if: [at pub, not unwedged],
      say: "There is a black penny wedged up there, a good way over your head.",
    }
  - {
      command: [stand on barrel, stand on bar, climb bar, climb barrel],
      if: [at pub, not flood],
      free: true,
      say: "'There's a *stool*,' says Mrs Gotobed.",
    }
  - {
      command: [take stool, push stool, pull stool],
      free: true,
      say: "It is just where it is wanted, under the beam.",
    }
  - command:
      [
        put penny in slot,
        put penny in phone,
        put penny in kiosk,
        insert penny,
        use penny,
        use penny on phone,
        pay penny,
      ]
    if: [at green, carrying penny, paid < 3]
    say: "{The penny} goes in. {in turn: That's one.|That's two.|That's three, and the line begins to hum. Now you can **telephone the Board**.}"
    do: [move penny to nowhere, add 1 to paid]
  - {
      command: [put penny2 in slot, put penny2 in phone],
      if: paid = 3,
      free: true,
      say: "It has tried that one, and did not care for it.",
    }
  - command:
      &calling [
        use phone,
        take phone,
        answer phone,
        push button-a,
        call * board,
        ring * board,
        inform * board,
        call ely,
        ring ely,
        call operator,
        call exchange,
        make call,
        telephone *,
        phone *,
        dial *,
        use kiosk,
        talk to phone,
      ]
    if: [at green, paid = 3, lorry = 0]
    say: >-
      {in turn: It rings for a long time in a warm room in Ely. You press Button A, and explain. 'Nether *what*?' says the Catchment
      Board. 'Good Lord, have we still got a man there? Tell him to knock off. Now then.|The Board is still there, eating a biscuit. 'As I was saying.}
      I have one lorry. What d'you want in it?'
    menu:
      - text: "'Blankets.'"
        say: "'Blankets. Very sound.'"
        do: [set lorry to 1, score 10]
      - text: "'A pump.'"
        say: "'Just the one river, is it? I'll see what we have.'"
        do: [set lorry to 2, score 10]
      - text: "'The Chairman. Let him come and look at it.'"
        say: "There is a pause. 'Do you know,' says the voice, 'I've been here eleven years, and I should like that very much.'"
        do: [set lorry to 3, score 10]
    name: informed the Board
  - command: *calling
    if: at green
    free: true
    say: "{if lorry > 0: The line is dead. You have had all the Board there is.|'Threepence, please, caller,' says the exchange, who is your cousin and makes no exceptions. You have put in {if paid = 0: nothing|{paid}} so far.}"
  - { command: *calling, free: true, say: The only telephone in Sallow is on the Green. }
  - {
      command: [enter kiosk, open kiosk, go in],
      if: at green,
      free: true,
      say: "{if flood: It is engaged.|You wedge the door with your foot. The telephone, the slot and Buttons A and B are all within reach.}",
    }
  - command: [give penny2 to thurlow, show penny2 to thurlow]
    if: lorry = 0
    say: She looks at it for some time without touching it. 'You'll need that for the telephone,' she says. 'He'd want it used. After, if there is an after.'
  - command: [give penny2 to thurlow, show penny2 to thurlow]
    say: >-
      She turns it over and finds the initials with her thumb. 'He always did leave things where I couldn't reach,' she
      says, and it goes into her apron, and her hand stays in there with it.
    do: [set returned, move penny2 to nowhere, score 5]
    name: returned Eli's penny

  # Mr Lacey's staff
  - command:
      [
        talk to lacey,
        take staff,
        borrow staff,
        ask lacey for staff,
        ask lacey about staff,
        ask lacey about board,
        tell lacey *,
        "lacey, *",
        stop lacey,
      ]
    if: [near lacey, lorry > 0, not relieved]
    say: >-
      You tell him that the Board says he can knock off. 'Oh,' says Mr Lacey. 'Oh, I say.' He rules a line in his notebook,
      lays the levelling staff in your arms like a christening, and goes away to the church to sit down.
    do: [set relieved, move staff to player, move lacey to church, score 5]
    name: found a pole
  - command: [take staff, borrow staff, ask lacey for staff]
    if: [near lacey, not relieved]
    say: "'I'm awfully sorry. Not until the Board stands me down. Could you telephone them?'"

  # The bell, which brings the flood
  - command: &ringing [ring bell, ring rope, pull rope, pull bell, use bell, use rope]
    if: [at tower, roped, bunged, relieved, not flood]
    say: |-
      Old Martha clears her throat, and **calls**.

      Through the louvres you see one lantern come down off the bank, and doors opening, and a string of small lights winding up to the church. For a minute after that, nothing happens at all. Then forty yards of bank lean over, quite slowly, like a cow lying down, and the river walks into Nether Sallow.

      It brings the punt with it, and leaves it at the churchyard. Below you the village is counting itself. It gets to sixty, and tries again, and gets to sixty. Away to the east there is still a lamp in Mrs Thurlow's window.
    do:
      [
        set flood,
        clear penned,
        move punt to churchyard,
        move gotobed to church,
        move noah to church,
        score 10,
      ]
    name: rang the flood bell
  - command: *ringing
    if: at tower
    free: true
    say:
      - { if: flood, text: Everybody who is going to come for a bell has come. }
      - {
          if: not roped,
          text: "{if carrying rope: You will have to tie the rope on first.|Not without a rope. There is a note about that.}",
        }
      - >-
        You take hold, and stop. When she rings the men will leave the bank, and when they leave it, it will go; and then
        you will want a boat. The punt still has {if not bunged: no bung}{if not bunged and not relieved:  and }{if not relieved: no pole}.
  - {
      command: *ringing,
      if: carrying rope,
      free: true,
      say: "You have the rope, but the bell is up the church tower.",
    }

  # Afloat
  - {
      command: go south,
      if: [flood, at churchyard, not player in punt],
      free: true,
      say: It is five feet deep at the gate. You had better **get in the punt**.,
    }
  - command: go north
    if: [at churchyard, player in punt]
    say: You run the punt up among the headstones and step out.
    do: [move player to here, go church]
  - {
      command: [exit punt, enter stool],
      if: [flood, at low],
      free: true,
      say: "You stay as you are. Like most people who live below sea level, you never learnt to swim.",
    }
  - {
      command: [swim *, dive *, paddle, jump in river, jump in water, enter river, enter water],
      free: true,
      say: "Nobody in Sallow swims. It is felt to encourage the water.",
    }
  - {
      command: go south,
      if: [flood, at drove, not warned],
      say: &warning "The punt begins to slide that way by itself, faster than you like, and you dig in the staff. That is the breach. **Go that way again and you will drown.**",
      do: set warned,
    }
  - { command: go east, if: [flood, at staithe, not warned], say: *warning, do: set warned }
  - {
      command: go south,
      if: [flood, at drove, roused, not landed],
      free: true,
      say: &forbidden "'*No*,' says Mrs Thurlow, and the punt obeys her.",
    }
  - { command: go east, if: [flood, at staithe, roused, not landed], free: true, say: *forbidden }
  - command: go south
    if: [flood, at drove]
    say: &drowning >-
      The eddy below the breach takes the punt as you might take a biscuit. The staff, for the first time in its career,
      finds no bottom. We put you on the Mount, next to Eli Thurlow, in the dry; and at the next meeting, in your absence, you were thanked.
    do: lose
    ending: In Your Absence
  - { command: go east, if: [flood, at staithe], say: *drowning, do: lose, ending: In Your Absence }

  # Mrs Thurlow
  - command:
      [
        ask thurlow about harmonium,
        tell thurlow about harmonium,
        say * harmonium *,
        say * gotobed *,
      ]
    if: [flood, near thurlow, not roused]
    say: |-
      You mention, as a matter of general interest, that Mrs Gotobed is playing the harmonium.

      There is a silence, and across half a mile of water, very faintly, comes something that might be 'Abide with Me'.

      '*With the swell on*,' says Mrs Thurlow. She goes away, comes back in her hat, and is over the sill and into the bow before you can offer a hand. 'Well? What are you waiting for? And he won't come without his pail.'
    do: [set roused, score 10]
    name: shifted Mrs Thurlow
  - command:
      [
        take thurlow,
        rescue thurlow,
        save thurlow,
        help thurlow,
        pull thurlow,
        put thurlow in punt,
        "thurlow, get *",
        "thurlow, come *",
        "thurlow, follow *",
        tell thurlow to *,
        ask thurlow to *,
      ]
    if: [near thurlow, not roused]
    say: "'I have never been fetched in my life,' says Mrs Thurlow. If she goes to that church, it will be because she has heard of something there that needs putting a stop to."
  - {
      command: [play harmonium, touch harmonium, use harmonium],
      if: at church,
      free: true,
      say: "{if flood: It is taken.|You have read the placard, and you have to go on living here.}",
    }
  - {
      command: [look up * in hymnal, look up *, open hymnal, search hymnal],
      if: at church,
      say: "It falls open at three places: **165**, 'O God, our help'; **193**, 'While the nearer waters roll'; and **370**, 'For those in peril'.",
    }
  - {
      command: take hymnal,
      free: true,
      say: "It is chained on. We trust each other, but there are visitors.",
    }

  # The Dutchman's Door
  - command:
      [
        "set padlock to {code}",
        "turn padlock to {code}",
        "dial {code}",
        "enter {code}",
        "try {code}",
        "type {code}",
        "unlock padlock with {code}",
        "open padlock with {code}",
        "{code}",
      ]
    if: [at sluice, not unlocked]
    say: "You thumb the dials round to {code}. {if code = 193: The padlock falls open as if it had been oiled last week, which it was.|The padlock thinks not.}"
  - {
      command:
        [open padlock, unlock padlock, set padlock, turn padlock, pick padlock, break padlock],
      if: not unlocked,
      free: true,
      say: "It wants three figures: **set the padlock to** a number. Eli Thurlow chose it, and his widow might know how.",
    }
  - command:
      &raising [turn wheel, raise gate, open gate, use wheel, pull wheel, push wheel, lift gate]
    if: [unlocked, landed]
    say: |-
      It is nineteen years late, and it turns like a sewing machine.

      The Door comes up streaming. The whole flood seems to stop and think; then every straw and hen-coop in the parish swings round to the east, and the river goes roaring through to lie down in the Chairman's wheat. You hang on to the wheel until it is light. Then you pole back and call the roll, and it comes to sixty-one.
    do: [set drained, score 10, move player to here, go afterwards-dry]
    name: raised the Dutchman's Door
  - command: *raising
    free: true
    say:
      - { if: not unlocked, text: The wheel goes an inch and comes up against the padlock. }
      - {
          if: not flood,
          text: "The Door lets water *out* of the village, and you have none in yet. Bear it in mind.",
        }
      - The draw would have the cottage down and the punt over. Get Mrs Thurlow to the church first.

  # The roll
  - command:
      &roll [
        call roll,
        take roll,
        read roll,
        call register,
        roll call,
        take roll call,
        do roll call,
        call names,
        count people,
        count villagers,
      ]
    if: [at church, landed]
    say: >-
      You stand on the chancel step and read out the parish, Allpress to Youngs, and the parish says 'Here' in the tone of people who
      can see perfectly well that they are. Somebody takes the armband off you and puts a cup in your hand.
    do: go afterwards
  - {
      command: *roll,
      free: true,
      say: "{if landed: That is done in the church.|It would come out short. Get everybody to the church first.}",
    }

  # Small talk with the world
  - {
      command: listen,
      say: "{if landed: The harmonium, in tune and in charge.|{if flood: Water, on every side; and through it, from the church, Mrs Gotobed at the harmonium.|The wind, and under the wind a long, low, patient sound that you have been trying not to hear since Friday.}}",
    }
  - {
      command: pray *,
      say: "You put in a word. It is a busy night, but St Guthlac was a fen man and knows the address.",
    }
  - { command: sing *, say: "You give them a verse. It does not lower the river." }
  - {
      command: [sit, sit on pew, sit in pew],
      if: at church,
      free: true,
      say: "If you sat down now you would not get up.",
    }
  - {
      command: [buy *, order *],
      if: [at pub, not flood],
      free: true,
      say: "'Not while you're wearing the armband,' says Mrs Gotobed.",
    }
  - {
      command: [take sandbags, help men, help noah],
      if: at bank,
      free: true,
      say: "'We've twenty can do this,' says Noah, 'and only one can do yours.'",
    }
  - {
      command: talk to men,
      if: at bank,
      free: true,
      say: "They have no breath to spare. Noah Feary does the talking, and not much of that.",
    }
  - {
      command: [remove armband, drop orders],
      free: true,
      say: "It is not so easy to resign as that.",
    }
  - {
      command: [enter cottage, enter window, climb in window, knock on door, open door, go in],
      if: at cottage,
      free: true,
      say: "You have not been asked in, and a flood is no excuse.",
    }

  # What follows of itself
  - if: [at church, carrying ale, not shifted]
    say: The smell of the pail goes up the nave like incense. The Archdeacon's nose wakes, and then by stages the rest of him. He gets up off the stair and comes to stand on your foot.
    do: set shifted
  - if: [at cottage, pig in cottage, not home]
    say: >-
      '*There* you are,' says Mrs Thurlow, in a voice you did not know she had; and, in the usual one, 'He's been drinking.' She
      shuts him in, and stands the pail on the sty roof where he can't get it. Then she has the sheets down in three
      movements, and hands you the bell rope, coiled.
    do: [set home, set penned, move ale to cottage, move rope to player, score 10]
    name: brought the pig home
  - if: lorry > 0
    once: true
    say: >-
      The line goes dead. The telephone thinks it over, decides that the black penny is foreign, and drops it back into
      your hand. Now somebody had better tell Mr Lacey, who comes round by the Green as regularly as the clock.
    do: move penny2 to player
  - { if: [warned, not at drove, not at staithe], do: clear warned }
  - if: [code = 193, not unlocked]
    do: [set unlocked, score 5]
    name: opened Eli's padlock
  - if: [flood, at low, not carrying staff, not staff in punt]
    say: You have let the staff get away from you. Luckily it floats, and here it is. You lay it in the punt and say nothing.
    do: move staff to punt
  - if: [flood, pig in churchyard, not ferried]
    say: The Archdeacon disembarks, with the air of one opening a bazaar, and takes the pail into the church to be alone with it.
    do: [set ferried, set penned, move pig to church, move ale to nowhere, score 5]
    name: ferried the pig
  - if: [at churchyard, roused, not landed]
    say: |-
      Mrs Thurlow is ashore before the punt is. At the church door she stops, with her back to you. 'That'll stand in the houses five weeks,' she says, 'unless somebody raises the Dutchman's Door. He set the padlock to our hymn. The nearer waters.' She goes in. The music stops in the middle of a bar.

      That makes sixty-one. You can go in and **call the roll**, and no one will say you did not do your duty. Or there is the sluice.
    do: [set landed, move thurlow to church, score 10]
    name: landed the sixty-first

hints:
  - if: [not tapped, not carrying pail]
    steps:
      - Read your orders, walk round the village, and talk to people. Mrs Thurlow, north of the drove, has a grievance.
      - Her pig is in the church, and will follow his pail if there is the right thing in it.
      - Take the pail from Mrs Thurlow's yard. That is east of the Green, and then north.
  - if: not tapped
    steps:
      - The pig has a weakness for drink, and is not particular.
      - There is a barrel at the Eel's Foot that nobody else wants.
      - Take the pail to the Eel's Foot, west of the Green, and **pull the bung**.
  - if: not home
    steps:
      - Mrs Thurlow has your bell rope, and you have the means of getting her pig.
      - Carry the pail of ale into the church, and then walk to her yard. He will follow.
  - if: not bunged
    steps:
      - The punt at the staithe has a hole in it, and you have come by something that size.
      - Take the bung to the staithe, south of the Green, and **put the bung in the hole**.
  - if: [not pressed]
    steps:
      - The telephone wants three pennies. One is nearer to it than you would think.
      - Examine the kiosk and its buttons.
      - On the Green, **press Button B**.
  - if: not unwedged
    steps:
      - There is a penny in the Eel's Foot, though not in the till.
      - Examine the beam.
      - "**Stand on the stool**, and **take the black penny**."
  - if: penny3 in pendulum
    steps:
      - Something in the parish besides the telephone runs on pennies.
      - Go up the church tower, and **take the thin penny** from the pendulum.
  - if: lorry = 0
    steps:
      - You have found all three pennies, and the Board has still not been informed.
      - On the Green, **put the pennies in the slot** and **telephone the Board**. Any answer will do.
  - if: not relieved
    steps:
      - Somebody is walking about with twelve feet of good punt pole, and you have news for him.
      - Wait on the Green until Mr Lacey comes round, and **talk to** him.
  - if: not flood
    steps:
      - The punt is ready. That leaves the bell.
      - Take the rope up the tower, **tie the rope to the bell**, and **ring the bell**.
  - if: not roused
    steps:
      - Take the punt to Mrs Thurlow's. She won't be rescued, but she might be provoked.
      - What is going on in the church that she would never allow?
      - "**Tell Mrs Thurlow about the harmonium.**"
  - if: not landed
    steps:
      - Pole her back to the churchyard. The pig will come too, if you take his pail.
  - if: not unlocked
    steps:
      - You can **call the roll** in the church now, and win. To save the houses as well, see to the sluice at the east end of the drove.
      - The padlock is set to the number of a hymn about the nearer waters. There is a hymn book in the church.
      - At the sluice, **set the padlock to 193**.
  - steps:
      - At the sluice, **turn the wheel**.

messages:
  # Beginning and ending
  byAuthor: as set down by {author}
  resumed: Now, where had we got to? Ah, yes.
  won: "**And that is how we tell it.**"
  lost: "**That is not how we like to tell it.**"
  ending: "We call that one *{name}*."
  afterEnding: Say "undo" to take back a move, "restart" to hear it from the beginning, or ! to go home.
  goodbye: Mind how you go.
  gameOver: That is all there is of the story.

  # Rooms
  darkName: In the Dark
  dark: It is as black as a bog oak, and you can see nothing.
  darknessFell: And now it is as black as a bog oak.
  ownLight: You see by the light you brought.
  seenThrough: ", as it looks through {the thing}"
  darkThrough: There is only dark on the other side of {the thing}.
  thingsHere: "{if flood and at low: Within reach of the punt {things: is|are} {some things}.|There {things: is|are} also {some things}.}"
  thingsThere: You can make out {some things} over there.
  peopleHere: "You have {some things} for company{notes}."
  peopleThere: "Over there you can make out {some things}{notes}."
  exits: "{if flood and at low: The water goes|The way on is} {ways}."
  exitsInDark: You could grope your way {ways}.
  otherExits: There is always {ways}.
  noExits: No way out suggests itself.
  doorOpen: "{A thing} {side} {thing: has|have} been left open."
  doorShut: "You find {a thing} {side}, {state}."
  compassSide: to the {way}
  otherSide: leading {way}
  wayThere: You could go {way}, and see for yourself.
  nothingThatWay: Nothing that way has ever been thought worth a look.
  verbose: We will tell you all about every place, every time. We should like that.
  brief: We will say little or nothing of places you have been, unless you "look".
  normal: We will cut it short about places you have been, where it can be cut.

  # Things, and the words for how they are
  state: "{The thing}, you notice, {thing: is|are} {state}."
  contentsIn: "{The thing} {thing: has|have} {some things} in {thing: it|them}."
  contentsOn: "{The thing} {thing: has|have} {some things} on {thing: it|them}."
  nothingSpecial: There is no more to {the thing} than meets the eye.
  nothingHidden: Rummaging in {the thing} tells you no more than a good look would.
  inventory: "{one of: You are furnished with|You are answerable for} {some things}."
  emptyHanded: You have your two hands, and nothing in them.
  load: That comes to {load}, and you are good for {most}.
  isOpen: open
  isClosed: shut
  isLocked: locked
  isEmpty: empty
  isBare: bare
  isLit: alight
  isShining: shining
  isUnlit: out
  isWorn: worn
  isWounded: the worse for wear
  isGuarding: in the way {ways}
  isCarrying: in charge of {some things}

  # Going
  noExit: "{one of: There is no getting anywhere that way.|Nobody has ever found a way through there.|Not that way, Warden.}"
  noWayBack: There is no going back from here, as the Methodists say.
  noRoute: You don't know a way there that you could take just now. Try it a direction at a time.
  alreadyHere: That is where you are. It is a small place.
  noEscape: You would run, if there were anywhere to run to.
  noThreat: Nothing is after you but the river, and that can wait.
  guarded: "You would have to get past {the thing} first."
  window: "{The thing} {thing: is|are} for looking through, not climbing through."
  notEnterable: "{The thing} won't take you in, or lead you anywhere."
  hereWithYou: You need go no further for {the thing}.
  tooLaden: You would have to put something down {aim}.
  needs: You would want {the things} {aim}.
  needsLightly: You would want {the things}, and no more than {most} to carry, {aim}.
  toGoThatWay: to get through there
  toDoThat: to manage that

  # Getting in and out
  gotInto: You step into {the thing}, with what dignity you can.
  gotOnto: You clamber up on {the thing}.
  sat: You take the weight off your feet, {link} {the thing}.
  stood: You stand up {link} {the thing}, and wobble.
  lay: You arrange yourself {link} {the thing}, lying down.
  gotOutOf: You climb out of {the thing}.
  gotOff: You come down off {the thing}.
  within: You are keeping your balance {link} {the thing}.
  shutIn: You are shut up in {the thing}, like a hen.
  alreadyWithin: You are as far {link} {the thing} as you can get.
  notWithin: You would have to be in or on {the thing} first.
  occupied: Not while you are {link} {the thing}.

  # Handling
  taken: "{in turn: You take charge of {the things}, in the name of the parish.|{one of: You take charge of {the things}.|You help yourself to {the things}.|You requisition {the things}.}}"
  dropped: "{one of: You set down {the things}.|You part with {the things}, for now.}"
  put: You stow {the things} {link} {the other}.
  fixed: "{The thing} {thing: is|are} stopping where {thing: it is|they are}."
  partOf: "{The thing} and {the other} are not to be parted."
  alive: "{The thing} would not stand for being carried."
  held: You have {the thing} already. It has been a long day.
  unseenTwin: You will never find the other {thing} in this dark.
  notHeld: You would need to have hold of {the thing} first.
  heldByMonster: "{The other} {other: is|are} attached to {the thing}, and {other: keeps|keep} hold."
  tooHeavy: You would do yourself a mischief, lifting {the thing}.
  overloaded: You can't manage {the thing} on top of all that. Put something down first.
  cannotHold: "{The thing} {thing: was|were} never meant for keeping things in or on."
  insideItself: "Not even the Dutchman could get {the thing} inside {thing: itself|themselves}."
  alreadyThere: That is where you put {the thing} before, or somebody did.
  full: You will never get {the thing} {link} {the other}. There isn't room.
  empty: You find a good deal of nothing {link} {the thing}.
  onlyInOrOn: Things go "in" or "on" other things here, or else you "drop" them.
  useHow: You will have to say just what you mean to do with {the thing}.

  # Doors, lids and lights
  opened: You get {the thing} open.
  revealed: You get {the thing} open, and find {some things}.
  shut: You shut {the thing}, as you were brought up to.
  lockedWith: "You turn {the other}, and {the thing} {thing: is|are} locked."
  unlockedWith: "You turn {the other}, and {the thing} {thing: is|are} unlocked."
  open: "{The thing} {thing: has|have} been left open."
  closed: Somebody has shut {the thing}.
  locked: Somebody has locked {the thing}.
  notOpenable: There is no opening or shutting {the thing}.
  alreadyOpen: "{The thing} {thing: is|are} as open as {thing: it gets|they get}."
  alreadyClosed: "{The thing} {thing: is|are} as shut as {thing: it gets|they get}."
  noLock: There is no keyhole in {the thing}.
  alreadyLocked: "{The thing} {thing: is|are} locked, and once is enough."
  notLocked: Nobody has troubled to lock {the thing}.
  noKey: Nothing you have will work the lock of {the thing}.
  wrongKey: "{The thing} and {the other} were not made for each other."
  lit: You get {the thing} alight.
  putOut: You douse {the thing}.
  notLight: You will get no light out of {the thing}.
  alreadyOn: "{The thing} {thing: is|are} alight, and doing {thing: its|their} best."
  alreadyOff: "{The thing} {thing: is|are} out as it is."
  alwaysOn: There is no putting out {the thing}.
  tooDark: You would ruin your eyes, reading in this dark.

  # The player's body
  hurt: You have taken some harm.
  unhurt: Damp, but all in one piece.
  self: A damp person in an armband. We could have done worse, and have.
  health: The doctor would give you {health} out of {most}.
  yourself: Leave yourself be. You are the only Warden we have.
  putOn: You get yourself into {the thing}.
  takenOff: You get yourself out of {the thing}.
  notWearable: There would be talk, if you went about wearing {the thing}.
  alreadyWorn: You have {the thing} on. We all noticed.
  notWorn: You have {the thing} with you, but not on you.
  eaten: You make short work of {the thing}.
  eatenSome: You have a bite of {the thing}.
  drunk: You see off {the thing}.
  drunkSome: You have a drop from {the thing}.

  # Monsters and people
  struck: You fetch {the thing} one with {weapon}.
  struckInVain: You fetch {the thing} one with {weapon}, and might have saved yourself the trouble.
  bareHands: your fist
  beaten: "{The thing} {thing: has|have} had enough."
  bribed: "{The thing} {thing: is|are} pleased to accept {the other}."
  bribedAway: "{The thing} {thing: accepts|accept} {the other}, and {thing: is|are} off."
  leftBehind: That leaves {some things}.
  leaves: "{The thing} {thing: goes|go} off, with things to see to."
  leavesHeading: "{The thing} {one of: {thing: squelches|squelch}|{thing: plods|plod}|{thing: hurries|hurry}} off {way}."
  arrives: "Here {thing: comes|come} {a thing}."
  arrivesFrom: "{one of: Here {thing: comes|come} {a thing}, from the {way}.|{A thing} {thing: turns|turn} up from the {way}, dripping.}"
  arrivesFromAbove: "Down {thing: comes|come} {a thing}."
  arrivesFromBelow: "Up {thing: comes|come} {a thing}."
  follows: "{if flood: {The things} {things: rides|ride} with you, and {things: does|do} none of the work.|{The things} {one of: {things: processes|process} after you|{things: keeps|keep} close behind the pail|{things: comes|come} too, breathing heavily}.}"
  heard: There is something about, in the dark.
  attacked: "{The thing} {thing: goes|go} for you!"
  attackedUnseen: Something goes for you out of the dark!
  peaceful: You will have to live in the same village as {the thing} afterwards.
  notMonster: It is no good taking it out on {the thing}.
  unwanted: "{The other} {other: has|have} no use for {the thing} just now."
  noReply: Nobody answers. You get used to that, in the Fens.
  noReplyFrom: You get nothing out of {the thing}.
  topics: "{The thing} might be drawn on {topics}."
  noTopics: "{The thing} {thing: has|have} given you nothing to go on."
  nobodyToAsk: You would need somebody here to ask.
  choice: "{number}. {text}"
  noSuchChoice: It has to be a number from 1 to {most}, unless you would rather do something else.
  noMenu: Nobody is offering you a choice just now. You would have to start the conversation again.

  # Moves that change nothing
  wait: "{one of: You wait. It is a thing we are good at.|A little more of the evening goes by.|You stand by, as wardens do.}"
  listen: You listen, and learn nothing you didn't know.
  smell: Wet, chiefly. Everything does tonight.
  touch: That has no effect on {the thing}, and leaves you slightly damper.
  search: You have a good rummage, and are none the richer.
  play: There will be time for that at the Feast.
  declined: You consider it, and remember that people are watching.
  declinedThing: You consider {the thing}, and remember your position.
  nothingHappens: Nothing comes of that, just here and just now.
  done: There. That's seen to.

  # Verbs that only a rule can give a use
  anything: anything
  fill: Enough is getting filled tonight, without your starting on {the thing}.
  pour: There is enough slopping about, without your tipping out {the thing}.
  cut: You would only be sorry if you cut {the thing}.
  damage: Leave {the thing} be. The river needs no help.
  burn: You would never get {the thing} to catch, on a night like this.
  dig: Dig a hole here and you have a well.
  clean: Cleaning {the thing} can wait until the mud has finished arriving.
  cover: Covering {the thing} would keep out nothing that matters.
  screw: You are no mechanic, and had better leave {the thing} as found.
  combine: You can't see that {the thing} would be any better for being joined to something, just here.
  adjust: You fiddle with {the thing} in your mind, and it does no good there either.
  mend: You have no way of improving {the thing} at present.
  hurl: You were never picked for throwing. Leave {the thing} out of it.
  help: The best you can do for {the thing} is to get on with your orders.
  pry: It is not force that is wanted with {the thing}.
  write: There will be forms enough afterwards.
  catch: "{The thing} {thing: doesn't|don't} need catching."
  ride: You would not get far on {the thing} like that.
  rideNothing: That is no way to get about. Give us a direction.
  trade: There is no market for {the thing} tonight.
  wake: "{The thing} {thing: is|are} as awake as can be expected."
  awake: You are awake. We are sorry, but it is all really happening.
  kiss: Kiss {the thing}, and it would be all round the parish by morning.
  threaten: "{The thing} won't be the better for shouting at."
  dress: Tell us which thing to "wear" or "take off".
  advice: You might "read the orders", or "look", or "talk to" somebody. There is "help", and there is "hint".
  consult: "{The thing} {thing: is|are} silent on the point."
  count: You reckon up {the thing}, and it comes to what you thought.
  find: You need look no further for {the thing}.
  notFound: If we told you where everything was, there would be no story. You might ask somebody, or for a "hint".
  yesOrNo: That is a good firm answer, and we will keep it until there is a question.
  courtesy: You were always nicely spoken.
  curse: We will leave that out, when we tell it to the children.
  hide: In this country? There is nothing to get behind until Lincoln.
  stand: You are standing. You have been since Friday.
  restore: To go on from a save, start the game with that as the -f file. From here we can only "undo" or "restart".
  script: It is all being taken down in the game's log, whether you like it or not.

  # Commands that aren't understood
  askWhat: And what would you {command}?
  askWhere: And where would you {command}?
  askWhich: Would that be {things}?
  whose: "the {thing} belonging to {the other}"
  emptyLine: We are a quiet people too, but you must type something. Try "look", or "help".
  tooLong: That is a sermon. Keep it to {most} characters.
  unknownWord: "{one of: We don't have the word {words} in Sallow.|The word {words} has not reached us yet.} Try another."
  didYouMean: Was it "{words}" you were after?
  youCan: What you might do is {verbs} {the thing}.
  noVerb: Begin with what you would do, such as "take" or "examine", or with a direction.
  noPattern: Those are all good words, but we can't get them to pull together. Put it more simply, or see "help".
  cannotFollow: You have lost us. Try it shorter, like "take the pail".
  noBearing: Which way? Say "north", or "up", or the like; "exits" tells you what there is.
  question: It is no good asking us. "Look", "examine" things or "ask" somebody, or have a "hint".
  remark: Very likely, but tell us what you *do*. A note for the author starts with a star.
  number: '{if paid = 3 and lorry = 0: If that is for the Board, "use the telephone" first.|That is a nice number. Say what to do with it, as in "set the padlock to 123".}'
  noSuchCommand: We don't go in for that here. "Help" says what we do go in for.
  partly: We were with you as far as {words}. Try stopping there.
  nothingToRepeat: You must do a thing once before you can do it again.
  nothingToCorrect: '"Oops" is for when we have not known a word. Follow it with the one you meant.'
  notHere: "{one of: You look about, but there is no {words} to be seen.|No {words} here, that you can see.}"
  notInside: You find no {words} there.
  absent: "{The thing} {thing: is|are} elsewhere in the parish."
  suchThing: such thing
  tooDarkToSee: You can't see your hand in front of you.
  tooDarkToFind: You will find no {words} in this dark.
  onlyScenery: You can look at {words}, but there is no more to be done there than that.
  noReferent: We have lost track of who or what {words} is. Give us the name.
  onlyOne: One thing at a time, for that.
  tooFew: There are not so many as that. We have counted.
  moreThanTwo: There are more than a pair. Say "two" or "all".
  none: You look round for something to {command}, and there isn't anything.

  # Scores and hints
  scored: "*{one of: That is {points} to you.|The parish awards you {points}.|We make that {points}.}*"
  score: The minutes record {score} out of {points}, in {moves}.
  moves: The minutes record {moves}.
  pointCount: "{count} {count: point|points}"
  moveCount: "{count} {count: move|moves}"
  bestScore: The best you have ever done is {best}.
  bestUnaided: The best you have done without being told is {best}.
  bestBeaten: That is a new high-water mark. The old one was {best}.
  milestone: "At move {move}, {feat}"
  milestoneScoring: "At move {move}, {feat} ({points})"
  reached: got as far as {place}
  gotRidOf: saw off {the thing}
  found: came by {the thing}
  brought: got {the things} to {place}
  hint: "A word in your ear ({step} of {steps}):"
  tryThis: "In your place we should try:"
  unwinnable: There is no good end to be had from here. Say "undo", and we will forget the last move.
  neverWinnable: There is no winning this one, but you are welcome to walk about.
  unproved: We can't see a way to a good end from here, which is not to say there isn't one.
  outOfBudget: We have thought as far ahead as we can and not seen the end. There may well be one.
