// Shows the frames that the host draws, and sends back what the guest does. It knows no game.

const WIDTH = 240, HEIGHT = 320;
const SILENCE = 6000;  // ms without a heartbeat, after which the connection is taken for dead
const RETRY = 1000, HOLD = 750, TOKENS = 20;
const KEYS = { Escape: "back", Backspace: "erase", PageUp: "page_up", PageDown: "page_down", ContextMenu: "hold" };

const [door, invitation, nameField, complaint, table, read, buttons, status, news] =
  ["door", "invitation", "name", "complaint", "table", "read", "buttons", "status", "news"]
    .map((id) => document.getElementById(id));
const screen = document.querySelector("canvas").getContext("2d");

let socket = null, heardAt = 0, finished = false;
let inputs = 0;  // numbers each, so that one which arrives twice acts once
let work = Promise.resolve();  // frames are unpacked one after another
let targets = [], newest = 0, myTurn = false;

// The seat's token. A tab keeps its own, and the browser its last few: they find the seat from a
// new tab, or in an older match that is continued.

function recall(storage) {
  try { return window[storage].getItem("token") ?? ""; } catch { return ""; }
}

let token = recall("sessionStorage");

function remember(newToken) {
  token = newToken;
  try {
    sessionStorage.setItem("token", token);
    const others = recall("localStorage").split(" ").filter((it) => it !== token);
    localStorage.setItem("token", [token, ...others].slice(0, TOKENS).join(" "));
  } catch { /* Storage is switched off: the seat is kept until the page is reloaded. */ }
}

// The connection

function connect() {
  socket?.close();
  const own = socket = new WebSocket(`ws://${location.host}/table`);
  own.binaryType = "arraybuffer";
  heardAt = Date.now();
  own.onopen = () => send("hello", { secret: location.hash.slice(1, 65), token, earlier: recall("localStorage") });
  own.onmessage = ({ data }) => {
    heardAt = Date.now();
    work = work.then(() => own === socket && hear(data)).catch(() => own.close());
  };
  own.onclose = () => work.then(() => own === socket && showCut());
}

function send(is, fields) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ is, ...fields }));
}

function act(is, fields) {
  if (!table.classList.contains("cut")) send(is, { n: ++inputs, ...fields });
}

function showCut() {
  table.classList.add("cut");
  status.textContent ||= "Out of touch with the table. Trying again…";
}

function keepInTouch(patience) {
  if (finished || (socket.readyState < WebSocket.CLOSING && Date.now() - heardAt < patience)) return;
  showCut();
  connect();
}

async function hear(data) {
  if (typeof data !== "string") return showFrame(data);
  const message = JSON.parse(data);
  if (message.is === "heartbeat") {
    send("heartbeat");
  } else if (message.is === "invitation") {
    invitation.textContent = message.words;
    nameField.maxLength = message.longest;
    nameField.readOnly = message.fixed;
    if (door.hidden) nameField.value = message.name;
    [door.hidden, table.hidden, status.textContent] = [false, true, ""];
  } else if (message.is === "complaint") {
    complaint.textContent = message.words;
  } else if (message.is === "seated") {
    remember(message.token);
    loadSounds(message.sounds);
  } else if (message.is === "pause") {
    status.textContent = message.words;
  } else if (message.is === "goodbye") {
    finished = door.hidden = table.hidden = true;
    status.textContent = message.words;
    document.title = "Pocket Cards";
  }
}

// A frame: the length of its description, the description, and the pixels of its boxes, deflated.

