// Shortcuts, to the page or to the native menu.

export const chord = (app, held, key) =>
  app.driver.actions().keyDown(held).sendKeys(key).keyUp(held).perform();

/** Through the X server, so that the native menu has them first. */
export function nativeKeys(app, ...keys) {
  app.desktop.xdotool("windowfocus", "--sync", app.window);
  app.desktop.xdotool("key", "--delay", 250, ...keys);
}
