// The service worker. On a bad connection it serves the charts that reference/kept.js has kept,
// and with none, any other page lists them. Its address names the language and the release's
// styles, so a change in either installs it again.
"use strict";

const PAGE = "offline";
const PATIENCE_MS = 1500; // for a chart that is kept
const OPENING_PATIENCE_MS = 2500;
const ANY_COPY = { ignoreVary: true };

async function install() {
  await (await caches.open(PAGE)).addAll([PAGE, ...new URL(location).searchParams.getAll("style")]);
  await skipWaiting();
}

const keptCharts = async () => (await caches.keys()).filter((name) => name.startsWith("chart "));

async function linkTo(cacheName) {
  const address = cacheName.split(" ")[1];
  const chart = await caches.match(address, { cacheName, ...ANY_COPY });
  const title = (await chart?.text())?.match(/<h1>(.*?)<\/h1>/s)?.[1];
  return title ? `<a class="button primary" href="${address}">${title}</a>` : "";
}

async function offlinePage() {
  const page = await caches.match(PAGE, ANY_COPY);
  const links = await Promise.all((await keptCharts()).map(linkTo));
  const html = (await page.text()).replace("<!-- charts -->", () => links.join(""));
  return new Response(html, { headers: page.headers });
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

const keptCopy = (request) => caches.match(request.url.replace("&drill=1", ""), ANY_COPY).catch(() => null);
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isFromProxy = (response) => response.status >= 500 && !response.headers.has("Content-Security-Policy");

// Rejects unless the whole page has come, as a bad connection can stall after the headers.
async function wholePage(request) {
  const response = await fetch(request);
  if (response.status >= 500) throw new Error(response.statusText);
  await response.clone().arrayBuffer();
  return response;
}

async function navigate(request) {
  const kept = request.method === "GET" && (await keptCopy(request));
  if (kept) return Promise.race([wholePage(request).catch(() => kept), after(PATIENCE_MS).then(() => kept)]);
  const answers = [fetch(request).catch(() => null)];
  // An installed app opens on the table, and has no other way to its charts. Try again waits longer.
  const isOpening = request.method === "GET" && request.url === `${location.origin}/` && !request.referrer;
  if (isOpening && (await keptCharts()).length) answers.push(after(OPENING_PATIENCE_MS));
  const response = await Promise.race(answers);
  return response && !isFromProxy(response) ? response : offlinePage();
}

addEventListener("fetch", (event) => {
  const { request } = event;
  // Another site's post is left alone, so that it still says where it came from.
  const isOurs = request.method === "GET" || request.referrer.startsWith(`${location.origin}/`);
  if (request.mode === "navigate" && isOurs) {
    event.respondWith(navigate(request));
  } else if (request.url.includes("/static/v-")) {
    // A file with a version never changes, so a kept one needn't be asked for.
    event.respondWith(keptCopy(request).then((kept) => kept ?? fetch(request)));
  }
});
