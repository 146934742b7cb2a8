import hashlib
import os
import socket
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from poople_analysis import PoopleError, load_dictionary
from poople_analysis.dictionaries.catalog import CATALOG, USUAL_DOWNLOADS

CONTENT = b"POOP,0\nLOOP,1\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        kind = self.path.split("/")[1]
        is_first = len(self.server.asked) == 1
        time.sleep(0.6 * (kind == "stalls" and is_first))
        self.send_response(
            404 if kind == "missing" else 429 if kind == "busy" and is_first else 200
        )
        self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        time.sleep(0.6 if kind == "halts" else 0)
        self.wfile.write({"corrupt": CONTENT.lower(), "cut": CONTENT[:7]}.get(kind, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.asked, running.address = [], f"http://127.0.0.1:{running.server_port}"
        running.retry_after = "1"
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture
def cache(tmp_path, monkeypatch, server):
    """An empty cache, and a catalog of tiny lists on the loopback server."""
    checksum = hashlib.sha256(CONTENT).hexdigest()
    for name in USUAL_DOWNLOADS:
        listing = CATALOG[name]._replace(sha256=checksum, source=f"{server.address}/good")
        monkeypatch.setitem(CATALOG, name, listing)
    monkeypatch.setenv("POOPLE_DATA_DIR", str(tmp_path / "new" / "cache"))
    return tmp_path / "new" / "cache"


def test_fetch_says_what_it_gets_and_gets_it_once(poople, cache, server):
    result = poople("fetch")
    assert result.code == 0 and "Licensed by NASPA" in result.err and server.address in result.err
    assert list(load_dictionary("poople")) == ["LOOP", "POOP"]
    assert poople("fetch").code == 0 and len(server.asked) == 4
    states = dict(line.split()[:2] for line in poople("dictionaries").out.splitlines())
    assert (states["poople"], states["collins"], states["common"]) == ("fetched", "not", "bundled")


@pytest.mark.parametrize(
    ("kind", "cause"), [("corrupt", "checksum"), ("cut", "cut off"), ("missing", "404")]
)
def test_a_bad_download_never_becomes_a_dictionary(poople, cache, server, kind, cause):
    result = poople("fetch", "poople", "--from", f"{server.address}/{kind}/")
    assert result.code == 1 and cause in result.err
    assert not list(cache.iterdir())


@pytest.mark.parametrize(("kind", "requests"), [("busy", 5), ("stalls", 5), ("missing", 4)])
def test_only_a_fault_that_may_pass_is_tried_again(
    poople, cache, server, monkeypatch, kind, requests
):
    monkeypatch.setattr("poople_analysis.dictionaries.fetch._TIMEOUTS", (4, 0.25))
    result = poople("fetch", "--from", f"{server.address}/{kind}")
    assert (result.code, len(server.asked)) == (kind == "missing", requests)


def test_a_certificate_or_proxy_fault_is_named(poople, cache, server, monkeypatch):
    secure = server.address.replace("http:", "https:")
    assert "certificate" in poople("fetch", "--from", secure).err
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{unused.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "none"), monkeypatch.setenv("NO_PROXY", "none")
        assert "the proxy would not connect" in poople("fetch").err


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_fetched_list_has_the_usual_permissions(poople, cache, write):
    assert poople("fetch", "poople").code == 0
    assert (cache / "wordDist.txt").stat().st_mode == write("usual", "").stat().st_mode


def test_a_dead_server_ends_the_attempt_at_the_first_list(poople, cache):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = poople("fetch", "--from", f"http://127.0.0.1:{unused.getsockname()[1]}")
    assert result.code == 1 and result.err.count("cannot be reached") == 1


def test_a_damaged_list_is_refused_and_mended_from_a_folder(poople, cache, write):
    source = write("usb stick/wordDist.txt", CONTENT).parent
    write("new/cache/wordDist.txt", CONTENT[:7])
    with pytest.raises(PoopleError, match=r"checksum differs\. Run `poople fetch`"):
        load_dictionary("poople")
    assert "damaged" in poople("dictionaries").out
    assert poople("fetch", "poople", "--from", source).code == 0
    assert len(load_dictionary("poople")) == 2


def test_a_mistyped_list_gets_close_matches(poople, cache):
    assert "Did you mean scrabble" in poople("fetch", "scrable").err


def test_retry_after_may_be_a_date(poople, cache, server, monkeypatch):
    waits, server.retry_after = [], formatdate(time.time() + 12, usegmt=True)
    monkeypatch.setattr("time.sleep", waits.append)
    assert poople("fetch", "poople", "--from", f"{server.address}/busy").code == 0
    assert 5 < max(waits) <= 12


def test_a_stall_in_the_middle_of_a_file_is_called_one(poople, cache, server, monkeypatch):
    monkeypatch.setattr("poople_analysis.dictionaries.fetch._TIMEOUTS", (4, 0.1))
    assert "stopped answering" in poople("fetch", "poople", "--from", f"{server.address}/halts").err
