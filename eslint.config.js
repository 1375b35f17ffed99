import js from "@eslint/js";
import globals from "globals";

const definedByTheBuild = [
  "RUNTIME",
  "PYODIDE_INFO",
  "WORKER",
  "PREVIEW",
  "VERSION",
  "SITE_URL",
  "MANIFEST",
];

export default [
  { ignores: [".build", ".venv", "site"] },
  js.configs.recommended,
  {
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(definedByTheBuild.map((name) => [name, "readonly"])),
      },
    },
  },
  { files: ["calculators/publish/**", "tests/**"], languageOptions: { globals: globals.node } },
];
