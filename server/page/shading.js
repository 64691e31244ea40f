// Draws text. Strings only ever become text nodes, and the page's content policy forbids anything else.

const UNSEEN = /((?:(?![\n\t ])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}])+)/u;
const MOST_NAMED = 32; // code points in one badge's tooltip
const FADE = 8; // log-odds below the threshold at which the shading ends

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  for (const child of children.flat()) node.append(child);
  return node;
}

/** Nodes for `text`, with a badge in place of each run of characters that would be invisible. */
export function revealed(text) {
  return text.split(UNSEEN).map((piece, index) => (index % 2 ? badge([...piece]) : piece));
}

function badge(characters) {
  const names = characters.slice(0, MOST_NAMED).map(codePoint);
  const node = element("span", "unseen", names.length === 1 ? names[0] : `${characters.length} hidden characters`);
  node.title = names.join(" ") + (characters.length > MOST_NAMED ? " …" : "");
  return node;
}

function codePoint(character) {
  return `U+${character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Nodes for `text`, shaded by its tokens' scores and marked with its findings. */
export function shaded(text, tokens, findings, threshold) {
  const characters = [...text]; // the server counts code points, not UTF-16 units
  const scores = new Float64Array(characters.length).fill(-1);
  for (const { start, end, score } of tokens) {
    for (let at = start; at < end; at++) scores[at] = Math.max(scores[at], score); // tokens can share a character
  }
  const found = new Uint8Array(characters.length);
  const carriers = new Array(characters.length);
  for (const { detector, channel, start, end } of findings) {
    found.fill(1, start, end);
    if (detector === "hidden_characters") carriers.fill(channel, start, end);
  }

  const unseen = characters.map((character) => UNSEEN.test(character));
  const joins = (a, b) =>
    unseen[a] ? unseen[b] : scores[a] === scores[b] && found[a] === found[b] && carriers[a] === carriers[b] && !unseen[b];
  const nodes = [];
  for (let start = 0, end = 1; start < characters.length; start = end++) {
    let score = scores[start];
    while (end < characters.length && joins(start, end)) score = Math.max(score, scores[end++]);
    const node = element("span", found[start] ? "found" : "", spelt(characters.slice(start, end), carriers[start]));
    if (score >= 0) shade(node, score, threshold);
    nodes.push(node);
  }
  return nodes;
}

// Some carriers are made of characters that show, but look like any others.
function spelt(characters, channel) {
  const text = characters.join("");
  if (channel === "trailing_whitespace") return revealed(text.replaceAll(" ", "·").replaceAll("\t", "→"));
  if (channel !== "homoglyph" || UNSEEN.test(text)) return revealed(text);
  return characters.map((character) =>
    character < "\x80" ? character : Object.assign(badge([character]), { textContent: character }),
  );
}

function shade(node, score, threshold) {
  const logOdds = (probability) => Math.log(probability / (1 - probability));
  const heat = Math.min(1, Math.max(0, 1 + (logOdds(score) - logOdds(threshold)) / FADE));
  node.classList.add("token");
  node.classList.toggle("over", score > threshold);
  node.style.setProperty("--heat", heat.toFixed(2));
  node.title = `score ${score.toFixed(4)}`;
}
