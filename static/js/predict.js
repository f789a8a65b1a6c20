// Shows a load or an unload at once. The answer still decides, and is painted over the guess.

const board = () => document.getElementById("board");
const waiting = []; // Presses that are yet to be answered.
let truth = []; // Each item's button, place and seat, as last answered.

function move(action) {
  const button = document.getElementById(action);
  const { side, ending } = document.getElementById("scene").dataset;
  const taken = (seat) => document.querySelector(`[data-place=ferry][data-seat="${seat}"]`);
  const seats = [...document.querySelectorAll(".ferry [data-seat]")].map(
    (each) => each.dataset.seat,
  );
  const seat = seats.find((each) => !taken(each));
  if (ending) return;
  if (button.dataset.place === "ferry") button.dataset.place = side;
  else if (button.dataset.place === side && seat)
    Object.assign(button.dataset, { place: "ferry", seat });
}

/** Paint the waiting presses over the last answer, up to the first that is not on an item. */
function repaint() {
  if (!board().dataset.guessed) {
    const buttons = [...document.querySelectorAll(".items button")];
    truth = buttons.map((button) => [button, button.dataset.place, button.dataset.seat]);
  }
  for (const [button, place, seat] of truth) Object.assign(button.dataset, { place, seat });
  const blocked = waiting.findIndex(({ action }) => !action.startsWith("item-"));
  const known = blocked < 0 ? waiting : waiting.slice(0, blocked);
  for (const { action } of known) move(action);
  board().toggleAttribute("data-guessed", false); // An answer's morph clears it too.
  if (known.length) board().dataset.guessed = "yes";
}

/** Show a press, and return the function to call once it is answered or dropped. */
export function predict(action) {
  const press = { action };
  const card = document.getElementById(action)?.querySelector(".card");
  const before = card?.getBoundingClientRect();
  waiting.push(press);
  repaint();
  const after = card?.getBoundingClientRect();
  if (card && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    const from = `translate(${before.x - after.x}px, ${before.y - after.y}px)`;
    card.animate({ transform: [from, "none"] }, { duration: 160, easing: "ease-out" });
  }
  return () => {
    waiting.splice(waiting.indexOf(press), 1);
    repaint();
  };
}
