/**
 * Does to the page what Chrome's translator does: each run of text gives way to <font> elements,
 * now and whenever new text appears. The "translation" is the text in capitals.
 */
export function translate(page) {
  return page.evaluate(() => {
    function translateAll() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const parents = new Set();
      while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        const isExempt = parentElement.closest('font, textarea, script, style, svg');
        if (data.trim() && parentElement.translate && !isExempt) parents.add(parentElement);
      }
      for (const parent of parents) {
        parent.normalize();
        for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
          const font = document.createElement('font');
          font.append(document.createElement('font'));
          font.firstChild.append(text.data.toUpperCase());
          text.before(font);
          text.remove();
        }
      }
    }
    let turn;
    new MutationObserver(() => {
      cancelAnimationFrame(turn);
      turn = requestAnimationFrame(translateAll);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    translateAll();
  });
}
