// The filters, links and buttons of the report. The page reads well without.
"use strict";

const form = document.getElementById("filters");
const findings = [...document.querySelectorAll("details.finding")];
const menus = [...form.querySelectorAll("select")];
const texts = new Map();

function getValues(finding, menu) {
  const value = finding.dataset[menu.name];
  return menu.name === "status" ? value.split(",") : [value];
}

function getText(finding) {
  if (!texts.has(finding))
    texts.set(finding, finding.textContent.toLowerCase());
  return texts.get(finding);
}

function applyFilters() {
  const words = form.elements.text.value.toLowerCase().match(/\S+/g) ?? [];
  const chosen = menus.filter((menu) => menu.value);
  for (const finding of findings)
    finding.hidden =
      !chosen.every((menu) => getValues(finding, menu).includes(menu.value)) ||
      !words.every((word) => getText(finding).includes(word));
  const isFiltered = words.length + chosen.length > 0;
  for (const section of document.querySelectorAll("main section"))
    section.hidden =
      isFiltered && !section.querySelector("details.finding:not([hidden])");
  const numShown = findings.filter((finding) => !finding.hidden).length;
  form.querySelector("output").value = `${numShown} of ${findings.length}`;
}

function showLinkedFinding() {
  const finding = findings.find(({ id }) => "#" + id === location.hash);
  if (!finding) return;
  if (finding.hidden) {
    form.reset();
    applyFilters();
  }
  finding.open = true;
  finding.scrollIntoView();
}

async function copyReport(button) {
  const text = button.nextElementSibling.content.textContent;
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    // A page that is served over plain HTTP has no navigator.clipboard.
    const area = document.createElement("textarea");
    area.value = text;
    button.before(area);
    area.select();
    const isCopied = document.execCommand("copy");
    button.textContent = isCopied ? "Copied" : "Copy the selected text";
    if (isCopied) area.remove();
  }
}

for (const menu of menus) {
  const counts = new Map();
  for (const value of findings.flatMap((finding) => getValues(finding, menu)))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  for (const value of [...counts.keys()].sort())
    menu.add(new Option(`${value} (${counts.get(value)})`, value));
}
form.hidden = findings.length === 0;
form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", showLinkedFinding);
addEventListener("click", ({ target }) => {
  if (target.matches("details.finding button")) copyReport(target);
});
applyFilters();
showLinkedFinding();
