"""Seeded packs of every form, whose owners use every name that we use, go through every change."""

import csv
import io
import json
import random
import re

import pytest

import puzzlecli
import solvers
from frontends.editor.levels import Heading, StoredLevel
from puzzlecli.cli import cli
from puzzlecli.packs.editing import EditablePack
from puzzlecli.packs.fields import CLAIMS, FIELDS
from puzzlecli.packs.reading import InputFile
from puzzlecore.games.notation import read_gameid
from tests.support import NO_WIN, ONE_MOVE, TWO_BALLS

ZEROS = "30002911223340000000000000000"
SOLUTIONS = {
    ONE_MOVE: ["L", "UL", "R"],
    NO_WIN: ["U"],
    ZEROS: [],
    TWO_BALLS: ["D"],
    "blobs:.o/o.": ["1,1/1,1"],
    "cloth:able:1:5:1:23423/11111/34234": ["1,0", "0,0"],
}
NAMES = [name for name in FIELDS if name not in ("gameid", "schema")] + ["Year", "my\nnote"]
VALUES = ["mine", 'Zoë\'s; "own", too', "-2,5", "-1.50", "#7", "a\nb", 4711, 2.5, ["x", 1], "=1+1"]
COMMENTS = ["# mine", "#  two  # of them", "# par 5", "# Best for last", "# valid: by Ann", "# é"]
FORMS = ["array", "wrapped", "lines", "commas", "semicolons", "tabs", "text"]
DELIMITERS = {"commas": ",", "semicolons": ";", "tabs": "\t"}
COMMANDS = [["solve"], ["validate"], ["validate", "--optimal"], ["analyze"], ["show"]]
SEEDS = range(25)


class Pack:
    """A pack's file, and what its owner put in it."""

    def __init__(self, folder, form, seed):
        rng = self.rng = random.Random(f"{form} {seed}")
        self.form, self.comments, self.own = form, [], []
        self.gameids = rng.choices([*SOLUTIONS], k=3)
        suffix = {"array": "json", "wrapped": "json", "lines": "jsonl", "text": "txt"}
        folder.mkdir()
        self.path = folder / f"pack.{suffix.get(form, 'csv')}"
        text = self._list() if form == "text" else self._spelled(self._records())
        newline, encoding = rng.choice(["\n", "\r\n"]), rng.choice(["utf-8", "utf-8-sig", "utf-16"])
        self.path.write_bytes(text.replace("\n", newline).encode(encoding))

    def _comment(self):
        self.comments.append(f"{self.rng.choice(COMMENTS)}{' ' * len(self.comments)}".strip())
        return self.comments[-1]

    def _list(self):
        lines = [self._comment()]
        for gameid in self.gameids:
            solution = self.rng.choice(["", *SOLUTIONS[gameid]])
            self.own.append(own := self.rng.choice([{}, {"name": "A # 1"}, {"notes": "Try up"}]))
            labels = "".join(f" # {name}: {text}" for name, text in own.items())
            marker = self.rng.choice(["", "  - ", "1. "])
            prefix = "icecream:" * (gameid == ZEROS)
            lines.append(f"{marker}{prefix}{gameid} {solution} {self._comment()}{labels}")
        return "\n".join([*lines, self._comment()])

    def _records(self):
        rng, records = self.rng, []
        names, earlier = (
            rng.sample(NAMES, 4),
            rng.choice([None, puzzlecli.solve, puzzlecli.analyze]),
        )
        for gameid in self.gameids:
            record = dict(earlier(gameid)) if earlier else {"gameid": gameid}
            if not earlier and (solution := rng.choice([None, *SOLUTIONS[gameid]])):
                record["solution"] = solution
            # In a record of ours, an owner adds fields. To overwrite one is to make a claim.
            self.own.append({name: rng.choice(VALUES) for name in names if name not in record})
            records.append({**record, **self.own[-1]})
        return records

    def _spelled(self, records):
        if self.form == "lines":
            return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
        if self.form in ("array", "wrapped"):
            around = {"title": "Term", "puzzles": records, "index": "after"}
            self.comments += ["Term", "after"] * (self.form == "wrapped")
            whole = records if self.form == "array" else around
            return json.dumps(whole, indent=self.rng.choice([None, 2]))
        text, names = io.StringIO(), [*{name: 0 for record in records for name in record}]
        self.rng.shuffle(names)
        table = csv.writer(text, delimiter=DELIMITERS[self.form], lineterminator="\n")
        table.writerows([["Spring"], names])
        for record in records:
            record["gameid"] = "icecream:" * record["gameid"].isdigit() + record["gameid"]
            values = (record.get(name) for name in names)
            table.writerow(v if isinstance(v, str | None) else json.dumps(v) for v in values)
        self.comments.append("Spring")
        return text.getvalue() + self._comment() + "\n"

    def entries(self):
        with InputFile(str(self.path)) as pack:
            return list(pack)

    def missing(self):
        """The names of the owner's values that are gone, and the comments that are."""
        data = self.path.read_bytes()
        text = data.decode(json.detect_encoding(data))
        gone = [comment for comment in self.comments if comment not in text]
        for own, entry in zip(self.own, self.entries(), strict=False):
            # A solution that is replaced moves to one of these.
            moved = [entry.fields.get("previous_solution"), entry.fields.get("given")]
            for name, value in own.items():
                places = [entry.fields.get(name), *moved * (name == "solution")]
                if not any(place in (value, json.dumps(value)) for place in places):
                    gone.append(name)
        return gone


