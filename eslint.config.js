import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";
import { floors } from "./scripts/lib/floors.js";

export default defineConfig(
  globalIgnores(["build", "dist", "target", "test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["www/src/**/*.ts", "scripts/**/*.js", "benches/**/*.js", "*.config.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // tsc checks names, in JavaScript too.
      "no-undef": "off",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["www/src/**/*.ts"],
    plugins: { goodput: { rules: { floors } } },
    rules: { "goodput/floors": "error" },
  },
  {
    // A starter may ignore an argument: that is one of the bugs to find.
    files: ["www/challenges/**/*.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
);
