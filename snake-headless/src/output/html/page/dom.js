// Finds the elements of the page, and hands text to the user.
//
// The files of this folder are joined into one script, in the order that `document.rs` gives. They
// know no rules of the game, and they put text into the page only as text.
"use strict";

/**
 * Returns an element that must be there.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} parent
 * @returns {T}
 */
function elementOf(selector, type, parent = document) {
  const element = parent.querySelector(selector);
  if (element instanceof type) {
    return element;
  }
  throw new Error(`The page has no ${selector}.`);
}

/**
 * Sets an element's text, and hides the element if that is empty.
 * @param {HTMLElement} element
 * @param {string} text
 */
function showText(element, text) {
  element.hidden = text === "";
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * Returns a colour that the styles define, for the present light or dark scheme.
 * @param {string} name
 */
function themeColor(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * Gives a canvas one pixel for each of the screen's, and returns a context that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function sizedContext(canvas, width, height) {
  canvas.width = Math.max(1, Math.round(width * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(height * devicePixelRatio));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/**
 * Copies text. Where the browser does not allow that, it shows the text for the user to copy.
 * @param {string} text
 * @returns {Promise<boolean>} whether the text was copied
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    prompt("Copy this:", text);
    return false;
  }
}

/**
 * Offers JSON as a file to download.
 * @param {string} name
 * @param {string} json
 */
function saveJson(name, json) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
