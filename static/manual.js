// Makes the examples on the manual's rule pages live. They stay as written wherever the page is not
// one folder up, and in print.
(() => {
  const examples = document.querySelectorAll("main .example");
  if (examples.length === 0 || location.protocol === "file:" || location.pathname.endsWith("/print.html")) return;

  /** @param {Element} example */
  function bringToLife(example) {
    const element = document.createElement("why-diff");
    const blocks = example.querySelectorAll("pre");
    if (blocks.length === 2) blocks.forEach((block, index) => (block.dataset.side = index === 0 ? "state" : "inputs"));
    element.toggleAttribute("editable");
    element.setAttribute("label", "A live example");
    element.append(...example.childNodes);
    example.append(element);
  }

  // This file is in manual/static/.
  const src = new URL("../../embed.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const onload = () => examples.forEach(bringToLife);
  document.head.append(Object.assign(document.createElement("script"), { src, onload }));
})();
