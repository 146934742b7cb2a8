// Each table has its words and, for each, the row of the next word on its ladder (-1: none).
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

  const answer = ({ name, words, next }, word) => {
    const ladder = [];
    for (let row = words.indexOf(word); row >= 0; row = next[row]) ladder.push(words[row]);
    const say = (text) => element("p", element("strong", name), `: ${word} ${text}`);
    if (!ladder.length) return [say("is not in this dictionary.")];
    if (ladder.at(-1) !== target) return [say(`is unreachable: no ladder leads to ${target}.`)];
    const drawn = element("div", ...ladder.map((step, n) => tiles(step, ladder[n - 1] ?? step)));
    drawn.className = "ladder";
    drawn.setAttribute("role", "img");
    drawn.setAttribute("aria-label", ladder.join(" "));
    return [say(`has par ${ladder.length - 1}.`), drawn];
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
