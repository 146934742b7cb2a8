// ipysigma's search keeps the focus on a plain element, where letters would be Jupyter's shortcuts.
window.poopleMap ??= ({ target }) => {
  if (target.closest?.(".ipysigma-widget .choices")) target.dataset.lmSuppressShortcuts = "true";
};
document.addEventListener("focusin", window.poopleMap, true);
