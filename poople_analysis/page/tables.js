// Hands each long table to itables. Its first rows stay in the page, for print.
window.poopleTables ??= (() => {
  const [bundle, styles] = BUNDLE_AND_STYLES;
  document.head.prepend(Object.assign(document.createElement("style"), { textContent: styles }));
  const itables = import(URL.createObjectURL(new Blob([bundle], { type: "text/javascript" })));
  const text = (value) => Object.assign(document.createElement("p"), { textContent: value }).innerHTML;

  const column = (format, heading, isYesOrNo) => {
    const label = heading.textContent;
    const digits = Number(format.at(-2) ?? 0);
    const style = format.endsWith("%") ? "percent" : "decimal";
    const number = new Intl.NumberFormat("en", { style, minimumFractionDigits: digits, maximumFractionDigits: digits });
    return {
      className: heading.className,
      createdCell: (cell) => { cell.dataset.label = label; },
      type: format ? "figure" : "string-utf8",
      // Or else a search for "no" would match every row that says no.
      searchable: !isYesOrNo,
      orderSequence: ["asc", "desc", ""],
      render: (value, use) => {
        if (value === null) return use === "display" ? "–" : use === "filter" ? "" : null;
        if (use === "display") return format ? number.format(value) : text(value);
        return use === "filter" && format ? `${value} ${number.format(value)}` : value;
      },
    };
  };

  // Says so if the page ends in the middle of a tie.
  const tie = (api, rankColumn, end) => {
    if (rankColumn === null || api.order().some((each) => each[1])) return "";
    const ranks = api.column(rankColumn, { search: "applied", order: "current" }).data().toArray();
    const more = ranks.slice(end).filter((rank) => rank === ranks[end - 1]).length;
    return more ? `. Row ${end.toLocaleString("en")} ties with the next ${more > 1 ? `${more.toLocaleString("en")} rows` : "row"}.` : "";
  };

  // A table with a column of known words can be cut down to those.
  const knownFilter = (DataTable, table, box) => {
    const place = [...table.tHead.rows[0].cells].findIndex((cell) => cell.textContent === "well-known");
    const label = Object.assign(document.createElement("label"), { className: "only-known" });
    label.append(box, " only well-known words");
    const feature = (settings) => {
      const api = new DataTable.Api(settings);
      api.search.fixed("known", (_, row) => !box.checked || row[place] === "yes");
      box.onchange = () => api.draw();
      return label;
    };
    return place < 0 ? null : feature;
  };

  const start = (DataTable, source) => {
    const [{ id, formats, total, pageLength, rankColumn }, rows] = JSON.parse(source.textContent);
    const still = source.previousElementSibling;
    const table = Object.assign(document.createElement("table"), { id });
    table.append(still.querySelector("thead").cloneNode(true));
    const holder = document.createElement("div");
    holder.append(table);
    source.after(holder);
    // DataTables gives its sort buttons only Enter.
    table.tHead.onkeydown = (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      event.target.click();
    };
    const cut = total > rows.length ? `; the first _MAX_ of ${total.toLocaleString("en")} are here` : "";
    const onlyKnown = Object.assign(document.createElement("input"), { type: "checkbox" });
    try {
      // Not itables' own wrapper, which reads its data in a way that older browsers lack.
      new DataTable(table, {
        data: rows,
        columns: formats.map((format, n) => column(format, table.tHead.rows[0].cells[n], rows.every((row) => ["yes", "no", null].includes(row[n])))),
        order: [],
        orderDescReverse: false,
        autoWidth: false,
        pageLength,
        layout: { top2Start: knownFilter(DataTable, table, onlyKnown), topStart: "search", topEnd: { paging: { numbers: false, firstLast: false } }, bottomStart: "info", bottomEnd: null },
        language: {
          search: "",
          searchPlaceholder: "Search",
          info: `Rows _START_ to _END_ of _TOTAL_${cut}`,
          infoEmpty: `0${cut}`,
          infoFiltered: "matching, out of _MAX_",
          zeroRecords: "No row matches.",
        },
        infoCallback: (settings, _first, end, _most, _found, info) => info + tie(new DataTable.Api(settings), rankColumn, end),
        // Once it differs from the page's own rows, it is the one to print.
        drawCallback: (settings) => {
          const api = new DataTable.Api(settings);
          const isChanged = api.search() || onlyKnown.checked || api.page() || api.order().some((each) => each[1]);
          still.parentElement.classList.toggle("changed", Boolean(isChanged));
        },
        // In a report, for as long as the tab is open, so that Back returns to the same rows.
        stateSave: Boolean(table.closest("main.report")),
        stateDuration: -1,
        stateSaveParams: (_, state) => { state.onlyKnown = onlyKnown.checked; },
        stateLoadParams: (_, state) => { onlyKnown.checked = Boolean(state.onlyKnown); },
      });
      still.classList.add("replaced");
    } catch (error) {
      holder.remove();
      console.warn("A table stays plain:", error);
    }
  };

  return async () => {
    const DataTable = (await itables).jQuery.fn.dataTable;
    // A missing number sorts last, in either direction.
    const order = (sign) => (a, b) => (a === null) - (b === null) || sign * (a - b);
    Object.assign(DataTable.ext.type.order, { "figure-asc": order(1), "figure-desc": order(-1) });
    for (const source of document.querySelectorAll(".poople .still + script:not([data-tried])")) {
      source.dataset.tried = "";
      start(DataTable, source);
    }
    window.poopleHints();
  };
})();
window.poopleTables();
