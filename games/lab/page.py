"""The report as one HTML file that needs nothing else."""

from importlib.resources import files
from xml.etree.ElementTree import Element, SubElement, tostring

from games.lab.charts import chart
from games.lab.report import Report, Section

_TITLE = "Heist balance lab"


def page(report: Report, command: str) -> str:
    html = Element("html", lang="en")
    head, body = SubElement(html, "head"), SubElement(html, "body")
    SubElement(head, "meta", charset="utf-8")
    SubElement(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    SubElement(head, "link", rel="icon", href="data:,")
    SubElement(head, "title").text = _TITLE
    SubElement(head, "style").text = files("games.lab").joinpath("page.css").read_text(encoding="utf-8")
    header, main = SubElement(body, "header"), SubElement(body, "main")
    SubElement(header, "h1").text = _TITLE
    for line in report.summary():
        SubElement(header, "p").text = line
    SubElement(header, "code").text = command
    for section in report.sections():
        card = SubElement(main, "section", {"id": section.name, "aria-label": section.topic.title})
        card.append(chart(section))
        details = SubElement(card, "details")
        SubElement(details, "summary").text = "Figures and intervals"
        details.append(_table(section))
    return f"<!doctype html>\n{tostring(html, encoding='unicode', method='html')}\n"


def _table(section: Section) -> Element:
    table = Element("table")
    heads = SubElement(table, "tr")
    SubElement(heads, "td")
    for label in section.labels:
        SubElement(heads, "th", scope="col").text = label
    for label, figures in section.rows.items():
        row = SubElement(table, "tr")
        SubElement(row, "th", scope="row").text = label
        for figure in figures:
            cell = SubElement(row, "td")
            cell.text, SubElement(cell, "small").text = section.cell(figure)
    return table
