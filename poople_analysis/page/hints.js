// Says that a table scrolls sideways, for as long as some of its columns are out of sight.
window.poopleHints ??= () => {
  for (const box of document.querySelectorAll(".poople :is(.scroll, .dt-layout-table):not([data-watched])")) {
    box.dataset.watched = "";
    const hint = Object.assign(document.createElement("p"), { className: "note hint", hidden: true, textContent: "Scroll sideways for more columns →" });
    box.before(hint);
    const watcher = new ResizeObserver(() => { hint.hidden = box.scrollWidth <= box.clientWidth + 1; });
    for (const part of [box, ...box.querySelectorAll("table")]) watcher.observe(part);
  }
};
window.poopleHints();
