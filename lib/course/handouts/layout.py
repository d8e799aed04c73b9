"""Turns a rendered notebook into the body of a page, for the screen and for paper."""

import re

from bs4 import Tag

from handouts import prose

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]


def arrange(page: Tag) -> None:
    _drop_kernel_text(page)
    _name_headings(page)
    for table in page.find_all("table"):
        if not table.find_parent(class_="output"):
            table.wrap(prose.element("div", class_="wide"))
    for exercise in page.find_all("div", class_="exercise"):
        if exercise.parent and exercise.parent.has_attr("data-cell"):
            _keep_with_question(exercise.parent)


def title(page: Tag) -> str:
    heading = page.select_one(", ".join(f"{h}:not(.output *, details *)" for h in HEADINGS))
    return " ".join(heading.text.split()) if heading else ""


def anchor(page: Tag, fragment: str) -> str | None:
    """The id that a link means, whether it is spelled for JupyterLab or for GitHub."""
    ids = [str(node["id"]) for node in page.find_all(id=True)]
    ids += [str(node["name"]) for node in page.find_all("a", attrs={"name": True})]
    alike = (found for found in ids if _slug(found) == _slug(fragment))
    return fragment if fragment in ids else next(alike, None)


def _slug(text: str) -> str:
    return re.sub(r"[^\w-]", "", text.lower().replace(" ", "-"))


def _drop_kernel_text(page: Tag) -> None:
    for node in page.find_all(class_="blockfall-kernel"):
        around = node.find_parents(["p", "li", "ul", "ol", "blockquote"])
        node.extract()
        for parent in around:
            if not parent.text.strip() and not parent.find(True):
                parent.extract()


def _name_headings(page: Tag) -> None:
    taken = {str(node["id"]) for node in page.find_all(id=True)}
    for heading in page.find_all(HEADINGS, id=False):
        first = heading.text.strip().replace(" ", "-")
        choices = [first, *(f"{first}-{number + 1}" for number in range(len(taken)))]
        heading["id"] = name = next(choice for choice in choices if choice not in taken)
        taken.add(name)


def _keep_with_question(exercise: Tag) -> None:
    """Puts the answer box in one block with its question, which begins at a heading near by."""
    above: list[Tag] = []
    for cell in exercise.find_previous_siblings(True, limit=4):
        if cell.name == "section":
            break
        above.insert(0, cell)
        if headings := cell.find_all(HEADINGS, recursive=False):
            start = headings[-1]
            above[0] = prose.element("div", class_="cell", data_cell=str(cell["data-cell"]))
            above[0].extend([start, *start.next_siblings])
            break
    else:
        above = above[-1:]
    task = prose.element("section", class_="task")
    exercise.insert_before(task)
    task.extend([*above, exercise])
