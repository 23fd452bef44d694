/** The smallest world that uses all of the format that is fixed for good. */
export const MILL = `title: The Mill
start: yard
carry: 10                      # weight limit; none if absent
rooms:
  yard:
    name: Mill Yard
    description: Weeds push through the cobbles.
    exits:
      north: loft
      down: {to: cellar, door: hatch}
      whistle:                 # any word can be an exit; the first choice that applies is taken
        - {to: barge, needs: lamp}
        - {to: chute}
  loft: {name: Loft, description: Dusty., exits: {south: yard}}
  cellar: {name: Cellar, description: Damp., exits: {up: {to: yard, door: hatch}}}
  chute: {name: Chute, description: You slide., then: yard}    # moves on at once; written like an exit
  barge: {name: Barge, description: You are away., ends: win}  # or lose
doors:
  hatch: {name: oak hatch, state: locked, key: key}            # open, closed or locked
objects:
  key: {name: iron key, in: loft, weight: 1}
  lamp: {name: brass lamp, in: cellar, description: Dented., aliases: [lantern]}
  stone: {name: millstone, in: yard, fixed: true}
monsters:
  rat: {name: grey rat, in: loft, wanders: 0.5}                # chance of moving each turn
`;
