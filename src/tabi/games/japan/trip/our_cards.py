"""How our own cards are named inside a sentence. Any other card is a thing, and is named as it was typed.

The keys are a card's id and name, so a deck that reuses an id is not mistold. Records pin former names too.
"""

from tabi.words import msg

DEEDS = {
    ("K20", "Collect Temple Seals"): msg("collect Temple Seals"),
    ("K20", "Collect Temple Stamps"): msg("collect Temple Stamps"),
    ("K28", "Picnic by the Kamo River"): msg("picnic by the Kamo River"),
    ("K32", "Climb Mount Daimonji"): msg("climb Mount Daimonji"),
    ("K33", "Cycle Round Lake Biwa"): msg("cycle Round Lake Biwa"),
    ("K35", "Hunt for Autumn Leaves"): msg("hunt for Autumn Leaves"),
    ("K39", "Stay at a Ryokan"): msg("stay at a Ryokan"),
    ("K49", "Buy a Kitchen Knife"): msg("buy a Kitchen Knife"),
    ("K54", "Rent a Kimono"): msg("rent a Kimono"),
    ("K55", "Take a Drumming Class"): msg("take a Drumming Class"),
    ("T11", "Draw a Fortune Slip"): msg("draw a Fortune Slip"),
    ("T51", "Climb Mount Fuji"): msg("climb Mount Fuji"),
    ("T57", "Stay in a Capsule Hotel"): msg("stay in a Capsule Hotel"),
    ("T63", "Ride the Arakawa Tram"): msg("ride the Arakawa Tram"),
}
THINGS = {
    ("K23", "The Philosopher's Path"): msg("the Philosopher's Path"),
    ("K38", "A Kaiseki Dinner"): msg("a Kaiseki Dinner"),
    ("K41", "A Tea Ceremony"): msg("a Tea Ceremony"),
    ("K48", "An Old Incense Shop"): msg("an Old Incense Shop"),
    ("K59", "The Manga Museum"): msg("the Manga Museum"),
    ("K61", "A Night in a Hostel"): msg("a Night in a Hostel"),
    ("T27", "A Retro Kissaten"): msg("a Retro Kissaten"),
    ("T31", "An Izakaya Night"): msg("an Izakaya Night"),
    ("T44", "The 100-Yen Shop"): msg("the 100-Yen Shop"),
    ("T62", "The Neighbourhood Sento"): msg("the Neighbourhood Sento"),
}
