title: The Shed
intro: It is starting to rain, and your kite is locked in the shed.
start: garden
rooms:
  garden:
    name: Garden
    description: A lawn runs down to a tarred shed.
    exits:
      north: { to: shed, door: shed-door }
      south: { to: home, needs: kite, refusal: Not without your kite. }
  shed:
    name: Shed
    description: It smells of string and creosote.
    exits:
      south: { to: garden, door: shed-door }
  home: { name: Home, description: "You get in, just as the sky opens.", ends: win }
doors:
  shed-door: { name: shed door, state: locked, key: key }
objects:
  pot: { name: flowerpot, in: garden, fixed: true, container: true }
  key: { name: small key, in: pot }
  kite: { name: red kite, in: shed, points: 10 }
monsters:
  cat: { name: tabby cat, in: garden, wanders: 0.3 }
