import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["static/generated", "static/dist", ".cache", "test-results"]),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ["static/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": "error",
      "no-restricted-properties": ["error", { property: "innerHTML", message: "Users' text must stay text." }],
    },
  },
  {
    files: ["static/**/*.{ts,tsx}"],
    // The service worker proxies pages and assets, never the API.
    ignores: ["static/lib/**", "static/offline/worker.ts"],
    rules: {
      "no-restricted-globals": ["error", {
        checkGlobalObject: true,
        globals: [
          ...["fetch", "XMLHttpRequest"].map((name) => ({ name, message: "Use static/lib/http.ts, or fetchAsset." })),
          ...["WebSocket", "EventSource"].map((name) => ({ name, message: "Use static/lib/socket.ts." })),
          ...["localStorage", "sessionStorage", "indexedDB"].map((name) => ({ name, message: "Use static/lib/storage.ts or database.ts." })),
        ],
      }],
    },
  },
);
