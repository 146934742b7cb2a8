// Hands each long table to itables. Its first rows stay in the page, for print.
window.poopleTables ??= (() => {
  const [bundle, styles] = BUNDLE_AND_STYLES;
  document.head.prepend(Object.assign(document.createElement("style"), { textContent: styles }));
  const itables = import(URL.createObjectURL(new Blob([bundle], { type: "text/javascript" })));
  const text = (value) => Object.assign(document.createElement("p"), { textContent: value }).innerHTML;

  const column = (format, heading) => {
    const digits = Number(format.at(-2) ?? 0);
    const style = format.endsWith("%") ? "percent" : "decimal";
    const number = new Intl.NumberFormat("en", { style, minimumFractionDigits: digits, maximumFractionDigits: digits });
    return {
      className: heading.className,
      type: format ? "figure" : "string-utf8",
      orderSequence: ["asc", "desc"],
      render: (value, use) =>
        use !== "display" ? value : value === null ? "–" : format ? number.format(value) : text(value),
    };
  };

  return async () => {
    const { ITable, jQuery } = await itables;
    // A missing number sorts last, in either direction.
    const order = (sign) => (a, b) => (a === null) - (b === null) || sign * (a - b);
    Object.assign(jQuery.fn.dataTable.ext.type.order, { "figure-asc": order(1), "figure-desc": order(-1) });
    for (const source of document.querySelectorAll(".poople .still:not(.replaced) + script")) {
      const [{ id, formats, total }, rows] = JSON.parse(source.textContent);
      const still = source.previousElementSibling;
      const table = Object.assign(document.createElement("table"), { id });
      table.append(still.querySelector("thead").cloneNode(true));
      source.after(table);
      still.classList.add("replaced");
      const cut = total > rows.length ? `; the first _MAX_ of ${total.toLocaleString("en")} are here` : "";
      new ITable(table, {
        data_json: JSON.stringify(rows),
        columns: formats.map((format, n) => column(format, table.tHead.rows[0].cells[n])),
        order: [],
        autoWidth: false,
        pageLength: still.querySelector("tbody").rows.length,
        layout: { topStart: "search", topEnd: null, bottomStart: "info", bottomEnd: { paging: { numbers: false, firstLast: false } } },
        language: {
          search: "",
          searchPlaceholder: "Search",
          info: `_START_ to _END_ of _TOTAL_${cut}`,
          infoEmpty: `0${cut}`,
          infoFiltered: "matching, out of _MAX_",
          zeroRecords: "No row matches.",
        },
        // In a report, for as long as the tab is open, so that Back returns to the same rows.
        stateSave: Boolean(table.closest("main.report")),
        stateDuration: -1,
      });
    }
  };
})();
window.poopleTables();
