import csv
import os
import signal
import socket
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from unittest.mock import Mock

import pytest
from cells import run_cells
from hypothesis import settings
from two_lists import DAYS, FUTURE, PAST, A, B

from poople_analysis import WordGraph, cli, load_dictionary
from poople_analysis.dictionaries.catalog import CATALOG, data_folder

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")

# A shell starts a background job deaf to Ctrl-C, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)

REAL_LISTS = data_folder().resolve()


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def no_lists(tmp_path_factory):
    return tmp_path_factory.mktemp("no-lists")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, no_lists):
    """Every test starts as a user who has fetched nothing, and can reach only loopback."""
    monkeypatch.setenv("POOPLE_DATA_DIR", str(no_lists))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    # A deal with no seed is random for users, and must not be so in a test.
    monkeypatch.setattr("poople_analysis.calendars.dealing.secrets", Mock(randbits=lambda _: 0))
    look_up = socket.getaddrinfo

    def loopback_only(host, *rest, **options):
        assert host in ("127.0.0.1", "localhost"), f"a test tried to reach {host}"
        return look_up(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


@pytest.fixture(scope="session")
def real_folder():
    missing = [name for name, row in CATALOG.items() if not (REAL_LISTS / row.file).exists()]
    if missing:
        pytest.skip(f"needs the real lists: poople fetch {' '.join(missing)}")
    return REAL_LISTS


@pytest.fixture
def real(isolated, real_folder, monkeypatch):
    """The state of a user who has fetched every list."""
    monkeypatch.setenv("POOPLE_DATA_DIR", str(real_folder))
    return real_folder


@pytest.fixture
def survey(real):
    """The share of people who know each of some 62,000 words."""
    with (real / "English_Word_Prevalences.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["Nobs"] != "0"]
    return {row["Word"].upper(): float(row["Pknown"]) for row in rows}


def debian_list(name):
    if not (path := Path("/usr/share/dict", name)).exists():
        pytest.skip("needs Debian's wfrench and wngerman")
    return path


@pytest.fixture
def french():
    return debian_list("french")


@pytest.fixture
def german():
    return debian_list("ngerman")


@pytest.fixture
def pars_of(real):
    return lambda name: WordGraph(load_dictionary(name)).pars("POOP")


@pytest.fixture
def today(monkeypatch):
    """Stop the clock at noon on 2027-01-01. Call it with another day to move it."""

    def stop_at(*day):
        noon = datetime(*day, 12, tzinfo=UTC)
        monkeypatch.setattr("poople_analysis.play.daily.now", lambda: noon)

    stop_at(2027, 1, 1)
    return stop_at


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def poople(capsys):
    """Run a command in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            cli.run([os.fspath(argument) for argument in arguments])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write_file(name, content) -> Path:
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def run(write):
    """Run a notebook's cells on the lists and the calendar of two_lists.py."""
    files = [write("a.txt", "\n".join(sorted(A))), write("b.txt", "\n".join(sorted(B)))]
    rows = [f"{day},{word}\n" for day, word in zip(DAYS, PAST + FUTURE, strict=True)]
    calendar = write("days.csv", "date,word\n" + "".join(rows))

    def page(name, **more):
        more |= (
            {"calendar": calendar} if name in ("compare", "daily", "fair", "learn", "edit") else {}
        )
        return run_cells(name, dictionaries=files, **more)

    return page
