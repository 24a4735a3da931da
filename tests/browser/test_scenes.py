"""The scene kit, as a browser draws it."""

from tabi.content.motifs import MOTIFS

FAULTY = """async (motifs) => {
    const { scene } = await import("/static/shared/scenes.js");
    const draw = (motifs) => document.body.appendChild(scene({ name: "A card", motifs }));
    const unnamed = draw("").outerHTML;
    return motifs.filter((motif) => {
        const picture = draw(motif);
        const paths = [...picture.querySelectorAll("path")];
        const inks = paths.map((path) => path.getAttribute("stroke") ?? path.getAttribute("fill"));
        const drawn = picture.outerHTML;
        return drawn === unnamed || /NaN|undefined/.test(drawn) || inks.some((ink) => ink?.[0] !== "#");
    });
}"""
SPANS = """async (motifs) => {
    const { scene } = await import("/static/shared/scenes.js");
    const picture = scene({ name: "A card", motifs });
    picture.style = "position: fixed; left: 0; top: 0; width: 160px; height: 100px";
    document.body.append(picture);
    const boxes = [...picture.querySelectorAll("[paint-order]")].map((one) => one.getBoundingClientRect());
    return boxes.map(({ left, right }) => [left, right]).sort(([one], [other]) => one - other);
}"""


def test_every_motif_draws_in_known_inks(desktop):
    """A path that the browser cannot read is a console error, which fails the test too."""
    desktop.goto("/")
    assert desktop.evaluate(FAULTY, [*MOTIFS, "nonsense"]) == ["nonsense"]


def test_three_wide_things_stand_side_by_side_inside_the_picture(desktop):
    desktop.goto("/")
    edges = [edge for span in desktop.evaluate(SPANS, "mandala aqueduct cones") for edge in span]
    assert len(edges) == 6 and [0, *edges, 160] == sorted([0, *edges, 160])
