"""All the text of every screen can be read, from the smallest phone to a desktop."""

import pytest

from rumpus.core.record import MAX_NAME_LENGTH
from tests.browser.layout import at_each_size, layout_faults
from tests.browser.screens import NAMES, WALKS, Tour, server_for_screens

BOX = "width: 60px; white-space: nowrap"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_for_screens(tmp_path_factory.mktemp("screens")) as running:
        yield running


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)
def test_no_text_overflows_or_is_cut_off_crushed_or_broken(walk, server, visit):
    table = visit(server.url)
    faults = [
        f"{screen}, at {size}: {fault}"
        for screen in walk(Tour(server, table))
        for size in at_each_size(table.page)
        for fault in layout_faults(table.page)
    ]
    assert not faults, "\n".join(faults)


def test_the_screens_have_the_longest_names_that_there_can_be():
    assert {len(name) for name in NAMES.values()} == {MAX_NAME_LENGTH}


def test_each_kind_of_fault_is_found_and_what_is_sound_is_not(browser):
    samples = {
        f'<p style="{BOX}">Too long for its box</p>': "overflows",
        '<p style="height: 20px; width: 60px; border: solid">Too tall for its box</p>': "overflows",
        '<p style="height: 20px; width: 60px; border-bottom: solid">Over its line</p>': "overflows",
        '<p style="position: fixed; bottom: -30px">Under the window</p>': "overflows the window",
        '<p style="margin-left: -40px">Left of the window</p>': "overflows the window",
        '<p style="width: 200vw">A wide page</p>': "scrolls sideways",
        f'<p style="{BOX}; overflow: hidden">Too long to be seen</p>': "is cut off",
        '<p style="height: 20px; width: 60px; overflow: hidden">Too tall to see</p>': "is cut off",
        f'<p style="{BOX}; overflow: hidden; text-overflow: ellipsis">Not a name</p>': "is cut off",
        '<p style="width: 12px; overflow-wrap: anywhere">1 watching</p>': "is crushed",
        '<p style="width: 42px; overflow-wrap: anywhere">stopped</p>': 'breaks inside "stopped"',
        f'<p style="{BOX}; overflow: hidden; text-overflow: ellipsis"><bdi>A long name</bdi>': None,
        f'<p style="{BOX}; overflow: auto">A line that scrolls</p>': None,
        f'<p style="width: 99px; overflow-wrap: anywhere">{NAMES["name_b"]}</p>': None,
        f'<p style="{BOX}; visibility: hidden">Too long, but not on show</p>': None,
    }
    with browser.new_page() as page:
        for markup, expected in samples.items():
            page.set_content(f"<!doctype html>{markup}")
            found = [expected in fault if expected else fault for fault in layout_faults(page)]
            assert found == ([True] if expected else []), markup
