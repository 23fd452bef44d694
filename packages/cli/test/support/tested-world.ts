/** A small world with one of each kind of part, a fatal exit and a dead end. */
export const TOWER = `title: Tower
start: yard
vars: { rung: false }
rooms:
  yard:
    name: Yard
    description:
      - { if: rung, text: The yard still hums. }
      - A quiet yard.
    exits: { north: hall, down: pit, west: cliff }
  hall:
    name: Hall
    exits: { south: yard, up: { to: roof, needs: key } }
  pit: { name: Pit }
  cliff: { name: Cliff, ends: lose }
  roof: { name: Roof, ends: win }
objects:
  key: { name: key, in: yard, description: It is bent. }
  bell: { name: bell, in: hall, fixed: true }
people:
  monk: { name: monk, in: hall, topics: { bell: It is old., roof: It leaks. } }
rules:
  - { command: ring bell, say: Dong., do: set rung }
`;

export const WIN = ["take key", "north", "up"];
