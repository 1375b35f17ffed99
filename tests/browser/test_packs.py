import json

from tests.support.browsing import Table, open_table, save_offline

PACK = "chardet"
BACKUP = {
    "format": "within-reach-table",
    "version": 1,
    "ruleset": "measure",
    "roster": [{"id": 1, "name": "Zoë", "measure": {}}],
}


def choose_backup(table):
    content = json.dumps(BACKUP, ensure_ascii=False).encode("cp1252")
    file = {"name": "table.json", "mimeType": "application/json", "buffer": content}
    table.turn("Backup").root.locator("input[type=file]").set_input_files(file)


def import_backup(table):
    choose_backup(table)
    table.shows("read as Windows text")
    table.tap("Add 1 campaign").reaches().lists("Zoë")


def test_the_file_reader_is_fetched_late_and_its_loss_stops_nothing_else(page, host):
    table = open_table(page, host)
    assert not any(PACK in name for name in host.requests)

    for fault, words in {"dropped": "could not be downloaded", "truncated": "cut short"}.items():
        host.faults[PACK] = fault
        choose_backup(table)
        table.shows(words)
    table.add_fighter(name="Old hand")
    table.shows("Old hand")

    host.faults.clear()
    import_backup(table)


def test_the_roster_reader_is_fetched_at_the_first_paste_which_outlasts_its_loss(page, host):
    table = open_table(page, host, "roster")
    assert not any("roster_text" in name for name in host.requests)
    host.faults["roster_text"] = "dropped"
    table.set(paste="Bran, pike").shows("could not be downloaded")
    host.faults.clear()
    table.tap("Try again").tap("Add 1 fighter").shows("Added 1 fighter")


def test_both_offline_editions_read_a_file(page, host, site):
    save_offline(page, host)
    host.stop()
    import_backup(open_table(page, host))

    page.goto(f"{(site / 'within-reach.html').as_uri()}#table/")
    import_backup(Table(page).reaches())
