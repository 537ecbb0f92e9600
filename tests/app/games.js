// Whole games that the first player wins. Each is in parts where a test stops to look.

export const MORRIS = {
  "nine-mens": [
    "d2 a4 f4 d3 d6 c3 e3 g1 b4 a1 a7 d5 d1 c5 e5 g7 e4 xd5 d7 e5-d5 c3-c4 d5-e5 xd3 c5-d5 e3-d3 xc4 d5-c5 f4-g4 c5-d5 d3-e3 xd5",
  ],
  "cheng-san": [
    "d6 g1 f4 d3 b4 g7 g4 d2 e4 xd2 a1 d1 b2 f6 d5 f2 xd3 e3 d3 e5 f2-d2 xa1 g7-d7 d2-f2 xd7 b2-d2 b4-c4 d5-c5 d6-d5 d2-b2 f2-d2 xb2",
  ],
  "da-san": [
    "d7 d6 g7 f4 a4 d2 a1 c4 a7",
    "xd6 xf4",
    "d1 d3 e5 c3 g1 e3 xe5 b2 f2 g4 b6 d5 f6 c5 e4 b4 d5-e5 e4-f4 xe5 c5-d5 d7-d6 xd5 c4-c5 f6-e5 b4-c4 a4-b4 c5-d5 b6-c5",
  ],
  "nine-chess": [
    "d7 d2 a7 f2 g7 xd2 b4 c5 a4 e5 g4 c3 d1 e3 e4 b2 d3 f6 b6 d7-d6 d1-a1 d6-d7",
    "b4-c4 b2-b4 e4-f4 f6-d6 g4-g1 e5-d5 xc4 f4-f6 g7-g4 f2-d2 b4-c4 xd2 b6-b4 d5-e5 b4-b6 c5-d5 xd3 a4-b4 c4-c5 xb4 b6-b4 g4-f4 b4-b6 f4-e4 xg1 a1-a4 d7-g7 a4-b4 a7-d7 xb4",
  ],
};

/** By the number of players. Those for three and four have breaks. */
export const WALL_GO = {
  2: {
    setup: "show",
    actions:
      "e5 e3 c5 c3 f2-f3:e e3-f2:n f3-e2:e f6-f5:w e2-f1:n f2-g1:w f1-d1:e b2-c2:n e5-f6:s f5-g6:w d1-d2:n g6-f7:e f6-e5:w f7-e6:s e5-f4:s e6-c6:w c3-b2:e c6-b7:s b2-c1:n b7-a6:n b6-b4:w a6-b5:s b4-d4:s c5-d5:w d4-c5:w d5-c6:s c5-d4:w b5-a5:e d4-d6:w c6-d7:s c1-b2:s d7-e6:w b2-a3:s a5-a4:s f4-g3:n g1-g2:n d2:e c2:e",
  },
  3: {
    setup: "free",
    actions:
      "c5 e2 e4 b4 b3 f6 c5-d6:e e2-e3:n xe4:s e4-f3:w b4:s e3-f2:n f3-g2:w b4-a3:e b3-a2:n g2-f1:n a3-b4:w f2-e1:e f6-e7:e b4-c3:s a2-b2:w e7-e5:s d6-d5:e e1-d2:s e5-f4:w c3-d3:n d2-e2:w f4-f6:n d3-e3:s b2:s f6-e6:s d5-d7:e b2-c3:e e6-f5:n d7-c6:s c3-c4:e f5-f4:n c6-b5:w c4-c5:w f4-g3:n b5-c6:n c5-d6:w f1:e e3-d2:n e2-d1:w g3-g2:s c6-b6:w xd6:e d6-d7:w g2-f3:e d2-c2:e d7-e6:n f3-g4:w b6-b5:s e6-g6:n g4-g5:n xb5:e b5-c5:s g6-e6:w",
  },
  4: {
    setup: "show",
    actions:
      "c5 c2 e2 f4 e6 b4 b3 b6 c5-d6:e b3:n xb4:s b4:s f4-f2:w b6-b5:s c2-d2:e e2-f3:s f2-g3:w d6-e7:s d2-e3:n f3-g4:s e6-f7:w e7-c7:w e3-f4:e b4-c3:w f7-f6:s b5-c4:s b3-c2:n c3-d3:n f6-g5:s c4-e4:e c2-d2:n d3-e3:e g5-e5:e e4-d5:e d2-c1:n e3-e1:w g3-g2:n c7-c5:n c1-b2:s e1-f1:e g2-f2:s d5-e4:n b2-a3:e f1-e1:e e5-f6:n c5-a5:n a3-a4:n e1-e2:s f6-g5:w e4-c4:w",
  },
};
