/** The boards, the contracts in hand, and the page of one contract. */
import {
  type Actor,
  type ContractView,
  dayOf,
  type Dealing,
  type Def,
  floorAt,
  type Goal,
  MOST_IN_HAND,
  type Objective,
  rivalsOf,
  sizeOf,
  type View,
} from "../../core/mod.ts";
import { actionEntry, following } from "./entries.ts";
import { BLANK, type Entry, type Menu, orElse, type Paragraph } from "./menu.ts";
import { STYLE, TONES } from "./theme.ts";
import { a, capital, itemName, signed } from "./words.ts";

type Contract = Def<"contract">;

const ORDER = ["fulfilled", "offered", "accepted", "paid", "failed"];
const NAME_COLS = 26;

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const floorName = (depth: number): string => depth === 0 ? "town" : `floor ${depth}`;

const giverName = ({ content }: View, { from }: Contract): string =>
  content.townsperson[from]?.name ??
    `the ${Object.values(content.item).find(({ landmark }) => landmark === from)!.name}`;

function timeLeft(view: View, due: number): string {
  const days = due - dayOf(view.tick);
  return days === 0 ? "due today" : `${plural(days + 1, "day")} left`;
}

function stateOf(view: View, { def, status, due }: ContractView): string {
  if (status === "offered") return def.days ? plural(def.days, "day") : "offered";
  if (status === "accepted") return due === null ? "in hand" : timeLeft(view, due);
  return status === "fulfilled" ? "turn it in" : status;
}

function entryOf(view: View, contract: ContractView, isAtBoard = false): Entry {
  const { id, name, type, copper, goals, faction } = contract.def;
  const where = floorName(Math.max(...goals.map(({ depth }) => depth)));
  const objective = view.objectives.find((one) => one.contract === contract.def);
  return {
    id,
    label: `${name.padEnd(NAME_COLS)} ${type.padEnd(8)} ${where.padEnd(8)} ${
      `${copper}`.padStart(3)
    } copper  ${stateOf(view, contract)}`,
    detail: objective
      ? `${tellObjective(objective)}.`
      : `For ${view.content.faction[faction].name}. ${
        contract.status === "fulfilled" ? "It is done, and any board will pay" : goals[0].text
      }.`,
    choice: { open: () => contractMenu(view, contract, isAtBoard) },
  };
}

const entriesOf = (view: View, listed: ContractView[], isAtBoard = false): Entry[] =>
  listed.sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status)).map((contract) =>
    entryOf(view, contract, isAtBoard)
  );

/** What is to be turned in, what is posted, and who else has work to give. */
export const boardMenu = (view: View, board: Def<"item">): Menu =>
  following(view, board.landmark!, capital(board.name), () => postingsOf(view, board));

/** With several contracts done, one entry turns them all in. */
function payday({ contracts }: View): Entry[] {
  const done = contracts.filter(({ status }) => status === "fulfilled").map(({ def }) => def);
  const copper = done.reduce((sum, { copper }) => sum + copper, 0);
  return done.length < 2 ? [] : [{
    id: "turn_in_all",
    label: `Turn in ${done.length > 2 ? `all ${done.length}` : "both"} that are done, for ${copper} copper`,
    choice: { deals: done.map(({ id }) => ({ verb: "turn_in", contract: id })) },
  }];
}

function postingsOf(view: View, board: Def<"item">): Pick<Menu, "body" | "entries"> {
  const { contracts, content: { townsperson } } = view;
  const entries = entriesOf(
    view,
    contracts.filter(({ def, status }) =>
      status === "offered" ? def.from === board.landmark : status === "accepted" || status === "fulfilled"
    ),
    true,
  );
  const askers = new Set(
    contracts.flatMap(({ def, status }) => status === "offered" ? townsperson[def.from]?.name ?? [] : []),
  );
  const chalk = askers.size > 0
    ? [{ text: `Chalked underneath, work to be asked for: ${[...askers].join(", ")}.`, style: STYLE.dim }]
    : [];
  return {
    body: [...orElse(entries, "Nothing is posted today."), ...chalk],
    entries: [...payday(view), ...entries],
  };
}

