import { getAssetUrl } from "../lib/asset";

/** Gives the user's first action priority over the downloads. */
const registrationDelayMs = 3000;

async function registerWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  const url = getAssetUrl("offline-worker.js").href;
  serviceWorker.oncontrollerchange = (): void => {
    document.documentElement.toggleAttribute("data-offline-ready", serviceWorker.controller?.scriptURL === url);
  };
  serviceWorker.oncontrollerchange(new Event("controllerchange"));
  await serviceWorker.register(url, { scope: "/" });
}

/** Caches the whole site in the background. Call it once the page's own downloads are complete. */
export function enableOffline(): void {
  document.documentElement.dataset.warm = "";
  // Without HTTPS or free storage, the site still works online.
  setTimeout((): void => void registerWorker().catch((): void => undefined), registrationDelayMs);
}
