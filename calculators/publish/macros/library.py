"""The library's reference, read by griffe from what each module declares in `__all__`."""

from collections.abc import Iterator
from textwrap import indent

import griffe

from calculators.tools import paths

_LONGEST_VALUE = 70


def _public(owner: griffe.Object) -> Iterator[griffe.Object]:
    """Lists what is defined here. A name that is only passed on is listed where it is defined."""
    for member in owner.members.values():
        if isinstance(member, griffe.Object) and member.is_public and not member.is_module:
            yield member


def _declaration(member: griffe.Object) -> str:
    if isinstance(member, griffe.Function):
        return f"def {member.signature()}"
    if not isinstance(member, griffe.Attribute):
        return f"class {member.name}"
    text = member.name
    if member.annotation:
        text += f": {member.annotation}"
    value = str(member.value or "")
    if len(value) > _LONGEST_VALUE:
        value = value[:_LONGEST_VALUE] + " …"
    return f"{text} = {value}" if value else text


def _described(member: griffe.Object) -> str:
    inner = [member.docstring.value] if member.docstring else []
    inner += map(_described, _public(member) if member.is_class else ())
    return "\n".join([_declaration(member), *(indent(part, "    ") for part in inner)])


def _sections(module: griffe.Module) -> Iterator[str]:
    members = "\n\n".join(map(_described, _public(module)))
    if members or module.is_subpackage:
        about = module.docstring.value.splitlines()[0] if module.docstring else ""
        listing = f"\n\n```text\n{members}\n```" if members else ""
        yield f"### `{module.path}`\n\n{about}{listing}"
    for name, inner in sorted(module.members.items()):
        if isinstance(inner, griffe.Module) and not name.startswith("_"):
            yield from _sections(inner)


def library() -> str:
    package = griffe.load("rules_py", search_paths=[paths.CODE], allow_inspection=False)
    assert isinstance(package, griffe.Module)
    return "\n\n".join(_sections(package))