/** The work that a person offers, or will pay for. */
export const contractsOfPerson = (view: View, { kind }: Readonly<Actor>): Entry[] =>
  view.contracts.filter(({ def, status }) =>
    def.from === kind && (status === "offered" || status === "fulfilled")
  )
    .map((contract) => ({
      ...entryOf(view, contract),
      label: `${
        contract.status === "offered" ? "Work" : "Be paid for"
      }: ${contract.def.name}, ${contract.def.copper} copper`,
    }));

export function contractsMenu(view: View): Menu {
  const entries = entriesOf(view, view.contracts.filter(({ status }) => status !== "offered"));
  const title = `Contracts: ${Object.keys(view.ledger.jobs).length} of ${MOST_IN_HAND} in hand`;
  return {
    id: "contracts",
    title,
    body: orElse(entries, "None. Work is posted on the notice board."),
    entries,
  };
}

export function tellObjective({ goal, progress, of, secondsLeft }: Objective): string {
  const count = of > 1 ? `: ${progress} of ${of}${goal.do === "see" ? " seconds" : ""}` : "";
  return `${goal.text}${count}${secondsLeft === null ? "" : `, ${secondsLeft} s left`}`;
}

function tellDealing(view: View, dealing: Dealing): string[] {
  const { content } = view;
  switch (dealing.op) {
    case "copper":
      return dealing.amount
        ? [dealing.amount > 0 ? `${dealing.amount} copper` : `a fine of ${-dealing.amount}`]
        : [];
    case "debt":
      return [
        dealing.amount > 0 ? `${dealing.amount} owed to the chapel` : `${-dealing.amount} off your debt`,
      ];
    case "standing":
      return dealing.amount
        ? [`${signed(dealing.amount)} with ${content.faction[dealing.faction].name}`]
        : [];
    case "favour":
      return [`${signed(dealing.amount)} with ${content.god[dealing.god].name}`];
    case "clock": {
      if (view.ledger.repute.struck.includes(dealing.clock)) return [];
      const { name } = content.clock[dealing.clock];
      return [
        `${name.toLowerCase()} ${dealing.amount > 0 ? "brought on" : "put off"} ${
          plural(Math.abs(dealing.amount), "day")
        }`,
      ];
    }
    case "give":
      return [a(itemName(view, dealing.item))];
    default:
      return [];
  }
}

function tellDealings(view: View, dealings: readonly Dealing[]): string {
  const words = dealings.flatMap((dealing) => tellDealing(view, dealing));
  return [...Map.groupBy(words, (word) => word)].map(([word, { length }]) =>
    length > 1 ? `${word} (${length})` : word
  ).join(", ");
}

function goalLine(view: View, { def, status, stage }: ContractView, goal: Goal, index: number): Paragraph {
  const objective = view.objectives.find((one) => one.goal === goal);
  const isDone = status === "paid" || status === "fulfilled" || index < stage;
  const count = sizeOf(goal) > 1 ? `: ${sizeOf(goal)}${goal.do === "see" ? " seconds" : ""}` : "";
  const text = objective?.secondsLeft
    ? tellObjective(objective)
    : (objective ? tellObjective(objective) : goal.text + count) +
      (goal.within ? `, within ${goal.within} s` : "");
  const where = def.goals[index - 1]?.depth === goal.depth
    ? ""
    : ` (${floorAt(view.content, goal.depth)!.name}${goal.depth ? `, floor ${goal.depth}` : ""})`;
  return {
    text: `[${isDone ? "x" : objective ? ">" : " "}] ${text}${where}`,
    spoken: `${isDone ? "Done" : objective ? "Now" : "To do"}: ${text}${where}`,
    style: isDone ? STYLE.dim : STYLE.key,
  };
}

/** Which of the goods are banned today, whatever the poster cares to say. */
function tellBans(view: View, { goals }: Contract): string {
  const kinds = new Set(goals.flatMap((goal) => "item" in goal && view.banOn(goal.item) ? goal.item : []));
  return kinds.size === 0
    ? ""
    : `${capital([...kinds].map((kind) => itemName(view, kind)).join(", "))}, in town: the Watch seizes it.`;
}

