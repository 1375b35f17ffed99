"""What Android does differently, acted out in Chromium."""

import pytest

from tests.support.browsing import open_table

# Chrome says that it can share any file, and then refuses all but a few kinds.
SHARES_ONLY_TEXT = """navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => {
    if (!file.name.endsWith(".txt") || file.type !== "text/plain")
        throw new DOMException("Permission denied", "NotAllowedError");
    window.shared = {name: file.name, mimeType: file.type, text: await file.text()};
}"""


@pytest.mark.shared_python
def test_a_backup_is_shared_as_a_file_that_android_takes_and_that_imports_again(page, host):
    page.add_init_script(SHARES_ONLY_TEXT)
    table = open_table(page, host).paste("Zoë, pike").turn("Backup").tap("Export")
    file = page.wait_for_function("() => window.shared", timeout=10_000).json_value()
    file["buffer"] = file.pop("text").encode()
    table.clear().root.locator("input[type=file]").set_input_files(file)
    table.tap("Add 1 campaign").lists("Zoë")
    with page.expect_download() as download:
        table.turn("Backup").tap("Download")
    assert download.value.suggested_filename == "within-reach-table.json"
