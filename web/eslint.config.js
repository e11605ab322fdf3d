import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  js.configs.recommended,
  {rules: {eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error"}},
  {
    files: ["**/{viewer,report,studio}/**/*.{js,ts}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {parserOptions: {projectService: true}},
    rules: {
      // A listener's result is ignored, and each action reports its own failure.
      "@typescript-eslint/no-misused-promises": ["error", {checksVoidReturn: false}],
    },
  },
  // Scripts run in Node.js, in the browser, or in both at once. In the rest, tsc knows what is defined.
  {rules: {"no-undef": "off"}},
  {files: ["**/host.js"], rules: {"no-var": "off"}},
);