function termsOf(view: View, { def, status, due }: ContractView): Paragraph[] {
  const { faction, standing, copper, days, companion } = def;
  const isOpen = status === "offered" || status === "accepted";
  const rivals = status === "offered" ? rivalsOf(view.content, def) : [];
  const rows: [string, string, boolean?][] = [
    ["With", companion && isOpen ? `${view.bodies[companion].name}. ${view.bodies[companion].about}` : ""],
    ["Rule", isOpen ? def.breaches.map(({ rule }) => rule).join(" ") : "", true],
    ["Banned", isOpen ? tellBans(view, def) : "", true],
    [
      "Time",
      !isOpen || !days
        ? ""
        : due === null
        ? `${plural(days, "day")}, today counted`
        : `by the end of day ${due}: ${timeLeft(view, due)}`,
    ],
    ["Given", status === "offered" ? tellDealings(view, def.advance) : ""],
    [
      "Pay",
      tellDealings(view, [
        { op: "copper", amount: copper },
        { op: "standing", faction, amount: standing },
      ]),
    ],
    ["Also", tellDealings(view, [...def.reward, ...def.aftermath])],
    [
      "Fail",
      status === "paid"
        ? ""
        : tellDealings(view, [{ op: "standing", faction, amount: -standing }, ...def.forfeit]),
    ],
    ["Shuts", rivals.map((rival) => `${rival.name}, from ${giverName(view, rival)}`).join("; "), true],
  ];
  return rows.filter(([, text]) => text).map(([name, text, warns]) => ({
    text: name.padEnd(7) + text,
    style: warns ? TONES.law : undefined,
  }));
}

export function contractMenu(view: View, contract: ContractView, isAtBoard = false): Menu {
  const { def, status } = contract;
  const body = [
    { text: def.text },
    BLANK,
    ...def.goals.map((goal, index) => goalLine(view, contract, goal, index)),
    ...termsOf(view, contract),
  ];
  const entry = (verb: "accept" | "turn_in" | "abandon"): Entry =>
    actionEntry(view, { verb, contract: def.id }, verb);
  const sure = (): Menu => ({
    id: "abandon",
    title: "Give it up?",
    body: body.filter(({ text }) => text.startsWith("Fail")),
    entries: [{ id: "no", label: "No", choice: { tweak: () => "back" } }, entry("abandon")],
  });
  const travel: Entry = {
    id: "travel",
    label: status === "accepted" ? "Travel there" : "Travel to be paid",
    choice: { travel: def.id },
  };
  const readOn: Entry = {
    id: "accept_and_read_on",
    label: "Accept it, and go on reading the board.",
    choice: { deal: { verb: "accept", contract: def.id }, goesBack: true },
  };
  const entries = status === "offered"
    ? [entry("accept"), ...isAtBoard && entry("accept").choice ? [readOn] : []]
    : status === "fulfilled"
    ? [entry("turn_in").choice ? entry("turn_in") : travel]
    : status === "accepted"
    ? [travel, { id: "abandon", label: "Give it up...", choice: { open: sure } }]
    : [];
  return {
    id: def.id,
    title: `${def.name} (${status === "paid" || status === "failed" ? status : def.type})`,
    body,
    entries,
  };
}

/** Whether a contract in hand is done, and waits only to be turned in. */
export const isPayDue = ({ ledger, objectives }: View): boolean =>
  Object.keys(ledger.jobs).length > objectives.length;

/** Whether being paid comes before the other work in hand. The tip and the travel menu both go by this. */
export function isPayFirst(view: View): boolean {
  const [next] = view.objectives;
  return isPayDue(view) && (!next || view.depth === 0 && next.goal.depth > 0);
}

/** What a night's sleep would fail, as a sentence; empty if nothing. */
export function tellLapsing({ contracts, tick }: View): string {
  const names = contracts.filter(({ status, due }) => status === "accepted" && due === dayOf(tick))
    .map(({ def }) => def.name);
  return names.length > 0 ? `Due today, and failed by morning: ${names.join(", ")}.` : "";
}