async function showFrame(data) {
  const length = new DataView(data).getUint32(0);
  const frame = JSON.parse(new TextDecoder().decode(new Uint8Array(data, 4, length)));
  if (frame.boxes.length) paint(frame.boxes, await inflate(data.slice(4 + length)));
  [door.hidden, table.hidden, status.textContent] = [true, false, ""];
  table.classList.remove("cut");
  if (frame.elements) layOut(frame.elements);
  newest = frame.newest;
  frame.sounds.forEach(play);
  frame.news.forEach(announce);
  if (frame.turn && !myTurn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(120);
  myTurn = frame.turn;
  document.title = myTurn ? "Your turn! Pocket Cards" : "Pocket Cards";
  send("shown", { frame: frame.frame });
}

async function inflate(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function paint(boxes, rgb) {
  let from = 0;
  for (const [x, y, width, height] of boxes) {
    const image = new ImageData(width, height), rgba = image.data;
    for (let to = 0; to < rgba.length; to += 4, from += 3) {
      rgba[to] = rgb[from];
      rgba[to + 1] = rgb[from + 1];
      rgba[to + 2] = rgb[from + 2];
      rgba[to + 3] = 255;
    }
    screen.putImageData(image, x, y);
  }
}

// The elements over the picture. Those that stay are kept, or a screen reader would lose its place.

function layOut(elements) {
  const hadFocus = buttons.contains(document.activeElement) || document.activeElement === document.body;
  targets = elements.filter((it) => it.role === "button");
  fill(read, elements.filter((it) => it.role !== "button"));
  fill(buttons, targets);
  const first = targets.findIndex((it) => it.first);
  if (!byTouch && hadFocus && !buttons.contains(document.activeElement)) buttons.children[first]?.focus();
}

function fill(parent, elements) {
  const keys = elements.map((it) => `${it.number ?? it.box} ${it.role} ${it.name}`);
  for (const child of [...parent.children]) if (!keys.includes(child.dataset.key)) child.remove();
  elements.forEach((it, index) => {
    const node = [...parent.children].slice(index).find((child) => child.dataset.key === keys[index]) ?? make(it);
    const [x, y, width, height] = it.box;
    node.dataset.key = keys[index];
    node.style.cssText = `left:${100 * x / WIDTH}%;top:${100 * y / HEIGHT}%;width:${100 * width / WIDTH}%;height:${100 * height / HEIGHT}%`;
    if (it.role === "button") {
      node.setAttribute("aria-disabled", it.off);
      node.tabIndex = it.off ? -1 : 0;
      if (it.chosen === null) node.removeAttribute("aria-pressed");
      else node.setAttribute("aria-pressed", it.chosen);
    }
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
  while (parent.children.length > elements.length) parent.lastChild.remove();
}

function make({ role, name, number }) {
  const node = document.createElement(role === "button" ? "button" : "p");
  node.textContent = name;
  if (role === "card") {
    node.setAttribute("role", "img");
    node.setAttribute("aria-label", name);
  }
  if (role === "button") node.onclick = (event) => press(number, event);
  return node;
}

function announce(words) {
  news.appendChild(document.createElement("p")).textContent = words;
  while (news.children.length > 40) news.firstChild.remove();
}

// Sound. A browser allows it only after a touch.

const audio = new AudioContext(), sounds = new Map();

async function loadSounds(names) {
  for (const name of names.filter((it) => !sounds.has(it))) {
    try {
      sounds.set(name, await audio.decodeAudioData(await (await fetch(`${name}.wav`)).arrayBuffer()));
    } catch { /* It is tried again at the next connection. */ }
  }
}

function play(name) {
  if (audio.state !== "running" || !sounds.has(name)) return;
  const source = new AudioBufferSourceNode(audio, { buffer: sounds.get(name) });
  source.connect(audio.destination);
  source.start();
}

// Input. A finger is the stylus. A key or a screen reader presses a button by its number.

let finger = null, byTouch = false, liftedAt = -Infinity, movedAt = 0, holding = 0;

function place(event) {
  const box = table.getBoundingClientRect();
  const x = Math.floor((event.clientX - box.left) * WIDTH / box.width);
  const y = Math.floor((event.clientY - box.top) * HEIGHT / box.height);
  return { x: Math.max(-999, Math.min(x, 999)), y: Math.max(-999, Math.min(y, 999)) };
}

function press(target, event) {
  // The click that follows a finger is the same tap again.
  if (event.timeStamp - liftedAt < (event.detail ? 1000 : 30)) return;
  byTouch = false;
  act("press", { target });
}

table.onpointerdown = (event) => {
  if (!event.isPrimary || event.button) return;
  const { x, y } = place(event);
  const under = targets.findLast(({ reach: [left, top, width, height] }) =>
    x >= left && x < left + width && y >= top && y < top + height);
  [finger, byTouch] = [event.pointerId, true];
  table.setPointerCapture(finger);
  act("down", { target: under?.number ?? 0, x, y });
  holding = setTimeout(() => act("held", { x, y }), HOLD);
};

table.onpointermove = (event) => {
  if (event.pointerId !== finger || event.timeStamp - movedAt < 25) return;
  movedAt = event.timeStamp;
  act("move", place(event));
};

table.onpointerup = table.onpointercancel = (event) => {
  if (event.pointerId !== finger) return;
  clearTimeout(holding);
  [finger, liftedAt] = [null, event.timeStamp];
  if (event.type === "pointerup") act("up", place(event));
  else act("lost");
};

table.oncontextmenu = (event) => event.preventDefault();

table.onwheel = (event) => {
  if (event.ctrlKey || event.timeStamp - movedAt < 300) return;
  movedAt = event.timeStamp;
  act("key", { newest, name: event.deltaY < 0 ? "page_up" : "page_down" });
};

document.onkeydown = (event) => {
  if (table.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  byTouch = false;
  if (event.repeat && event.key !== "Tab") event.preventDefault();  // a held Enter plays one card
  else if (event.key in KEYS) act("key", { newest, name: KEYS[event.key] });
  else if (/^[!-~]$/.test(event.key)) act("typed", { newest, text: event.key });
};

door.onsubmit = (event) => {
  event.preventDefault();
  send("sit", { name: nameField.value });
};

for (const kind of ["pointerup", "keydown"]) document.addEventListener(kind, () => audio.resume());
// A phone that was locked may not have been told that its connection is gone.
document.onvisibilitychange = () => document.hidden || keepInTouch(SILENCE / 2);
window.onhashchange = () => location.reload();

if (window.DecompressionStream) {
  connect();
  setInterval(() => keepInTouch(SILENCE), RETRY);
} else {
  status.textContent = "This browser is too old to show the table. Update it, or try another.";
}
