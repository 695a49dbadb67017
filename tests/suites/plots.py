"""Figures as files, in a folder and on a terminal."""

import base64
import re
import struct
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from tests.harness import Suite, Test, expect, expect_exit, expect_output, expect_report
from tests.reference.entries import promised_names, read_entries
from tests.sinter import Sinter
from tests.terminal import open_prompt, open_terminal

# A figure that is red on the left and blue on the right.
HALVES = """
figure('Position', [0 0 96 48]); axes('Position', [0 0 1 1]);
image(cat(3, [1 0], [0 0], [0 1])); axis off
"""

DRAW_EXAMPLES = """
for name = {%s}
    close all
    draw_example(name{1});
    for f = get(groot, 'Children')'
        print(f, 'example.svg', '-r20');
    end
end

function draw_example(script)
evalc(script);
end
"""

test = Suite("plots")


def png_size(content: bytes) -> tuple[int, int]:
    expect(content.startswith(b"\x89PNG") and content.endswith(b"IEND\xaeB`\x82"), "not a PNG file")
    width, height = struct.unpack(">II", content[16:24])
    return width, height


def names_in(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir() if path.name != "cache")


@test
def bitmaps_have_the_right_size_and_colours(sinter: Sinter) -> None:
    code = """
    saveas(gcf, 'a.png'); print('b', '-dpng', '-r192'); saveas(gcf, 'c', 'jpeg');
    set(gcf, 'PaperUnits', 'inches', 'PaperPosition', [0 0 3 1]); print -dpng -r100 d
    A = imread('a.png'); C = imread('c.jpg'); frame = getframe(gcf);
    fprintf('%d ', A(40, [20 130], :), C(40, [20 130], :) > 127, frame.cdata(9, [9 90], :));
    """
    colours = "255 0 0 0 0 255 "
    expect_output(sinter.eval(HALVES + code), colours + "1 0 0 0 0 1 " + colours)
    for name, size in {"a": (150, 75), "b": (192, 96), "d": (300, 100)}.items():
        found = png_size((sinter.folder / f"{name}.png").read_bytes())
        expect(found == size, f"{name}.png has the size {found}")


@test
def exportgraphics_crops_to_its_subject(sinter: Sinter) -> None:
    code = """
    subplot(1, 2, 1); plot(1:3); ax = subplot(1, 2, 2); fill([0 1 0], [0 0 1], 'r'); axis off
    exportgraphics(ax, 'a.png', 'Resolution', 96, 'BackgroundColor', 'none');
    [A, ~, opacity] = imread('a.png');
    box = ax.Position(3:4) .* [560 420];
    fprintf('%d ', all(abs(size(A, [2 1]) - box) < 9), A(end - 20, 20, :), opacity(20, end - 20));
    """
    expect_output(sinter.eval(code), "1 255 0 0 0 ")


@test
def text_stays_text_in_svg(sinter: Sinter) -> None:
    markup = '</text><script>alert("x")</script> &amp; é'
    code = f"imagesc(magic(3)); title('{markup}'); xlabel(['a' char([1 0]) 'b']); print a.svg"
    expect_exit(sinter.eval(code), 0)
    elements = list(ElementTree.parse(sinter.folder / "a.svg").iter())
    texts = [element.text for element in elements if element.tag.endswith("}text")]
    expect({markup, "a  b", "2.5"} <= set(texts), f"the texts are {texts}")
    (image,) = (element for element in elements if element.tag.endswith("}image"))
    address = image.attrib["{http://www.w3.org/1999/xlink}href"]
    expect(png_size(base64.b64decode(address.partition(",")[2])) == (3, 3), "the image is wrong")


@test
def pages_are_as_large_as_the_figure(sinter: Sinter) -> None:
    code = "surf(peaks(9)); print a.pdf; print -vector b.pdf; print -depsc c"
    expect_exit(sinter.eval(code), 0)
    mixed, paths = ((sinter.folder / name).read_bytes() for name in ("a.pdf", "b.pdf"))
    for content in (mixed, paths):
        expect(content.startswith(b"%PDF") and content.endswith(b"%%EOF\n"), "not a PDF file")
        expect(b"/ToUnicode" in content or b"/ObjStm" in content, "the PDF file has no text")
    expect(b"/Image" in mixed and b"/Image" not in paths, "-vector must leave no image")
    header = (sinter.folder / "c.eps").read_bytes()[:600]
    expect(re.search(rb"EPSF.*BoundingBox: 0 0 420 315", header, re.DOTALL), "not that EPS file")


@test
def a_failed_save_keeps_the_old_file(sinter: Sinter) -> None:
    old = sinter.write("a.png", "old")
    for code, complaint in [
        ("h = plot(1:3); h.XData = 1:2; saveas(gcf, 'a.png')", "sizes of its XData"),
        ("plot(1:3); print -dpng -r100000 a.png", "cannot be made"),
        ("plot(1:3); print -dpng -append a.png", "no option '-append'"),
        ("plot(1:3); saveas(gcf, 'a.fig')", "as 'fig'"),
        ("plot(1:3); saveas(gcf, 'missing/a.png')", "missing/a.png"),
        ("print a.png", "figure that is open"),
    ]:
        expect_report(expect_exit(sinter.eval(code), 1), complaint)
    expect(old.read_text() == "old" and names_in(sinter.folder) == ["a.png"], "files have changed")


