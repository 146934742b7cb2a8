// Each table has its words and, for each, the row of the next word on its ladder (-1: none).
// `fair` has the same for ladders through known words, and `why` the causes of missing words.
{
  const { target, tables } = JSON.parse(document.getElementById("tables").textContent);
  const input = document.getElementById("word");
  const letters = (word) => word.match(/\P{M}\p{M}*/gu) ?? [];
  // The package's rule: case never changes a word's length, and dotless i is its own letter.
  const capital = (char) =>
    char === "ẞ" ? "ß" : char === "ı" || [...char.toUpperCase()].length > 1 ? char : char.toUpperCase();
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  for (const table of tables) table.words = table.words.split(" ");

  const tiles = (word, before) =>
    element("span", ...letters(word).map((letter, place) =>
      element(letter === letters(before)[place] ? "span" : "mark", letter)));

  const follow = (words, next, word) => {
    const ladder = [];
    for (let row = words.indexOf(word); row >= 0; row = next[row]) ladder.push(words[row]);
    return ladder.at(-1) === target ? ladder : [];
  };

  const draw = (ladder) => {
    const drawn = element("div", ...ladder.map((step, n) => tiles(step, ladder[n - 1] ?? step)));
    return Object.assign(drawn, { className: "ladder", role: "img", ariaLabel: ladder.join(" ") });
  };

  const listed = (items) => new Intl.ListFormat("en-GB").format(items);
  const plain = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");
  const offer = (word) => Object.assign(element("button", word), {
    onclick: () => { input.value = word; input.dispatchEvent(new Event("input")); },
  });

  const missing = ({ words, why }, word) => {
    const cause = Object.keys(why).find((cause) => why[cause].split(" ").includes(word));
    const homes = tables.filter((table) => table.words.includes(word)).map((table) => table.name);
    const alike = words.filter((other) => plain(other) === plain(word));
    return [
      cause ? ` ${cause}` : "",
      homes.length ? ` It is in ${listed(homes)}.` : "",
      ...(alike.length ? [" Did you mean", ...alike.map(offer), "?"] : []),
    ];
  };

  const fairness = ({ words, known, fair }, ladder) => {
    const unknown = ladder.slice(1, -1).filter((word) => known?.[words.indexOf(word)] === "0");
    if (!unknown.length) return [];
    const other = follow(words, fair, ladder[0]);
    const verdict = !other.length ? "Known words give no ladder."
      : other.length === ladder.length ? "Known words make par too:"
      : `With known words only, its fair par is ${other.length - 1}:`;
    return [element("p", `Few people know ${listed(unknown)}. ${verdict}`), ...(other.length ? [draw(other)] : [])];
  };

  const answer = (table, word) => {
    const say = (...parts) => element("p", element("strong", table.name), `: ${word} `, ...parts);
    if (!table.words.includes(word)) return [say("is not in this dictionary.", ...missing(table, word))];
    const ladder = follow(table.words, table.next, word);
    if (!ladder.length) return [say(`is unreachable: no ladder leads to ${target}.`)];
    return [say(`has par ${ladder.length - 1}.`), draw(ladder), ...fairness(table, ladder)];
  };

  input.addEventListener("input", () => {
    const word = [...input.value.trim().normalize()].map(capital).join("").normalize();
    const length = letters(target).length;
    const shown = letters(word).length === length
      ? tables.flatMap((table) => answer(table, word))
      : word ? [element("p", `Type ${length} letters.`)] : [];
    document.getElementById("answers").replaceChildren(...shown);
  });
}
