"""The workbench on a campaign's pack: a map's ticks, and a preview without unchanged pages."""

import re

from playaid.services.loading import open_pack

PACK = """
    aids:
      land:
        make: sheet
        blocks: [{handout: true, map: {places: {Camp: {at: 0202, hidden: true}}}}]
      rules: {make: sheet, blocks: [text: Roll under your skill]}
"""


def test_a_place_is_ticked_on_the_page_and_next_week_opens(bench):
    bench.write(PACK)
    (field,) = re.findall(r'name="(field\.[^"]+)" aria-label="Found"', bench.get("/next").text)
    form = {"name": "week2", field: "x"}
    made = bench.client.post("/pack/next", query_string={"file": bench.path.name}, data=form)
    assert made.status_code == 200
    bench.path = bench.path.with_name("week2.pack.yaml")
    assert open_pack(bench.path).requested_aids[0].progress.found == ["Camp"]

    def pages():
        return len(set(re.findall(r"/picture/(\w+)", bench.get("/preview").text)))

    without_rules = pages()
    bench.set(["print", "reprint"], "true")
    assert pages() == without_rules + 1 == 4
