// Keeps the chart in sight for offline.js to serve: a cache for each, with all that it loads.

import { find } from "../web/site.js";

const MOST_KEPT = 12;

async function keepChart(note) {
  const address = note.dataset.keep;
  const language = document.documentElement.lang;
  const name = `chart ${address} ${language} ${import.meta.url}`;
  if (!(await caches.match(address, { cacheName: name, ignoreVary: true }))) {
    // Without cookies, so that the copy names none of your tables.
    const response = await fetch(`${address}&drill=1`, { credentials: "omit", headers: { "Accept-Language": language } });
    if (!response.ok) return;
    const page = new DOMParser().parseFromString(await response.clone().text(), "text/html");
    const files = [...page.querySelectorAll("[rel=stylesheet], [src]")].map((one) => one.href || one.src);
    const cache = await caches.open(name);
    await cache.addAll([...new Set(files)]);
    await cache.put(address, response);
    // Only now does a copy from an earlier release, or in another language, go.
    const others = (await caches.keys()).filter((one) => one.startsWith("chart ") && one !== name);
    const spare = others.filter((one, place) => one.startsWith(`chart ${address} `) || place <= others.length - MOST_KEPT);
    await Promise.all(spare.map((one) => caches.delete(one)));
  }
  // The same chart has several addresses, such as a bare /strategy, and any may be a bookmark.
  if (find("[data-cell]")) {
    const cache = await caches.open(name);
    await cache.put(location.href.replace("&drill=1", ""), await cache.match(address, { ignoreVary: true }));
  }
  await navigator.serviceWorker.ready;
  note.hidden = false;
}

// Browsers offer no cache over plain http, and can refuse one.
if (find("[data-keep]")) keepChart(find("[data-keep]")).catch(() => {});
