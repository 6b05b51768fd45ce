"""Draws class diagrams from the code, in Mermaid.

The model and the scenario driver go into the docs, and every package in full into build/classes.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOCS_PAGE = ROOT / "docs" / "contributors" / "classes.md"
FOLDER = ROOT / "build" / "classes"
INTRODUCTION = """# Class diagram

The model and the scenario driver, without private members. A hollow arrow points to a base class,
and a plain one to a class that a field holds. `python tools/make_diagrams.py` writes this page,
and draws every package, with private members too, into `build/classes/`.
"""


def docs_page() -> str:
    """The one diagram that is kept in the repository."""
    classes = [*_classes(ROOT / "game" / "model"), *_classes(ROOT / "game" / "scenario")]
    public = [node for node in classes if not node.name.startswith("_")]
    return f"{INTRODUCTION}\n{_fenced(_diagram(public, with_private=False))}"


def package_pages() -> Iterator[tuple[str, str]]:
    """The name and the page of each package that has a class."""
    for marker in (ROOT / "game").rglob("__init__.py"):
        classes = _classes(marker.parent)
        if classes:
            package = ".".join(marker.parent.relative_to(ROOT).parts)
            yield package, f"# {package}\n\n{_fenced(_diagram(classes, with_private=True))}"


def _classes(package: Path) -> list[ast.ClassDef]:
    return [
        node
        for module in sorted(package.glob("*.py"))
        for node in ast.parse(module.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef)
    ]


def _fenced(lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"```mermaid\nclassDiagram\n    direction LR\n{body}\n```\n"


def _diagram(classes: list[ast.ClassDef], *, with_private: bool) -> Iterator[str]:
    names = {node.name for node in classes}
    for node in classes:
        fields = _fields(node)
        members = [
            *(_member(name, kind and f": {kind}") for name, kind in fields.items()),
            *_methods(node),
        ]
        members = [member for member in members if with_private or member.startswith("+")]
        yield f"    class {node.name}" + (" {" if members else "")
        if members:
            yield from (f"        {member}" for member in members)
            yield "    }"
        bases = names.intersection(map(ast.unparse, node.bases))
        yield from (f"    {base} <|-- {node.name}" for base in sorted(bases))
        held = names.intersection(re.findall(r"\w+", " ".join(fields.values())))
        yield from (f"    {node.name} --> {name}" for name in sorted(held - {node.name}))


def _fields(node: ast.ClassDef) -> dict[str, str]:
    """Each field's name and, where the code states it, its type."""
    fields: dict[str, str] = {}
    for statement in node.body:
        match statement:
            case ast.AnnAssign(target=ast.Name(id=name), annotation=annotation):
                fields[name] = _type(annotation)
            case ast.Assign(targets=[ast.Name(id=name)]):
                fields[name] = ""
            case ast.FunctionDef(name=name) if _is_property(statement):
                fields[name] = _type(statement.returns)
            case ast.FunctionDef():
                for name, kind in _assigned_to_self(statement):
                    fields[name] = fields.get(name) or kind
    return fields


def _assigned_to_self(method: ast.FunctionDef) -> Iterator[tuple[str, str]]:
    parameters = {argument.arg: _type(argument.annotation) for argument in method.args.args}
    for node in ast.walk(method):
        match node:
            case ast.AnnAssign(target=ast.Attribute(value=ast.Name(id="self"), attr=name)):
                yield name, _type(node.annotation)
            case ast.Assign(targets=[ast.Attribute(value=ast.Name(id="self"), attr=name), *_]):
                match node.value:
                    case ast.Name(id=parameter):
                        yield name, parameters.get(parameter, "")
                    case ast.Call(func=ast.Name(id=maker)) if maker[0].isupper():
                        yield name, maker
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
                yield name, ""


def _methods(node: ast.ClassDef) -> Iterator[str]:
    for method in node.body:
        if isinstance(method, ast.FunctionDef) and not _is_property(method):
            arguments = (*method.args.args, *method.args.kwonlyargs)
            listed = ", ".join(a.arg for a in arguments if a.arg not in ("self", "cls"))
            returns = _type(method.returns).removeprefix("None")
            if not method.name.startswith("__"):
                yield _member(method.name, f"({listed}) {returns}".rstrip())


def _is_property(method: ast.FunctionDef) -> bool:
    return any("property" in ast.unparse(decorator) for decorator in method.decorator_list)


def _member(name: str, rest: str) -> str:
    return ("-" if name.startswith("_") else "+") + name + rest


def _type(annotation: ast.expr | None) -> str:
    return ast.unparse(annotation).replace("'", "") if annotation else ""


def main() -> None:
    DOCS_PAGE.write_text(docs_page(), "utf-8", newline="\n")
    FOLDER.mkdir(parents=True, exist_ok=True)
    for stale in FOLDER.glob("*.md"):
        stale.unlink()
    for package, page in package_pages():
        (FOLDER / f"{package}.md").write_text(page, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
