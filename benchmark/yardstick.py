"""The same cards as one plain Jinja and WeasyPrint document. Usage: yardstick.py CSV PDF"""

import csv
import sys
from importlib.resources import files
from pathlib import Path

import jinja2
import weasyprint
from weasyprint.text.fonts import FontConfiguration

PAGE = """
<style>
  @font-face { font-family: F; src: url({{ fonts }}/FiraSansCondensed-Regular.ttf) }
  @font-face { font-family: F; font-weight: 800;
               src: url({{ fonts }}/FiraSansCondensed-ExtraBold.ttf) }
  @page { size: A4; margin: 15mm 9.75mm }
  body { margin: 0; font: 8pt F }
  .sheet { position: relative; height: 266.7mm; break-after: page }
  .card { position: absolute; box-sizing: border-box; width: 63.5mm; height: 88.9mm;
          padding: 3.4mm; border: .2pt solid #bbb }
  h1 { margin: 0 0 2mm; font-size: 14pt; font-weight: 800; border-bottom: 1.2pt solid }
  table { width: 100%; border-collapse: collapse }
  td { padding: 1mm 0; border-bottom: .5pt solid #bbb }
</style>
{% for sheet in rows | batch(9) %}<div class="sheet">{% for row in sheet %}
<div class="card"
     style="left: {{ loop.index0 % 3 * 63.5 }}mm; top: {{ loop.index0 // 3 * 88.9 }}mm">
  <h1>{{ row.title }}</h1>
  <table>{% for name, value in row.items() if name not in ("title", "text") %}
    <tr><td>{{ name }}</td><td>{{ value }}</td></tr>{% endfor %}
  </table>
  <p>{{ row.text }}</p>
</div>{% endfor %}</div>{% endfor %}
"""

if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    fonts = Path(str(files("fontpkg_fira_sans_condensed") / "files")).as_uri()
    html = jinja2.Template(PAGE, autoescape=True).render(rows=rows, fonts=fonts)
    weasyprint.HTML(string=html).write_pdf(sys.argv[2], font_config=FontConfiguration())
