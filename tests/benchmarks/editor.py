"""Times the language server on the largest bundled adventure, against a warm load of it."""

import json
import subprocess
import sys
from itertools import count
from statistics import median
from time import perf_counter

from solo.authoring.versions import adventures_at
from solo.cli.collector import collector_paused
from solo.story.loader import load
from tests.benchmarks.measure import ROOT

EDITS = 60
MOST_LOADS = 1.1


class Client:
    """The least that can talk to the server, so that its own time hardly counts."""

    def __init__(self):
        command = [sys.executable, "-m", "solo", "lsp"]
        self.server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._ids = count()
        self.send("initialize", {"capabilities": {}}, is_request=True)
        self.receive()

    def send(self, method, params, is_request=False):
        message = {"jsonrpc": "2.0", "method": method, "params": params}
        body = json.dumps(message | ({"id": next(self._ids)} if is_request else {})).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.server.stdin.flush()

    def receive(self):
        headers = list(iter(self.server.stdout.readline, b"\r\n"))
        return json.loads(self.server.stdout.read(int(headers[0].split()[1])))

    def settle(self, document):
        """Waits until the server has nothing left to do."""
        self.send("textDocument/documentSymbol", {"textDocument": document}, is_request=True)
        while "id" not in self.receive():
            pass


def measure(path):
    """Seconds for each load, each edit's diagnostics, and each completion that is asked for right after an edit."""
    client, text, document = Client(), path.read_text(encoding="utf-8"), {"uri": path.as_uri()}
    client.send(
        "textDocument/didOpen",
        {"textDocument": document | {"languageId": "markdown", "version": 0, "text": text}},
    )
    client.settle(document)
    loads, faults, completions, first = [], [], [], 0
    for version in range(1, 2 * EDITS + 1):
        with collector_paused():
            start = perf_counter()
            loaded = load(path)
            loads.append(perf_counter() - start)
        del loaded
        completes, line = version % 2, f"[On](#scene-{version}) `roll "
        edited = f"{text}\n## One more scene\n\n{line}"
        change = {"textDocument": document | {"version": version}, "contentChanges": [{"text": edited}]}
        start = perf_counter()
        client.send("textDocument/didChange", change)
        if completes:
            position = {"line": edited.count("\n"), "character": len(line)}
            client.send(
                "textDocument/completion", {"textDocument": document, "position": position}, is_request=True
            )
            first += "id" in (answer := client.receive())
            while "id" not in answer:
                answer = client.receive()
            completions.append(perf_counter() - start)
            assert answer["result"]["items"]
        else:
            while f"scene-{version}”" not in str(client.receive()):
                pass
            faults.append(perf_counter() - start)
        client.settle(document)
    client.server.stdin.close()
    client.server.wait()
    return loads[1::2], faults, completions, first


def main():
    largest = max(
        adventures_at(ROOT / "adventures"), key=lambda path: sum(p.stat().st_size for p in load(path).paths)
    )
    loads, faults, completions, first = measure(largest)
    share = median(fault / loaded for fault, loaded in zip(faults, loads, strict=True))
    rows = [
        (f"`{largest.relative_to(ROOT / 'adventures')}`", "measured", "target", ""),
        ("---", "--:", "--:", "--:"),
        ("a warm load, ms", f"{median(loads) * 1000:.1f}", "", ""),
        ("an edit to its diagnostics, ms", f"{median(faults) * 1000:.1f}", "", ""),
        ("the same, in loads", f"{share:.2f}", f"≤ {MOST_LOADS}", _verdict(share <= MOST_LOADS)),
        ("an edit to a completion, ms", f"{median(completions) * 1000:.1f}", "", ""),
        ("completions that came before the diagnostics", str(first), str(EDITS), _verdict(first == EDITS)),
    ]
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))


def _verdict(is_met):
    return "met" if is_met else "**missed**"


if __name__ == "__main__":
    main()
