// Each table has its words and, for each, the row of the next word on its ladder (-1: none).
// `marks` says of each whether it is rare (0), known (1) or neither (2), plus 3 if it is never suggested.
// `fair` has the same for ladders through known words, `avoid` the user's words to avoid, and `why` the causes of missing words.
{
  const { target, tables } = JSON.parse(document.getElementById("tables").textContent);
  const input = document.getElementById("word");
  const letters = (word) => word.match(/\P{M}\p{M}*/gu) ?? [];
  const spell = ({ spelling }, typed) =>
    [...typed.normalize()].map((char) => spelling[char] ?? char.toUpperCase()).join("").normalize();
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
    return Object.assign(drawn, { className: "ladder", dir: "auto", role: "img", ariaLabel: ladder.join(" ") });
  };

  const listed = (items) => new Intl.ListFormat("en-GB").format(items.length > 7 ? [...items.slice(0, 6), `${items.length - 6} more`] : items);
  const plain = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");
  const offer = (word) => Object.assign(element("button", word), {
    onclick: () => { input.value = word; input.dispatchEvent(new Event("input")); },
  });

  // As on the command line: other accents first, then the same letters in another order.
  const closeWords = ({ words, marks, familiar }, word) => {
    const sorted = (each) => letters(each).sort().join("");
    const typed = letters(word), [bare, anagram] = [plain(word), sorted(word)];
    const likeness = (other) => plain(other) === bare ? typed.length + 1
      : sorted(other) === anagram ? typed.length
      : letters(other).filter((letter, place) => letter === typed[place]).length;
    const rows = [...new Set([...familiar, ...words.keys()])].filter((row) => marks[row] < 3);
    return rows.map((row) => [likeness(words[row]), words[row]])
      .filter(([alike]) => alike >= typed.length - 1)
      .sort((a, b) => b[0] - a[0]).slice(0, 5).map(([, other]) => other);
  };

  const missing = (table, word) => {
    const cause = Object.keys(table.why).find((cause) => table.why[cause].split(" ").includes(word));
    const homes = tables.filter(({ words }) => words.includes(word)).map(({ name }) => name);
    const alike = cause || homes.length ? table.words.filter((other) => plain(other) === plain(word))
      : closeWords(table, word);
    return [
      cause ? ` ${cause}` : "",
      homes.length ? ` It is in ${listed(homes)}.` : "",
      ...(alike.length ? [" Did you mean", ...alike.map(offer), "?"] : []),
    ];
  };

  const fairness = ({ words, marks, fair, avoid }, ladder) => {
    const markOf = (word) => Number(marks[words.indexOf(word)]);
    const avoided = (steps) => steps.slice(1).filter((word) => markOf(word) >= 3);
    const about = (mark, kind) => {
      const some = ladder.slice(1, -1).filter((word) => markOf(word) % 3 === mark);
      return some.length ? `${listed(some)} ${some.length > 1 ? "are" : "is"} ${kind}. ` : "";
    };
    const unknown = about(0, "rare") + about(2, "not counted as well-known");
    if (!unknown) return [];
    const other = follow(words, fair, ladder[0]);
    const say = (verdict) => element("p", unknown + verdict);
    if (!other.length) return [say("No ladder keeps to well-known words.")];
    if (other.length > ladder.length) return [say(`With well-known words only, it takes ${other.length - 1} moves:`), draw(other)];
    if (avoided(other).length <= avoided(ladder).length) return [say("Well-known words make par too:"), draw(other)];
    const [word] = avoided(other), before = other[other.indexOf(word) - 1];
    const cause = avoid.includes(word) ? `${word}, which you asked us to avoid`
      : `${letters(word).fill("*", 1).join("")}, a word that may offend`;
    return [say(`Another shortest ladder keeps to well-known words. We do not show it, because it goes from ${before} to ${cause}.`)];
  };

  const answer = (table, word) => {
    const say = (...parts) => element("p", element("strong", table.name), `: ${word} `, ...parts);
    if (!table.words.includes(word)) return [say("is not in this dictionary.", ...missing(table, word))];
    const ladder = follow(table.words, table.next, word);
    if (!ladder.length) return [say(`is unreachable: no ladder leads to ${target}.`)];
    return [say(`has par ${ladder.length - 1}.`), draw(ladder), ...fairness(table, ladder)];
  };

  input.addEventListener("input", () => {
    const word = input.value.trim().normalize();
    const length = letters(target).length;
    const shown = letters(word).length === length
      ? tables.flatMap((table) => answer(table, spell(table, word)))
      : word ? [element("p", `Type ${length} letters.`)] : [];
    document.getElementById("answers").replaceChildren(...shown);
  });
}
