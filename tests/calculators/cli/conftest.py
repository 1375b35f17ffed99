import json

import pytest

from calculators import cli


@pytest.fixture
def reach(capsys):
    def run(*arguments, status=0):
        assert cli.main(arguments) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else out + err

    return run


@pytest.fixture
def sheet(reach, tmp_path):
    def run(content, *arguments, status=0):
        path = tmp_path / "fight.txt"
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return reach("sheet", str(path), *arguments, status=status)

    return run
