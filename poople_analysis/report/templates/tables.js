// Long tables sort by any column and filter by any text.
for (const box of document.querySelectorAll(".scroll.long")) {
  const body = box.querySelector("tbody");
  const rows = [...body.rows];
  const headings = [...box.querySelectorAll("thead th")];

  headings.forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => {
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      headings.forEach((each) => each.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      const text = (row) => row.cells[column].textContent;
      const number = (row) => parseFloat(text(row).replaceAll(",", ""));
      const compare = heading.classList.contains("n")
        ? (a, b) => number(a) - number(b)
        : (a, b) => text(a).localeCompare(text(b));
      const blank = (row) => text(row) === "–";
      body.append(...[...rows].sort((a, b) => blank(a) - blank(b) || sign * compare(a, b)));
    });
  });

  const filter = Object.assign(document.createElement("input"), {
    type: "search",
    className: "filter",
    placeholder: "Filter",
  });
  filter.setAttribute("aria-label", "Filter the table");
  filter.addEventListener("input", () => {
    const wanted = filter.value.trim().normalize().toUpperCase();
    for (const row of rows) {
      row.hidden = ![...row.cells].some((cell) => cell.textContent.toUpperCase().includes(wanted));
    }
  });
  box.before(filter);
}
