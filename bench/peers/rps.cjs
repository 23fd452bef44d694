// Rock-paper-scissors in boardgame.io, in its production mode. Prints moves a second.
process.env.NODE_ENV = "production";
const { Client } = require("boardgame.io/client");

const THROWS = ["rock", "paper", "scissors"];
const OUTCOMES = ["draw", "win", "loss"];
/** Its log makes each move slower than the last, so short games show it at its best. */
const MOVES_A_GAME = 200;
const GAMES = 100;

const game = {
  seed: 1,
  setup: () => ({ score: { win: 0, loss: 0, draw: 0 }, last: null }),
  moves: {
    choose({ G, random }, player) {
      const computer = random.Die(3) - 1;
      const outcome = OUTCOMES[(player - computer + 3) % 3];
      G.score[outcome]++;
      G.last = { player: THROWS[player], computer: THROWS[computer], outcome };
    },
  },
};

function secondsToPlay() {
  const client = Client({ game, numPlayers: 1, debug: false });
  client.start();
  const start = performance.now();
  for (let move = 0; move < MOVES_A_GAME; move++) client.moves.choose(move % 3);
  const seconds = (performance.now() - start) / 1000;
  const { win, loss, draw } = client.getState().G.score;
  if (win + loss + draw !== MOVES_A_GAME) throw new Error("Some moves were not played");
  client.stop();
  return seconds;
}

const playAll = () =>
  Array.from({ length: GAMES }, secondsToPlay).reduce((sum, each) => sum + each);
playAll();
console.log((GAMES * MOVES_A_GAME) / playAll());
