// The buttons that move and remove the items of a list. A button names its item by position, and
// a second click may come before the page shows what the first did to the positions.
import { addressOf, controlsIn } from "./fields.js";
import { send } from "./saving.js";

const STEPS = { up: -1, down: 1 };
let unshown = []; // the presses since the page was last brought up to date
addEventListener("shown", () => (unshown = []));

// Returns where `address` lies after `press`, or null if the press removed it.
function after(address, { at, make }) {
  const depth = at.length - 1;
  const [item, position] = [at[depth], address?.[depth]];
  if (!Number.isInteger(position) || at.slice(0, depth).some((step, n) => step !== address[n])) return address;
  if (make === "remove") return position === item ? null : address.with(depth, position - (position > item));
  if (position === item) return address.with(depth, item + (STEPS[make] ?? 0));
  return position === item + STEPS[make] ? address.with(depth, item) : address;
}

export function press(button) {
  const edit = JSON.parse(button.dataset.do);
  // With these, the server can tell that an editor or another tab has rearranged the list.
  const seen = controlsIn(button.closest(".section.list")).map((one) => [addressOf(one), one.dataset.was]);
  const [earlier, mine] = [[...unshown], { make: edit.make }];
  unshown.push(mine);
  const now = (address) => earlier.filter(({ at }) => at).reduce(after, address);
  send(edit, [], {
    prepare() {
      const moved = seen.map(([address, text]) => [now(address), text]).filter(([address]) => address);
      return now(edit.at) && { ...edit, at: now(edit.at), seen: moved };
    },
    saved: ({ at }) => (mine.at = at),
  });
}
