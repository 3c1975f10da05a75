// Text only ever enters the page as text nodes, so a link cannot bring markup.

export const byId = id => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
