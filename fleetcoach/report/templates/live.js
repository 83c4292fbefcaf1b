// Follows a running campaign: the counts every second, and the whole page when the server has a new one.
(async () => {
  let {version} = document.body.dataset;
  const put = (id, text) => document.getElementById(id)?.replaceChildren(text);
  async function follow() {
    const now = await (await fetch("/progress")).json();
    if (now.games) {
      put("done", now.generations.toLocaleString("en"));
      put("games", now.games.toLocaleString("en"));
    }
    if (now.version === version) return;
    const page = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
    version = page.body.dataset.version;
    // The finished report has a script of its own, which only a reload runs.
    if (page.getElementById("game")) return location.reload();
    await Promise.allSettled([...page.images].map(({src}) => Object.assign(new Image(), {src}).decode()));
    const top = scrollY;
    for (const part of ["header", "main"]) document.querySelector(part).replaceWith(page.querySelector(part));
    scrollTo(0, top);
  }
  while (true) {
    await new Promise((wake) => setTimeout(wake, 1000));
    if (!document.hidden) await follow().catch(() => put("following", "The server has stopped, so this page no longer follows the campaign."));
  }
})();
