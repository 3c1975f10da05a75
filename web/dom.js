// Builds elements. Text only ever enters the page as text nodes, so no name can become markup.

/** `tag` may end in ".class"es. Children may be nested in arrays; null and false are left out. */
function elementIn(namespace, tag, parts) {
  const [name, ...classes] = tag.split('.');
  const element = document.createElementNS(namespace, name);
  element.classList.add(...classes.filter(Boolean));
  for (const part of parts.flat(Infinity)) {
    if (part === null || part === undefined || part === false) continue;
    if (typeof part !== 'object' || part instanceof Node) {
      element.append(part);
      continue;
    }
    for (const [key, value] of Object.entries(part)) {
      if (key.startsWith('on')) element[key] = value;
      else if (value !== false) element.setAttribute(key, value);
    }
  }
  return element;
}

/** A plain object among the parts gives attributes and event handlers. */
const html = (tag, ...parts) => elementIn('http://www.w3.org/1999/xhtml', tag, parts);
const svg = (tag, ...parts) => elementIn('http://www.w3.org/2000/svg', tag, parts);

// The least scale to which a picture shrinks to fit. Beyond it, the picture scrolls.
const LEGIBLE = 0.7;

function picture(kind, label, width, height, ...parts) {
  const attributes = {width, height, viewBox: `0 0 ${width} ${height}`, 'aria-label': label};
  return svg(`svg.${kind}`, attributes, parts);
}

const ruler = document.createElement('canvas').getContext('2d');
ruler.font = getComputedStyle(document.documentElement).getPropertyValue('--picture-font');
const textWidth = text => Math.ceil(ruler.measureText(text).width);

const separated = (parts, separator) => parts.map((part, i) => [i > 0 && separator, part]);

/** The first items, and a button that stands in for the others until it is clicked. */
function abridged(items, most, render, wrap = button => button) {
  if (items.length <= most + 1) return items.map(render);
  const reveal = () => {
    const rest = html('div', items.slice(most).map(render));
    const first = rest.querySelector('a, button');
    more.replaceWith(...rest.childNodes);
    if (first) first.focus({preventScroll: true});
  };
  const more = wrap(html('button.more', {onclick: reveal}, `${items.length - most} more`));
  return [items.slice(0, most).map(render), more];
}

/** The same for the rows of a table. */
function abridgedRows(items, most, render) {
  return abridged(items, most, render, button => html('tr', html('td', {colspan: 3}, button)));
}

/** A list that grows as its end is scrolled into view. */
function lazyList(tag, items, render) {
  const BATCH = 24;
  const list = html(tag);
  let shown = 0;
  const observer = new IntersectionObserver(entries => {
    if (entries.some(entry => entry.isIntersecting)) grow();
  }, {rootMargin: '600px'});
  function grow() {
    observer.disconnect();
    list.append(...items.slice(shown, shown + BATCH).map(render));
    shown += BATCH;
    if (shown < items.length) observer.observe(list.lastElementChild);
  }
  grow();
  list.classList.add('lazy');
  list.growOnce = () => shown < items.length && (grow(), true);
  return list;
}

/** Makes lazy lists grow until the page is long enough. */
function scrollDownTo(top) {
  const lists = [...document.querySelectorAll('.lazy')];
  const isShort = () => document.documentElement.scrollHeight < top + innerHeight;
  while (isShort() && lists.some(list => list.growOnce())) continue;
  scrollTo(0, top);
}

/** Its content is made when it is first opened. */
function disclosure(summary, content, open = false) {
  const fill = () => details.childElementCount === 1 && details.append(content());
  const details = html('details', {open, ontoggle: fill}, html('summary', summary));
  if (open) fill();
  return details;
}

function listing(look, titles, rows) {
  return html(`table.listing.${look}`, html('tr', titles.map(title => html('th', title))), rows);
}

/** Rows of [term, description]. One with no description is left out. */
function facts(...rows) {
  return html('dl', rows.filter(([, description]) => description).map(([term, description]) =>
    [html('dt', term), html('dd', description)]));
}
