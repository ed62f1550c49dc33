"""The marks on a printed page, and how they are written as SVG."""

from dataclasses import dataclass, field
from html import escape

from adjudicator.lookup.charts.typesetting import LEADING, TYPE_SIZE, Run, set_in_lines

PAD, SIDE = 1, 3  # points inside a box: above and below, and at each side
ONE_LINE = LEADING + 2 * PAD
POINT = 5  # the tip of an answer's arrow
_STYLES = {
    "bold": ' font-weight="bold"',
    "italic": ' font-style="italic"',
    "law": ' fill="#0b4f9e"',
    "go": ' font-weight="bold" fill="#9c1c00"',
}
# Corners and borders differ too, for a printer with no colour.
_BOXES = {
    "question": 'rx="5" fill="#cfe3f7" stroke="#1d4f86" stroke-width="0.6"',
    "judgement": 'rx="5" fill="#fde9b8" stroke="#8a6400" stroke-width="0.6"',
    "verdict": 'fill="white" stroke="black" stroke-width="0.9"',
    "lines": 'fill="white" stroke="#777" stroke-width="0.5"',
    "link": 'fill="white" stroke="black" stroke-width="0.7" stroke-dasharray="3 2"',
    "margin": 'fill="#f4f1ea"',
}


def height_of(runs: tuple[Run, ...], width: float) -> float:
    return len(set_in_lines(runs, width - 2 * SIDE)) * LEADING + 2 * PAD


@dataclass
class Drawing:
    shapes: list[str] = field(default_factory=list)
    texts: list[tuple[float, float, list[Run]]] = field(default_factory=list)

    def words(self, x: float, y: float, width: float, runs: tuple[Run, ...]) -> float:
        """Returns where they end."""
        for row, line in enumerate(set_in_lines(runs, width - 2 * SIDE), start=1):
            self.texts.append((x + SIDE, y + PAD + row * LEADING - 2.3, line))
        return y + height_of(runs, width)

    def box(self, kind: str, x: float, y: float, width: float, height: float) -> None:
        self.shapes.append(f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" {_BOXES[kind]}/>')

    def arrow(self, x: float, y: float, width: float, height: float) -> None:
        """An answer is written on an arrow that points to its box."""
        path = f"M{x:.1f} {y:.1f}h{width:.1f}l{POINT} {height / 2:.1f}l-{POINT} {height / 2:.1f}H{x:.1f}z"
        self.shapes.append(f'<path d="{path}" fill="#ececec" stroke="#555" stroke-width="0.5"/>')

    def elbow(self, x: float, top: float, y: float, right: float) -> None:
        self.shapes.append(f'<path d="M{x:.1f} {top:.1f}V{y:.1f}H{right:.1f}" fill="none" stroke="#1d4f86"/>')

    def svg(self) -> str:
        def spans(line: list[Run]) -> str:
            return "".join(f"<tspan{_STYLES.get(run.style, '')}>{escape(run.text)}</tspan>" for run in line)

        texts = (f'<text x="{x:.1f}" y="{y:.1f}">{spans(line)}</text>' for x, y, line in self.texts)
        return "\n".join([f'<g font-size="{TYPE_SIZE}">', *self.shapes, *texts, "</g>"])
