// The names of the people who will share this device.
import { h } from "/static/shared/dom.js";
import { openForm } from "/static/shared/form-sheet.js";
import { textField } from "/static/shared/parts.js";
import { saved } from "/static/shared/storage.js";
import { msg } from "/static/shared/words.js";

/** @param {string} label @param {string} otherwise For a field that is left empty. @param {string} [value] */
function field(label, otherwise, value = "") {
  const { field: node, input } = textField(label, { value, placeholder: otherwise });
  return { node, input, name: () => input.value.trim() || otherwise };
}

const player = (/** @type {number} */ number) => msg("Player {number}", { number });

/** Fields for all but the first player. They begin as the last group's names. @param {number} most */
export function companyFields(most) {
  const last = saved.company.get();
  const fields = Array.from({ length: most - 1 }, (_, at) => field(player(at + 2), player(at + 2), last[at]));
  return {
    draw: (/** @type {number} */ people) => fields.slice(0, people - 1).map(({ node }) => node),
    /** @param {number} people */
    use(people) {
      saved.company.set(fields.map(({ input }) => input.value.trim()));
      return fields.slice(0, people - 1).map(({ name }) => name());
    },
  };
}

/** @param {import("./device.js").Device} device */
export function askWhoJoins(device) {
  const { node, input, name } = field(
    msg("Player's name"),
    player(device.connection.table.seats.indexOf(null) + 1),
  );
  const fields = () => [h("p.soft", msg("You will take turns using this device.")), node];
  openForm(msg("Add a player on this device"), fields, msg("Add player"), () => device.add(name()));
  input.focus();
}
