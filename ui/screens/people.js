// The people who share the device. Somebody alone never has to open this.

import { app } from "../app.js";
import { backend } from "../backend.js";
import { confirmed, openDialog, openPrompt } from "../lib/dialog.js";
import { html } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { button, iconButton, textInput } from "../lib/widgets.js";

/** @import { People } from "../types/People" */
/** @import { Person } from "../types/Person" */

/** @type {(person: Person) => string} */
export const personName = ({ name }) => name || t("people.unnamed");

export const currentPerson = () =>
  app.people.all.find(({ id }) => id === app.people.current) ?? app.people.all[0];

export const isShared = () => app.people.all.length > 1;

/**
 * Says who is playing, and opens the list.
 * @param {() => unknown} reopen Shows the screen again, for whoever is then the current person.
 */
export const peopleButton = (reopen) =>
  button({
    id: "people",
    icon: "people",
    label: isShared() ? personName(currentPerson()) : t("people.title"),
    run: () => openPeople(reopen),
  });

/** @param {() => unknown} reopen */
async function openPeople(reopen) {
  const before = JSON.stringify(app.people);
  const { closed } = openDialog("people", ({ close, redraw }) => {
    /** @type {(change: Promise<People>, then: () => void) => Promise<void>} */
    const apply = async (change, then) => {
      app.people = await change;
      then();
    };
    const remove = async (/** @type {Person} */ { id, name }) => {
      const [title, text] = [t("people.remove", { name }), t("people.remove.text")];
      if (await confirmed(title, text, title)) await apply(backend.removePerson(id), redraw);
    };
    /** @type {(person: Person, index: number) => HTMLElement} */
    const row = (person, index) => {
      const [name, isCurrent] = [personName(person), person.id === app.people.current];
      const rename = (/** @type {string} */ typed) =>
        apply(backend.renamePerson(person.id, typed), redraw);
      return html(
        "li",
        {},
        button({
          id: `person-${index}`,
          icon: isCurrent ? "check" : "human",
          label: name,
          pressed: isCurrent,
          run: () => apply(backend.choosePerson(person.id), close),
        }),
        index > 0 &&
          iconButton({
            id: `remove-person-${index}`,
            icon: "bin",
            label: t("people.remove", { name }),
            run: () => remove(person),
          }),
        iconButton({
          id: `rename-person-${index}`,
          icon: "rename",
          label: t("people.rename", { name }),
          run: () => askName(t("people.rename", { name }), person.name, rename),
        }),
      );
    };
    const add = () =>
      askName(t("people.add"), "", (name) => apply(backend.addPerson(name), redraw));
    return {
      title: t("people.who"),
      body: [
        html("ul", {}, app.people.all.map(row)),
        button({ id: "add-person", icon: "add", label: t("people.add"), run: add }),
        html("p", { class: "aside" }, t("people.about")),
      ],
    };
  });
  await closed;
  if (JSON.stringify(app.people) !== before) await reopen();
}

/**
 * A name that is refused stays in its field, with the reason.
 * @param {string} title
 * @param {string} name
 * @param {(name: string) => Promise<void>} save
 */
function askName(title, name, save, problem = "") {
  const label = t("people.name");
  const input = textInput({ id: "person-name", label, value: name, change: (it) => (name = it) });
  const run = () => save(name).catch((refusal) => askName(title, name, save, explain(refusal)));
  openPrompt(title, input, run, problem && html("p", { class: "refusal", role: "alert" }, problem));
  input.focus();
}
