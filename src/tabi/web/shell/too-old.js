// Tells a browser that is too old so. The server writes this into each document. It is ES5, which any can parse.
(function () {
  var said = JSON.parse(document.querySelectorAll("script[data-said]")[0].getAttribute("data-said") || "");
  try {
    // New in Safari 16.4, in Chrome 111 and Samsung Internet 22, and in Firefox 125.
    if (
      HTMLScriptElement.supports("importmap") &&
      CSS.supports("color", "color-mix(in srgb, red, red)") &&
      "Segmenter" in Intl
    )
      return;
  } catch (_older) {}
  var code = (navigator.language || "").split("-")[0];
  var base = document.querySelector("meta[name=tabi-base]");
  var folder = document.createElement("a");
  folder.href = (base ? base.getAttribute("content") || "" : "").concat("/");
  // As storage.js names it. Until that has run under this path, the choice is where earlier releases kept it.
  var here = "tabi ".concat(folder.pathname, " 0 ");
  try {
    if (!localStorage.getItem(here.concat("inherited"))) here = "tabi.";
    code = JSON.parse(localStorage.getItem(here.concat("language")) || "");
  } catch (_noneChosen) {}
  document.documentElement.setAttribute("data-too-old", "");
  document.addEventListener("DOMContentLoaded", function () {
    var notice = document.createElement("p");
    notice.lang = said[code] ? code : "en";
    notice.textContent = said[notice.lang];
    notice.setAttribute("role", "alert");
    notice.style.cssText = "margin: 3em auto; padding: 0 1em; max-width: 28em; font: 1.25em/1.5 sans-serif";
    document.body.textContent = "";
    document.body.appendChild(notice);
  });
})();
