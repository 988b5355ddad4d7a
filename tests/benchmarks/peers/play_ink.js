// Plays a compiled ink story at random: node play_ink.js INKJS_FOLDER STORY.json RUNS
const fs = require("fs");
const [inkjs, file, runs] = process.argv.slice(2);
const { Story } = require(`${inkjs}/dist/ink.js`);

const story = new Story(fs.readFileSync(file, "utf8").replace(/^\uFEFF/, ""));

function play(count) {
  let choices = 0;
  for (let run = 0; run < count; run++) {
    story.ResetState();
    for (story.ContinueMaximally(); story.currentChoices.length; story.ContinueMaximally()) {
      story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
      choices++;
    }
  }
  return choices;
}

play(200); // Lets the JIT compiler warm up off the clock.
const started = performance.now();
const choices = play(Number(runs));
console.log(JSON.stringify({ runs: Number(runs), choices, seconds: (performance.now() - started) / 1000 }));