@test
def a_workspace_with_handles_can_be_saved(sinter: Sinter) -> None:
    code = "x = 7; h = plot(eye(2)); save('all'); clear; load('all'); fprintf('%d ', x, isvalid(h))"
    expect_report(expect_output(sinter.eval(code), "7 0 0 "), "placeholders")


@test
def a_folder_gets_every_figure(sinter: Sinter) -> None:
    code = "plot(1:3); close; figure('Visible', 'off'); figure(4); cd('/'); error('late')"
    run = expect_exit(sinter.eval(code, "--figures", "out/new"), 1)
    folder = sinter.folder / "out/new"
    expect(names_in(folder) == ["figure-1-2.png", "figure-1.png", "figure-4.png"], "files", run)
    expect_report(run, "Figure 4: /", "late")
    expect(png_size((folder / "figure-1.png").read_bytes()) == (875, 656), "the size is wrong")
    sinter.write("taken", "")
    expect_report(expect_exit(sinter.eval("disp(1)", "--figures", "taken"), 2), "taken")


@test
def a_figure_that_nobody_sees_is_not_drawn(sinter: Sinter) -> None:
    code = """
    for k = 1:20, plot(1:k); drawnow; pause(0); end
    set(get(gca, 'Children'), 'XData', 1:2);
    maps = fopen('/proc/self/maps');
    fprintf('%d', contains(fread(maps, [1 Inf], '*char'), 'cairo'));
    """
    run = expect_output(sinter.with_environment(TMPDIR=str(sinter.folder)).eval(code), "0")
    expect(not run.errors and not names_in(sinter.folder), "something was written", run)


@test
def a_plain_terminal_gets_a_path_after_each_change(sinter: Sinter) -> None:
    plain = sinter.with_environment(TMPDIR=str(sinter.folder), SINTER_FIGURES="", TMUX="yes")
    with open_prompt(plain) as terminal:
        printed = terminal.enter("h = plot(1:3);")
        path = Path(printed.removeprefix("Figure 1: ").strip())
        first = path.read_bytes()
        terminal.check("x = h.LineWidth; figure('Visible', 'off');", "")
        terminal.check_has("h.Color = 'beige';", "must be a colour")
        terminal.check("h.Color = 'r';", printed)
        expect(png_size(path.read_bytes()) and path.read_bytes() != first, "the file is stale")


def shown_on(sinter: Sinter, **variables: str) -> str:
    others = dict.fromkeys(["TMUX", "STY", "KITTY_WINDOW_ID", "TERM_PROGRAM", "LC_TERMINAL"], "")
    code = HALVES + "for k = 1:50, drawnow; title(k); end"
    with open_terminal(sinter.with_environment(**others | variables), "eval", code) as terminal:
        return terminal.check_exit(0)


@test
def terminals_that_can_show_images_get_them_inline(sinter: Sinter) -> None:
    kitty = shown_on(sinter, TERM="xterm-kitty").split("\x1b_Ga=T,f=100,q=2,")[-1]
    chunks = re.findall(r"m=([01]);([^\x1b]{0,4096})\x1b\\", kitty)
    picture = base64.b64decode("".join(chunk for _, chunk in chunks))
    expect(png_size(picture) == (120, 60) and chunks[-1][0] == "0", "kitty's picture is wrong")

    iterm = re.findall(
        r"\x1b]1337;File=inline=1;size=\d+:(.*?)\a", shown_on(sinter, TERM_PROGRAM="iTerm.app")
    )
    expect(base64.b64decode(iterm[-1]) == picture, "iTerm's picture differs")

    sixel = shown_on(sinter, TERM="foot").split("\x1bPq")[-1]
    colours = dict(re.findall(r"#(\d+);2;(\d+;\d+;\d+)", sixel))
    bands = re.findall(r"\$#(\d+)([^$\x1b-]*)", sixel.split("-")[5])
    found = {colours[number]: runs for number, runs in bands}
    expect(found == {"100;0;0": "!60~", "0;0;100": "!60?!60~"}, f"the sixel band is {found}")


@test
def the_example_of_each_function_can_be_drawn(sinter: Sinter) -> None:
    entries = [entry for entry in read_entries(sinter) if entry.name in promised_names()["plots"]]
    for number, entry in enumerate(entries):
        sinter.write(f"example{number}.m", re.sub(r"; (clf|close)$", "", entry.example))
    names = ", ".join(f"'example{number}'" for number in range(len(entries)))
    run = expect_exit(sinter.run(sinter.write("main.m", DRAW_EXAMPLES % names)), 0)
    expect(not run.errors, "an example warned", run)


def collect() -> Iterator[Test]:
    return iter(test)
