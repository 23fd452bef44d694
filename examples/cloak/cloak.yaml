# yaml-language-server: $schema=../../schemas/world.schema.json
title: Cloak of Darkness
about: Roger Firth set this small game as a way to compare authoring systems.
intro: You duck out of the November rain into the opera house. Oddly, you have it to yourself.
start: foyer
vars: { scuffs: 0 }
rooms:
  foyer:
    name: Foyer
    description: Chandeliers blaze over red plush and gilt. The street door is behind you, to the north.
    exits: { south: bar, west: cloakroom }
  cloakroom:
    name: Cloakroom
    description: Rows of screw holes show where the hooks used to be.
    exits: { east: foyer }
  bar:
    name: Bar
    dark: carrying cloak
    description: After the foyer it is a shabby place, with bare shelves and a sawdust floor.
    exits: { north: foyer }
objects:
  cloak:
    name: velvet cloak
    description: It is damp, and so black that the room seems dimmer for it.
    carried: true
    worn: true
  hook: { name: brass hook, aliases: peg, in: cloakroom, fixed: true, surface: true }
  message:
    name: message
    aliases: [sawdust, floor, writing]
    in: bar
    fixed: true
    appearance:
      - { if: scuffs < 2, text: Someone has traced a message in the sawdust. }
      - Your footprints run all over a message in the sawdust.
rules:
  - { command: go north, if: at foyer, say: Back into that rain? You have only just got here. }
  - command: [drop cloak, put cloak]
    if: not at cloakroom
    say: It is too good a cloak to leave lying about here.
  - { after: put cloak on hook, do: score 1, once: true, name: hung up the cloak }
  # In the dark, anything but leaving disturbs the sawdust.
  - { command: go north, if: at bar, do: go foyer }
  - command: go *
    if: [at bar, carrying cloak]
    say: You blunder about, and something shifts underfoot.
    do: add 2 to scuffs
  - command: "*"
    if: [at bar, carrying cloak]
    say: You grope in the dark. Any more of that and you may spoil something.
    do: add 1 to scuffs
  - command: [read message, examine message]
    if: scuffs < 2
    say: The letters are crisp, and they spell YOU HAVE WON.
    do: [score 1, win]
    name: read the message
  - command: [read message, examine message]
    say: You can just make out what is left, and it spells YOU HAVE LOST.
    do: lose
