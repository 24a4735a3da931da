"""The words that a `scene` cell may hold. The pages draw them, in `web/shared/motifs.js`."""

MOTIFS = (
    *("city", "crater", "fireworks", "island", "jungle", "mountain", "terrace", "volcano", "waterfall"),
    *("lake", "reef", "stones", "wave"),
    *("bridge", "candi", "castle", "gate", "house", "longhouse", "market", "neon", "pagoda", "pavilion"),
    *("stupa", "temple", "tower", "wheel"),
    *("bag", "bath", "bike", "boat", "book", "bowl", "buddha", "cup", "drum", "fan", "lantern", "pot"),
    *("sail", "sushi", "sweets", "train"),
    *("bamboo", "blossom", "cat", "deer", "dragon", "fish", "maple", "palm"),
)
