// A small game of Heist's shape on boardgame.io: hidden cards, a team, two sealed windows, a roll and picks of loot.
// It runs from a temporary folder that holds the two packages.

const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const ROLES = ["undercover_cop", "muscle", "wheelman", "safecracker", "narc", "body_double", "pickpocket", "thief"];
const LOOT = [1, 2, 2, 3, 3, 4, 4, 5, 6, 8];
const TARGET = 30;

function deal(G, random) {
  const seats = G.cash.map((_, seat) => seat);
  const boss = (G.boss + 1) % seats.length;
  const roles = random.Shuffle(ROLES);
  Object.assign(G, { boss, turn: G.turn + 1, step: "team", asked: [boss], team: [], loot: [], shown: {}, die: null });
  G.hands = seats.map((seat) => ({ role: seat === boss ? "boss" : roles[seat], answer: null }));
  G.vault = random.Shuffle(LOOT).slice(0, seats.length);
}

function openWindow(G, step) {
  G.step = step;
  G.asked = G.cash.map((_, seat) => seat).filter((seat) => seat !== G.boss);
}

function closeWindow(G) {
  G.hands.forEach((hand, seat) => {
    if (hand.answer === "use") G.shown[seat] = hand.role;
    hand.answer = null;
  });
}

const STEPS = {
  team(G, seat, choice) {
    G.team = choice;
    openWindow(G, "forming");
  },
  forming(G, seat, choice) {
    G.hands[seat].answer = choice;
    if (G.asked.length) return;
    closeWindow(G);
    Object.assign(G, { step: "roll", asked: [G.boss] });
  },
  roll(G, seat, choice, random) {
    G.die = random.D6();
    openWindow(G, "pursuit");
  },
  pursuit(G, seat, choice, random) {
    G.hands[seat].answer = choice;
    if (G.asked.length) return;
    closeWindow(G);
    if (G.die < G.team.length) deal(G, random);
    else Object.assign(G, { step: "pick", loot: G.vault.slice(0, G.team.length), asked: [G.team[0]] });
  },
  pick(G, seat, choice, random) {
    G.cash[seat] += G.loot.splice(G.loot.indexOf(choice), 1)[0];
    if (G.loot.length) G.asked = [G.team[G.team.indexOf(seat) + 1]];
    else deal(G, random);
  },
};

const game = {
  name: "heist",
  disableUndo: true, // or it would store a copy of the state for every move
  setup({ ctx, random }) {
    const G = { cash: Array(ctx.numPlayers).fill(0), boss: -1, turn: 0 };
    deal(G, random);
    return G;
  },
  turn: { activePlayers: { all: null } },
  moves: {
    answer: {
      client: false,
      redact: true,
      move({ G, playerID, random }, choice) {
        const seat = Number(playerID);
        if (!G.asked.includes(seat)) return "INVALID_MOVE";
        G.asked = G.asked.filter((other) => other !== seat);
        STEPS[G.step](G, seat, choice, random);
      },
    },
  },
  endIf: ({ G }) => (Math.max(...G.cash) >= TARGET ? { winner: G.cash.indexOf(Math.max(...G.cash)) } : undefined),
  playerView: ({ G: { hands, vault, ...table }, playerID }) => ({ ...table, me: hands[playerID] || null }),
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
const server = Server({ games: [game], db, origins: [] });
// Its `run` takes only a port, and hands that to Node, which also accepts an address in its place.
server.run({ port: { host: "127.0.0.1", port: Number(process.env.PORT) } }, () => console.log("Ready."));
