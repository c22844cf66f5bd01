// What makes a screen distinct: each kind of element, whatever it says and however often it repeats.
() => {
  const WORDS = /^(aria-label|title|alt|placeholder|value|href|src|id|for|d|points|transform|style)$/;
  const kindOf = (element) => {
    const attributes = [...element.attributes].map(({ name, value }) => [
      name,
      WORDS.test(name) ? !!value : value,
    ]);
    const { color, backgroundColor } = getComputedStyle(element);
    const looks = [color, backgroundColor, element.checkVisibility(), !!element.textContent.trim()];
    return `${element.parentElement.getAttribute("class")}>${element.localName} ${attributes} ${looks}`;
  };
  const kinds = new Set([...document.querySelectorAll("body, body *")].map(kindOf));
  return [innerWidth, innerHeight, ...[...kinds].sort()].join("\n");
};
