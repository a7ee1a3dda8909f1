// Every lesson, played to its end. A claim about a graph or a run may stand only in a finding, which has a check.
import { expect } from "./fixtures.js";
import { COURSE, test } from "./lessons.js";

/** What each lesson's experiments must show, in order. Its later steps are written on that footing. */
const OUTCOMES = {
  graphs: ["More than four times"],
  paths: ["Six or less"],
  centrality: ["Eigenvector"],
  pagerank: ["All of it"],
  deepwalk: ["About nine in ten, or more"],
  line: ["Node 6, two edges away"],
  node2vec: ["Next to nothing"],
  evaluation: ["Adamic-Adar, clearly"],
  graphsage: ["GraphSAGE, clearly"],
  depth: ["Millions", "It gets much worse"],
};

/** Values of other runs, or that the view doesn't write out. lessons-own.test.js checks these kinds by hand. */
const UNSEEN = /^(given|meanOver|spreadOver|cosine|rank|total|degree|inDegree|outDegree|nodesOfDegree)\(/;
const LIVE_VALUE = /\{\{.*?\}\}/gs;
const VERDICTS =
  /\b(beats?|wins?|best|better|worse|worst|highest|lowest|largest|smallest|outperforms?|comes? first|scores? (more|less|higher|lower))\b/i;

const withoutNotation = (text = "") => text.replace(/\$\$.*?\$\$|\$.*?\$|`.*?`|node2vec|F1/gs, "");

test("no step states a result without a check, or a number that is not the engine's", () => {
  expect(Object.keys(COURSE).sort()).toEqual(Object.keys(OUTCOMES).sort());
  for (const step of Object.values(COURSE).flatMap(({ steps }) => steps)) {
    const explanation = withoutNotation(`${step.text} ${step.try}`);
    expect(explanation, step.title).not.toMatch(/\d|\{\{/);
    expect(explanation, step.title).not.toMatch(VERDICTS);
    const claims = [...(step.findings ?? []), ...(step.predict?.choices ?? [])];
    for (const { say, check, when } of claims) {
      expect(withoutNotation(say.replace(LIVE_VALUE, "")), step.title).not.toMatch(/\d/);
      // A check of constants would pass whatever the engine said.
      expect((check ?? when).replace(/"[^"]*"|true|false|abs|given/g, ""), say).toMatch(/[a-z]/);
    }
  }
});

/** A number as the page writes it, and how much its rounding may have moved it. */
function reading(text) {
  const [, digits, decimals = "", percent] = text
    .replaceAll(",", "")
    .replace("−", "-")
    .match(/(-?\d+(?:\.(\d+))?)(%?)/);
  const unit = percent ? 0.01 : 1;
  return { value: digits * unit, slack: decimals || percent ? 0.5 * unit * 10 ** -decimals.length : 0 };
}

async function numbersInView(page) {
  const texts = await page.locator(".room").evaluate((room) => {
    const walker = document.createTreeWalker(room, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    return texts.join(" ");
  });
  return texts.match(/−?\d[\d,]*(\.\d+)?%?/g).map(reading);
}

/** The panel's numbers are worked out apart from the view's, so the two check each other. */
async function expectViewToAgree(page, values) {
  const shown = (await numbersInView(page)).filter(({ slack }) => slack <= 0.05);
  for (const { source, text } of values) {
    const bare = source.replace(/^(?:percent|round)\((.*?)(, \d)?\)$/, "$1");
    if (!/^\w+(\([^()]*\))?$/.test(bare) || UNSEEN.test(bare) || !/^−?\d/.test(text)) continue;
    const own = reading(text);
    const isSame = ({ value, slack }) =>
      slack <= Math.max(own.slack, 0.005) &&
      Math.abs(value - own.value) <= (slack && slack + own.slack) + 1e-12;
    expect.soft(shown.some(isSame), `The view shows ${source}, which is ${text}`).toBe(true);
  }
}

for (const [name, { title, steps }] of Object.entries(COURSE)) {
  test(`“${title}” plays to its end, and the engine bears out every claim`, async ({ app, page, panel }) => {
    const outcomes = [];
    await panel.visit(name);
    for (const [index, step] of steps.entries()) {
      await test.step(step.title, async () => {
        await panel.at(step.title);
        await expect(app.alert).toBeHidden();
        await expect(panel.wayBack).toBeHidden();
        await expect(page.locator("[data-pointed]")).toHaveAttribute("aria-label", step.point);
        await expect(page.locator("[data-pointed]")).toBeInViewport({ ratio: 0.99 });
        await expect.poll(() => app.linked("lessonStep")).toEqual([String(index + 1)]);

        expect(await app.cutOff()).toEqual([]);

        const verdicts = await panel.findings.evaluateAll((all) => all.map(({ dataset }) => dataset.holds));
        expect(verdicts, await panel.root.innerText()).toEqual((step.findings ?? []).map(() => "true"));
        const values = await panel.values();
        expect(values.filter(({ value }) => ["", "NaN"].includes(value))).toEqual([]);
        await expectViewToAgree(page, values);

        if (steps[index - 1]?.predict) {
          const [guess, ...measured] = await panel.outcome.getByRole("definition").allTextContents();
          expect(measured).toHaveLength(1);
          await expect(panel.outcome).toContainText(guess === measured[0] ? "You were right" : "A surprise");
          outcomes.push(measured[0]);
        }
        if (step.predict) await panel.root.getByRole("radio").first().check();
        if (index < steps.length - 1) await panel.onward.click();
      });
    }
    expect(outcomes).toEqual(OUTCOMES[name]);
    await expect(panel.onward).toHaveText(/Next lesson|Finish/);
  });
}
