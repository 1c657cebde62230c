// Checks the sample reports in the folder that is named on the command line.
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const Ajv = require("ajv");
const { chromium } = require("playwright-core");

const folder = path.resolve(process.argv[2]);
const readJson = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

function assertValid(file, schemaFile) {
  const ajv = new Ajv({ schemaId: "auto", allErrors: true });
  ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
  const schema = readJson(path.join(__dirname, "node_modules", schemaFile));
  assert.ok(ajv.validate(schema, readJson(path.join(folder, file))), ajv.errorsText());
}

test("report.json follows its schema", () => {
  assertValid("report.json", "mutation-testing-report-schema/src/mutation-testing-report-schema.json");
});

test("report.sarif follows its schema", () => {
  assertValid("report.sarif", "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
});

test("report.html shows source, mutants and tests as text, and asks for nothing", async (t) => {
  const browser = await chromium.launch({ executablePath: execSync("command -v chromium").toString().trim() });
  t.after(() => browser.close());
  const page = await browser.newPage({ offline: true });
  page.setDefaultTimeout(20_000);
  const address = pathToFileURL(path.join(folder, "report.html")).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));

  await page.goto(address);
  await page.getByText("Score: 33.3%").waitFor();
  await page.getByRole("link", { name: "déjà vu.cpp" }).first().click();
  await page.getByText("</script><script>hacked = 1</script> café").waitFor();

  const survivor = page.locator('span[data-mutant-id^="ROR:1:2:"]').first();
  assert.equal((await survivor.textContent()).trim(), "a < b");
  await page.locator('svg[data-mutant-id^="ROR:1:2:"]').click();
  await page.getByText("replace < with != [ROR:1:2:src/déjà vu.cpp]").first().waitFor();
  await page.getByText("its value never differed").first().waitFor();
  await page.getByText("Covered by 2 tests").first().waitFor();

  await page.goto(`${address}#test/unit`);
  await page.getByText("<img src=x onerror=hacked=1>").first().waitFor();
  assert.equal(await page.evaluate("typeof hacked"), "undefined");
  assert.deepEqual(faults, []);
});
