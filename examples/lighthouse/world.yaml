# yaml-language-server: $schema=node_modules/ludolog/schemas/world.schema.json
title: The Lighthouse
intro: The lamp is out, and a ship is making for the rocks.
start: jetty
rooms:
  jetty:
    name: Jetty
    description: Waves slap at the planks. The lighthouse stands to the north.
    exits:
      north: { to: stairs, door: door }
  stairs:
    name: Stairs
    description: Iron steps wind up into the dark.
    exits:
      south: { to: jetty, door: door }
      up: gallery
  gallery:
    name: Gallery
    description: Glass on every side, and the ship's lights coming closer.
    exits:
      down: stairs
doors:
  door: { name: tarred door, state: locked, key: key }
objects:
  crate: { name: fish crate, in: jetty, fixed: true, container: true }
  key: { name: brass key, in: crate }
  matches: { name: box of matches, in: stairs, points: 5 }
  lamp: { name: great lamp, in: gallery, fixed: true }
rules:
  - command: light lamp
    if: carrying matches
    say: The beam sweeps the water, and the ship turns away.
    do: [score 5, win]
  - command: light lamp
    say: You have nothing to light it with.
