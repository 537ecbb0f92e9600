// Playing together, on loopback.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { Key } from "selenium-webdriver";

import { App, appTest, cli, point, until } from "./app.js";
import { Phone, browserTest, cuttableNetwork, launchBrowser } from "./browser.js";
import { MORRIS, WALL_GO } from "./games.js";
import { chord } from "./keyboard.js";

const MARKUP = `<img src=x onerror=alert(1)>"}`;

/** Plays each action from the phone of the seat whose turn it is. */
async function playAll(phones, game, actions) {
  const steps = actions.split(" ");
  for (const [node, action] of steps.entries()) {
    const moves = steps.slice(0, node).join(" ");
    const { mover, legal } = JSON.parse(cli("show", "--game", game, "--moves", moves, "--json"));
    if (legal.join() !== "pass") await phones[mover - 1].play(game.split(":")[0], node, action);
  }
}

const seatAll = (open, { links }) =>
  Promise.all(links.map((link, seat) => open(link, { name: `Guest ${seat + 1}` })));

browserTest("every board is played by taps", async ({ serve, open }) => {
  for (const [game, actions] of [
    ["fire-and-ice", "D4-D1 D4-A4 D1-B1"],
    ["morris", MORRIS["nine-mens"][0].split(" ").slice(0, 23).join(" ")],
    ["vino", "Mc5 Fd5bl Vg6tr Fc3tr c5-d5 end"],
  ]) {
    const phones = await seatAll(open, await serve("--game", game));
    await playAll(phones, game, actions);
    await Promise.all(phones.map(({ page }) => page.close()));
  }
});

browserTest(
  "two browsers finish a game before a watcher, and play again",
  async ({ serve, open }) => {
    const host = await serve("--game", "gomoku");
    const [ann, bob] = [
      await open(host.links[0], { name: MARKUP }),
      await open(host.links[1], { name: "Bob" }),
    ];
    const watcher = await open(host.watchers, { locale: "zh-TW" });
    await watcher.sees('[data-seat="0"] strong', MARKUP);
    await bob.sees(".watchers", "1");
    await watcher.tap(point("h8"));
    await watcher.sees(".refusal", "你正在觀戰");
    await playAll([ann, bob], "gomoku", "h8 a1 h9 a2 h10 a3 h11 a4");

    await bob.tap("moves");
    await bob.tap('.moves [data-node="7"]');
    await bob.reaches(7);
    await ann.play("gomoku", 8, "h12");
    await bob.reaches(9);
    await ann.sees("dialog h2", "You win");
    await bob.sees("dialog h2", `${MARKUP} wins`);
    assert.equal(await bob.at("img").count(), 0);

    await watcher.tap("dismiss");
    await watcher.tap("export");
    const [download] = await Promise.all([
      watcher.page.waitForEvent("download"),
      watcher.tap("text"),
    ]);
    const record = await download.path();
    assert.match(readFileSync(record, "utf8"), /5\. h12 1-0/);
    assert.deepEqual(JSON.parse(cli("convert", record, "--to", "json")).players, [MARKUP, "Bob"]);

    await ann.tap("play-again");
    await bob.sees("banner", "asks for a rematch");
    await bob.tap("accept");
    await bob.reaches(0);
    await bob.tap("hide-moves");
    await playAll([bob, ann], "gomoku", "h8 i9");
    await ann.tap("more");
    assert.equal(await ann.at("hint").count(), 0);
    await ann.tap("rules");
    await ann.at(".rules .picture").first().waitFor();
  },
);

browserTest("four seats play Wall Go to its end", async ({ serve, open }) => {
  const game = `wall-go:players=4,setup=${WALL_GO[4].setup}`;
  const phones = await seatAll(open, await serve("--game", game));
  await playAll(phones, game, WALL_GO[4].actions);
  for (const [seat, phone] of phones.entries())
    await phone.sees("dialog h2", seat === 0 ? "You win" : "Guest 1 wins");
});

browserTest(
  "a guest comes back after a drop, a reload and the host's restart",
  async ({ serve, open }) => {
    const host = await serve("--game", "gomoku");
    const network = await cuttableNetwork(host.links[1]);
    const ann = await open(host.links[0], { name: "Ann" });
    const bob = await open(host.links[1], { name: "Bob", proxy: network.proxy });
    await ann.sees('[data-seat="1"] .presence', /^Connected$/);
    network.cut();
    await bob.sees("banner", "Not connected");
    await ann.sees('[data-seat="1"] .presence', "Not connected");
    await ann.play("gomoku", 0, "h8");
    network.mend();
    await bob.play("gomoku", 1, "i9");
    await bob.page.reload();
    await bob.reaches(2);

    await host.stop("SIGKILL");
    await ann.sees("banner", "Not connected");
    const again = await serve("--game", "gomoku", "--resume");
    assert.deepEqual(again.links, host.links);
    await ann.at("banner").waitFor({ state: "detached" });
    await ann.play("gomoku", 2, "j10");
    await bob.reaches(3);

    network.cut();
    await ann.sees('[data-seat="1"] .presence', "Not connected");
    const bobElsewhere = await open(host.links[1]);
    await bobElsewhere.play("gomoku", 3, "a1");
    await ann.reaches(4);
    for (const what of ["more", "resign", "resign-0"]) await ann.tap(what);
    network.mend();
    await bob.sees("dialog h2", "You win");
    assert.deepEqual(await again.stop("SIGINT"), [0, null]);

    const stranger = await open((await serve("--game", "vino")).links[0].slice(0, -1));
    await stranger.sees(".joining p", "This link is not valid");
  },
);

