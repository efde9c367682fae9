"""The page reads cards as the command line does."""

from host_tests.tools.decks.lists import SAMPLES, Sample, spelt

READ = """async texts => {
  const app = new URL(".", document.querySelector("script[type=module]").src);
  const { readCards } = await import(new URL("reading.js", app));
  const firmware = await (await import(new URL("firmware.js", app))).loadFirmware("set_up");
  firmware.call("open", {}, {}, []);
  return texts.map((text) => readCards(firmware, text));
}"""


def as_sample(text, reading):
    notes, faults = (
        tuple(f"{one['row']} {one['key']}" for one in reading[kind]) for kind in ("notes", "faults")
    )
    return Sample(text, [spelt(**card) for card in reading["cards"]], notes, faults)


def test_every_sample_reads_as_in_the_command_and_doubles_are_marked(visit):
    texts = [sample.text for sample in SAMPLES.values()]
    *readings, doubled = (
        visit().open("setup.html").evaluate(READ, [*texts, "famous,ÉB\nfamous,b é"])
    )
    expected = dict(SAMPLES)
    emoji = "an emoji is no bullet without a card"  # which only a toy cannot show
    expected[emoji] = Sample("🙂", ["asked: 🙂"], SAMPLES[emoji].notes)
    assert dict(zip(SAMPLES, map(as_sample, texts, readings), strict=True)) == expected
    assert doubled["notes"] == [
        {"key": "doubled", "row": 2, "line": 2, "column": "", "fields": ["1"]}
    ]
