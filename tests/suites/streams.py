"""The tensor stream in files and pipes: writetensors, readtensors and `sinter inspect`."""

import struct
from collections.abc import Iterator

from tests.harness import Suite, Test, expect, expect_exit, expect_output, expect_report
from tests.sinter import Run, Sinter

RECORDS = bytes.fromhex(
    "05000000 75385b335d 0102ff"
    "09000000 6633325b322c20335d 0000803f 00000040 00004040 00008040 0000a040 0000c040"
    "06000000 6931365b325d feff0201 06000000 6636345b315d 000000000000f83f"
)

test = Suite("streams")


def record(shape: str, elements: bytes) -> bytes:
    return struct.pack("<I", len(shape)) + shape.encode() + elements


def shell(sinter: Sinter, line: str) -> Run:
    """In the line, $0 is the command."""
    return sinter.spawn(["bash", "-o", "pipefail", "-c", line, sinter.binary])


@test
def a_script_writes_row_major_records(sinter: Sinter) -> None:
    arrays = "single([1 2 3; 4 5 6]), 1.5, [true false], int8(reshape(1:4, 2, 1, 2))"
    expect_exit(sinter.eval(f"writetensors('out', {arrays})"), 0)
    wanted = RECORDS[12:49] + RECORDS[63:] + record("u8[1, 2]", b"\1\0")
    wanted += record("i8[2, 1, 2]", b"\1\3\2\4")
    expect((sinter.folder / "out").read_bytes() == wanted, "the bytes differ")


@test
def a_script_reads_and_inspect_lists_records(sinter: Sinter) -> None:
    (sinter.folder / "in").write_bytes(RECORDS)
    code = (
        "[a, b, c, d] = readtensors('in');"
        "for x = {a, b, c, d}, fprintf('%s %s,', class(x{1}), mat2str(x{1})); end"
    )
    shown = "uint8 [1 2 255],single [1 2 3;4 5 6],int16 [-2 258],double 1.5,"
    expect_output(sinter.eval(code), shown)
    listing = (
        "0\tu8[3]\t3 bytes\n12\tf32[2, 3]\t24 bytes\n49\ti16[2]\t4 bytes\n63\tf64[1]\t8 bytes\n"
    )
    expect_output(sinter.call("inspect", "in"), listing)
    expect_output(shell(sinter, 'cat in | "$0" inspect -'), listing)
    expect_report(expect_exit(sinter.call("inspect", "missing"), 2), "missing")
    expect_exit(sinter.call("inspect", "."), 2)


@test
def scripts_fit_in_a_pipe(sinter: Sinter) -> None:
    sinter.write("first.m", "writetensors('-', magic(3), ones(1000, 700)); writetensors('-', 5);")
    sinter.write(
        "second.m",
        "a = readtensors('-'); [b, c] = readtensors('-'); fprintf('%d ', a(1, :), sum(b(:)), c);"
        "try, readtensors('-'); catch e, disp(e.identifier); end",
    )
    run = shell(sinter, '"$0" first.m | "$0" second.m')
    expect_output(run, "8 1 6 700000 5 Sinter:stream:end\n")


@test
def a_huge_claim_is_refused_in_little_memory(sinter: Sinter) -> None:
    (sinter.folder / "in").write_bytes(RECORDS + record("f64[50000, 50000]", bytes(100)))
    sinter.write("piped.m", "[a, b, c, d, e] = readtensors('-');")
    from_file = sinter.eval("[a, b, c, d, e] = readtensors('in');")
    expect(from_file.stats["peak_bytes"] < 8 << 20, "it took too much memory", from_file)
    for run in (from_file, shell(sinter, 'cat in | "$0" piped.m'), sinter.call("inspect", "in")):
        expect_report(expect_exit(run, 1), "at byte 81 is cut short", "only 100 follow")


@test
def a_file_is_replaced_whole_or_not_at_all(sinter: Sinter) -> None:
    target = sinter.write("data/kept", "old")
    target.chmod(0o640)
    (sinter.folder / "link").symlink_to(target)
    sinter.write("large.m", "writetensors('link', 1, ones(1000))")
    expect_report(expect_exit(sinter.eval("writetensors('link', 1, 2i)"), 1), "complex")
    cut_off = shell(sinter, 'ulimit -f 100; "$0" large.m')
    expect_report(expect_exit(cut_off, 1), "Cannot write")
    expect(target.read_text() == "old", "a failed write changed the file")
    expect_exit(sinter.eval("writetensors('link', 1.5)"), 0)
    expect(target.read_bytes() == RECORDS[63:], "the link was not followed")
    expect(target.stat().st_mode & 0o777 == 0o640, "the permissions changed")
    expect(list(target.parent.iterdir()) == [target], "a draft was left behind")


def collect() -> Iterator[Test]:
    return iter(test)
