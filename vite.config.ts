import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    // The course builder owns the rest of dist/site.
    outDir: "dist/site/assets",
    assetsDir: "",
    assetsInlineLimit: 0,
    manifest: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    target: "es2022",
    // The first versions with `light-dark()`. Its lowered form cannot follow a host page's colour scheme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    rolldownOptions: {
      input: { goodput: "www/src/goodput.ts", page: "www/src/page.ts", site: "www/src/styles/site.css" },
      output: {
        entryFileNames: "[name].js",
        assetFileNames: ({ names }) => (names.includes("site.css") ? "site.css" : "[name]-[hash][extname]"),
      },
    },
  },
});