browserTest(
  "no clock runs behind the question of a name, and a stopped host stays stopped",
  async ({ serve, open }) => {
    const host = await serve("--game", "gomoku", "--clock", "1/600");
    const ann = await open(host.links[0]);
    await ann.at("guest-name").waitFor();
    const bob = await open(host.links[1], { name: "Bob" });
    await bob.sees('[data-seat="1"] .seat-status', "You");
    await ann.sees('[data-seat="1"] .presence', /^Connected$/);
    assert.equal(await ann.at("time.running").count(), 0);
    await ann.tap("confirm");
    await bob.at("time.running").waitFor();

    const ask = () => import("/transport.js").then(({ invoke }) => invoke("list_games"));
    const refused = `(${ask})().then(() => null, ({ code }) => code)`;
    assert.equal(await bob.page.evaluate(refused), "app.unknown-command");

    await host.stop("SIGINT");
    for (let retry = 0; retry < 2; retry++) await bob.page.waitForEvent("websocket");
    assert.match(await bob.at("banner").textContent(), /not hosting/);
  },
);

appTest(
  "a guest plays against the app, which takes a move back, replaces the link and stops",
  async (app) => {
    const browser = await launchBrowser();
    try {
      await app.start("gomoku", { seats: ["human", "guest"] });
      const link = await app.sees("url", /^http:\/\/127\.0\.0\.1:\d+\/#[0-9a-f]{32}$/);
      await app.click("copy-link");
      await until(() => app.desktop.clipboard() === link);
      const guest = await Phone.open(browser, link, { name: MARKUP });
      await app.sees(".seat-row", /<img src=x.*Connected/);
      await app.click("dismiss");

      await app.play("h8");
      await guest.play("gomoku", 1, "a1");
      await app.keys("h");
      await app.sees(".refusal", /off until the game ends/);
      await guest.tap("undo");
      await app.sees("banner", /asks to take back/);
      await app.step(() => app.click("accept"));
      await guest.reaches(1);
      await app.click("more", "draw");
      await guest.tap("decline");
      await app.sees(".remark", /declined$/);
      assert.deepEqual([app.steps(), await app.count("#screen img")], [["h8"], 0]);

      await app.click("more", "host", "replace-link", "confirm");
      await guest.sees("banner", "was replaced");
      await until(async () => (await app.texts("url"))[0] !== link);
      await app.click("stop-hosting", "confirm");
      await app.find("port");
      await assert.rejects(fetch(link));
    } finally {
      await browser.close();
    }
  },
);

appTest("a pasted link joins another Parlour, whose game goes on after a restart", async (host) => {
  await host.start("gomoku", { seats: ["guest", "human"] });
  const link = await host.sees("url", /^http/);
  const guest = new App();
  try {
    await guest.launch();
    await guest.click("join");
    await guest.fill("link", link.slice(0, -3));
    await guest.click("confirm");
    await guest.sees(".refusal", /end of the link is missing/);
    await guest.click("dismiss");
    guest.desktop.setClipboard(`Come and play: ${link}`);
    await chord(guest, Key.CONTROL, "v");
    await guest.find("link");
    await guest.click("confirm");
    await guest.fill("guest-name", "Ann");
    await guest.click("confirm");
    await guest.play("h8");

    await host.killAndLaunch();
    await guest.sees("banner", /Not connected/);
    await host.click("continue");
    await host.find("port");
    await assert.rejects(fetch(link));
    await host.click("start-hosting");
    await host.sees(".seat-row", /Ann.*Connected/);
    await host.click("dismiss");
    await guest.step(() => host.play("i9"));
    await guest.click("export", "copy");
    await guest.sees(".toast", /copied/);
    assert.match(guest.desktop.clipboard(), /Player1 "Ann".*1\. h8 i9 \*/s);

    await guest.click("home");
    await host.sees(".presence", /Not connected/);
    await guest.start("gomoku");
    await guest.play("a1");
    assert.deepEqual([guest.steps(), host.steps()], [["a1"], ["h8", "i9"]]);
  } finally {
    await guest.dispose();
  }
});
