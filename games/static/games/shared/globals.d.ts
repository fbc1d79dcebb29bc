// The types that most modules name in their JSDoc, declared once for tsc. A module imports any other where it is used.

type View = import("./types.js").View;
type Player = import("./types.js").Player;
type Beat = import("./types.js").Beat;
type Reel = import("./types.js").Reel;
type Menu = import("./types.js").Menu;
type Frame = import("./timeline.js").Frame;
type Child = import("./render.js").Child;
