"""An import contract that reads the rulebook, so that a new ruleset is held to it unasked."""

from importlinter import Contract, ContractCheck, output

from rules_py.rulebook import RULESETS


def _ruleset_of(module):
    parts = module.removeprefix("calculators.").split(".")
    if parts[0] in ("rules_py", "rulesets") and parts[1:] and parts[1] in RULESETS:
        return parts[1]
    return None


def _fault(importer, imported):
    mine, theirs = _ruleset_of(importer), _ruleset_of(imported)
    if theirs and theirs != mine:
        return f"only {theirs}'s own modules may import it"
    if mine and not theirs and imported.startswith("calculators") and imported != "calculators.kit":
        return "import it from calculators.kit"
    return None


class OneHome(Contract):
    def check(self, graph, verbose):
        faults = [
            f"{importer} -> {imported}: {fault}"
            for importer in sorted(graph.modules)
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if (fault := _fault(importer, imported))
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)
