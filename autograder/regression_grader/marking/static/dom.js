// Small parts of the page. Users' words go in as text, or as HTML that the server has escaped.

export const $ = (id) => document.getElementById(id);
export const figure = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
export const rounded = (points) => String(Math.round(points * 100) / 100);
export const timeOf = (iso) => new Date(iso).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** Fills an element, and hides it or its `section` if there is nothing to show. */
export function put(id, content, section = id) {
  const children = [content].flat().filter(Boolean);
  $(id).replaceChildren(...children);
  $(section).hidden = !children.length;
}

export const button = (onclick, ...children) => element("button", { type: "button", onclick }, ...children);
export const plainButton = (onclick, text) => Object.assign(button(onclick, text), { className: "plain" });
export const swatch = ({ category }) => element("i", { className: `swatch ${category}` });
export const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

export function say(text, failed = false) {
  $("status").textContent = text;
  $("status").classList.toggle("failed", failed);
}

export function picture(id, index) {
  const image = element("img", { src: `pictures/${id}`, alt: `The student's picture ${index + 1}` });
  image.onerror = () => image.replaceWith("A picture that this browser cannot show. Open the notebook's file.");
  return element("a", { href: image.src, target: "_blank", className: "picture" }, image);
}

/** An answer's text and pictures. */
export function work({ text, html, pictures }, isCode = false) {
  const words = isCode ? text.trimEnd() : text.trim();
  const shown = html ? element("div", { className: "prose", innerHTML: html }) : element(isCode ? "pre" : "div", { className: "lines" }, words);
  if (!words && !pictures.length) return [element("i", { className: "soft" }, "Left blank.")];
  return [words && shown, ...pictures.map(picture)].filter(Boolean);
}

export function historyLines(steps, undo) {
  return steps.map(({ id, who, when, what, undone, students }) => element("li", {},
    element(undone ? "s" : "span", {}, what),
    element("small", { className: "soft" }, ` ${who || "An earlier marker"}${when && `, ${timeOf(when)}`} `),
    !undone && plainButton(() => undo([id]), students > 1 ? `Undo for ${counted(students, "student")}` : "Undo")));
}