def command(capfd, *args):
    capfd.readouterr()
    code = cli.main(list(map(str, args)), standalone_mode=False)
    return code, capfd.readouterr().err


def in_place(capfd, pack, words):
    return command(capfd, *words, "--input", pack.path, "--output", pack.path, "--jobs", 1)


def check_that_commands_read(capfd, pack):
    for name in ("solve", "analyze", "show"):
        code, told = command(capfd, name, "--input", pack.path, "--json", "--strict", "--jobs", 1)
        assert code != 2 or (name == "show" and any("solution" in own for own in pack.own)), told
    assert not any(level.fault for level in EditablePack(pack.path).levels)


def has_a_false_claim(pack):
    """`validate` corrects those, so that the next run has nothing to fail."""
    reasons = (str(entry.fields.get("reason")) for entry in pack.entries())
    return any("the record says" in reason for reason in reasons)


@pytest.mark.parametrize("form", FORMS)
def test_commands_in_place(tmp_path, capfd, form):
    rewritten = 0
    for seed in SEEDS:
        pack = Pack(tmp_path / str(seed), form, seed)
        usable = [each for each in COMMANDS if each != ["show"] or "json" in pack.path.suffix]
        for words in pack.rng.choices(usable, k=3):
            before, context = pack.path.read_bytes(), (seed, words)
            code, told = in_place(capfd, pack, words)
            if code == 2:
                assert words[0] in ("validate", "show"), (context, told)
                assert pack.path.read_bytes() == before, context
                continue
            rewritten += 1
            gone = pack.missing()
            lost = [str(own.get(name)) for own in pack.own for name in gone]
            for name in gone:
                assert f"the field '{name}'" in told, context
                kept = re.search("kept as '(.*)'", told)[1]
                assert (tmp_path / kept).read_bytes() == before, context
                for own in pack.own:
                    own.pop(name, None)
            # A reason names a line, which moves when a cell of two lines is replaced above it.
            if has_a_false_claim(pack) or "\n" in "".join(lost):
                in_place(capfd, pack, words)
            once, files = pack.path.read_bytes(), sorted(pack.path.parent.iterdir())
            in_place(capfd, pack, words)
            assert pack.path.read_bytes() == once, context
            assert sorted(pack.path.parent.iterdir()) == files, context
        check_that_commands_read(capfd, pack)
    assert rewritten > 2 * len(SEEDS)


@pytest.mark.parametrize("form", FORMS)
def test_edits(tmp_path, capfd, form):
    for seed in SEEDS:
        pack = Pack(tmp_path / str(seed), form, seed)
        original, editable, rng = pack.path.read_bytes(), EditablePack(pack.path), pack.rng
        index, gameid = rng.randrange(3), rng.choice([each for each in SOLUTIONS if each != NO_WIN])
        level = editable.levels[index]._replace(gameid=gameid)
        answer = rng.choice([None, solvers.solve(read_gameid(gameid))])
        editable.put(index, level, answer)
        once = pack.path.read_bytes()
        editable.put(index, level, answer)
        assert pack.path.read_bytes() == once, seed
        # A whole number of moves or points is a claim about the old board, whoever wrote it.
        claims = {name for name in CLAIMS if pack.own[index].get(name) == 4711}
        assert set(pack.missing()) <= claims, seed

        editable.put(None, StoredLevel(TWO_BALLS, "New"), solvers.solve(read_gameid(TWO_BALLS)))
        assert set(pack.missing()) <= claims, seed
        assert pack.entries()[-1].solution == puzzlecli.solve(TWO_BALLS)["solution"]
        editable.set_heading(Heading("=Title; 1", editable.heading.author))
        assert EditablePack(pack.path).heading.title == "=Title; 1", seed
        assert set(pack.missing()) <= {*claims, "pack", "Term", "Spring"}, seed
        check_that_commands_read(capfd, pack)
        while editable.can_undo:
            editable.undo()
        assert pack.path.read_bytes() == original, seed


@pytest.mark.parametrize("suffix", ["json", "jsonl", "csv", "txt"])
def test_our_own_results_never_earn_an_old_copy(tmp_path, capfd, suffix):
    rng, path = random.Random(suffix), tmp_path / f"pack.{suffix}"
    (source := tmp_path / "ids").write_text("\n".join(f'["{gameid}"]' for gameid in SOLUTIONS))
    form = ["--format", suffix.replace("txt", "text")]
    command(capfd, "solve", "--input", source, "--output", path, *form)
    for words in rng.choices(COMMANDS[:4], k=12):
        assert "kept" not in command(capfd, *words, "--input", path, "--output", path)[1], words
    assert sorted(tmp_path.iterdir()) == [source, path]
