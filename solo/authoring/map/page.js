"use strict";
const byId = (id) => document.getElementById(id);
const map = byId("map"), details = byId("details"), search = byId("search"), found = byId("found");
const nodes = [...map.querySelectorAll(".node")], edges = [...map.querySelectorAll(".edge")];
const whole = (({ x, y, width, height }) => ({ x, y, width, height }))(map.viewBox.baseVal);
const READABLE = 0.75, CLOSEST = 4;

// The point of the drawing at the middle of the window, and pixels to a unit.
const view = { x: 0, y: 0, scale: 1 };
const fitting = () => Math.min(map.clientWidth / whole.width, map.clientHeight / whole.height, 1.2);

function show(x, y, scale) {
  Object.assign(view, { x, y, scale });
  const width = map.clientWidth / scale, height = map.clientHeight / scale;
  map.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
}

const fit = () => show(whole.x + whole.width / 2, whole.y + whole.height / 2, fitting());
const pan = (right, down) => show(view.x + right / view.scale, view.y + down / view.scale, view.scale);

// `right` and `down` are pixels from the middle to the point that stays still.
function zoom(factor, right = 0, down = 0) {
  const scale = Math.max(fitting() / 2, Math.min(CLOSEST, view.scale * factor));
  const drift = 1 / view.scale - 1 / scale;
  show(view.x + right * drift, view.y + down * drift, scale);
}

function zoomAt(factor, event) {
  const box = map.getBoundingClientRect();
  zoom(factor, event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2);
}

function centre(node) {
  const { e: x, f: y } = node.transform.baseVal[0].matrix, scale = Math.max(view.scale, READABLE);
  show(x + details.offsetWidth / 2 / scale, y, scale);
}

let matches = [], nextMatch = 0;

function choose(node) {
  for (const old of map.querySelectorAll(".near, .chosen")) old.classList.remove("near", "chosen");
  map.classList.toggle("dimmed", Boolean(node || search.value.trim()));
  details.hidden = !node;
  if (!node) return;
  node.classList.add("chosen", "near");
  for (const edge of edges.filter(({ dataset }) => dataset.from === node.id || dataset.to === node.id)) {
    for (const part of [edge, byId(edge.dataset.from), byId(edge.dataset.to)]) part.classList.add("near");
  }
  details.replaceChildren(byId(`about-${node.id}`).content.cloneNode(true));
}

function go(node) {
  choose(node);
  centre(node);
}

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const entries = nodes.map((node) => ({
  node,
  title: fold(node.querySelector("title").textContent),
  words: fold(byId(`about-${node.id}`).dataset.words),
}));

function find() {
  const wanted = fold(search.value.trim());
  for (const node of matches) node.classList.remove("match");
  matches = entries
    .filter(({ words }) => wanted && words.includes(wanted))
    .sort((a, b) => b.title.includes(wanted) - a.title.includes(wanted))
    .map(({ node }) => node);
  for (const node of matches) node.classList.add("match");
  nextMatch = 0;
  found.value = wanted ? `0/${matches.length}` : "";
  choose(null);
}

search.addEventListener("input", find);
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !matches.length) return;
  go(matches[nextMatch]);
  found.value = `${nextMatch + 1}/${matches.length}`;
  nextMatch = (nextMatch + 1) % matches.length;
});

const pointers = new Map();
let dragged = 0;
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;

map.addEventListener("pointerdown", (event) => {
  pointers.set(event.pointerId, event);
  dragged = 0;
});
addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  pointers.set(event.pointerId, event);
  dragged += apart(before, event);
  const other = [...pointers.values()].find((pointer) => pointer !== event);
  if (other) zoomAt(apart(other, event) / apart(other, before), other);
  else pan(before.clientX - event.clientX, before.clientY - event.clientY);
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => pointers.delete(event.pointerId));
map.addEventListener("click", (event) => dragged < 6 && choose(event.target.closest(".node")));
map.addEventListener("focusin", ({ target }) => target.matches(".node:focus-visible") && go(target));
map.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoomAt(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event);
}, { passive: false });
details.addEventListener("click", ({ target }) => target.dataset.go && go(byId(target.dataset.go)));

const toStart = () => go(map.querySelector(".node.start"));
const KEYS = {
  "/": () => search.focus(),
  "+": () => zoom(1.3), "=": () => zoom(1.3), "-": () => zoom(1 / 1.3), "0": fit, Home: toStart,
  ArrowLeft: () => pan(-80, 0), ArrowRight: () => pan(80, 0), ArrowUp: () => pan(0, -80), ArrowDown: () => pan(0, 80),
};
addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    search.value = "";
    search.blur();
    find();
  } else if (event.target !== search && KEYS[event.key] && !(event.ctrlKey || event.metaKey || event.altKey)) {
    event.preventDefault();
    KEYS[event.key]();
  }
});
byId("in").addEventListener("click", KEYS["+"]);
byId("out").addEventListener("click", KEYS["-"]);
byId("start").addEventListener("click", toStart);
byId("fit").addEventListener("click", fit);
addEventListener("resize", () => pan(0, 0));

fit();
