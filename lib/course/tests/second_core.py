"""A pytest plugin that keeps two cores busy.

Another process starts on the tests marked `second_core`, from the last one backward. This one runs
the unmarked tests, then the marked ones that are left, and at the end those marked `alone`.
"""

from concurrent.futures import ProcessPoolExecutor

import pytest

OUTCOME = pytest.StashKey()


def pytest_collection_modifyitems(items):
    def place(item):
        return [bool(item.get_closest_marker(mark)) for mark in ["alone", "second_core"]]

    items.sort(key=place)


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop(session):
    if session.config.option.collectonly or session.testsfailed:
        return (yield)
    other = ProcessPoolExecutor(1)
    try:
        for item in reversed(session.items):
            if item.get_closest_marker("second_core"):
                parameters = item.callspec.params if hasattr(item, "callspec") else {}
                item.stash[OUTCOME] = other.submit(item.function, **parameters)
        return (yield)
    finally:
        other.shutdown(cancel_futures=True)


def pytest_pyfunc_call(pyfuncitem):
    """Reports the other process's outcome, or leaves to pytest a test that it has not begun."""
    outcome = pyfuncitem.stash.get(OUTCOME, None)
    if outcome is None or outcome.cancel():
        return None
    outcome.result()
    return True
