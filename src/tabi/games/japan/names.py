"""What players call the days, cities and icons. Each table follows the order of its namesake in `figures`."""

from tabi.words import msg, msg_as

DAY_NAMES = (msg("Monday"), msg("Tuesday"), msg("Wednesday"), msg("Thursday"), msg("Friday"), msg("Saturday"))
SHORT_DAY_NAMES = (msg("Mon"), msg("Tue"), msg("Wed"), msg("Thu"), msg("Fri"), msg("Sat"))
CITY_NAMES = (msg("Tokyo"), msg("Kyoto"), msg_as("a yellow card's city", "Either"))
EXPERIENCE_TITLES = (msg("Temple"), msg("Food"), msg("Nature"), msg("Shopping"), msg("Unique"))
EXPERIENCE_NAMES = (msg("temple"), msg("food"), msg("nature"), msg("shopping"), msg("unique"))
ICON_NAMES = (*EXPERIENCE_NAMES, msg("costly"), msg("tiring"), msg("thrifty"), msg("calm"))
CONDITION_NAMES = (*EXPERIENCE_NAMES, msg("happiness"))
TRAIN_NAMES = (msg("Starting Train"), msg("Luxury Train"), msg("Regular Train"))
PLACE_NAMES = (
    msg_as("a place in a day", "first"),
    msg_as("a place in a day", "second"),
    msg_as("a place in a day", "third"),
    msg_as("a place in a day", "fourth"),
)
ROW_NAMES = {
    "mood": msg("Mood"),
    "experience": msg("Experience"),
    "trains": msg("Trains"),
    "research": msg("Research"),
}
SCOREPAD_ROWS = (*DAY_NAMES, *ROW_NAMES.values())
DIFFICULTY_NAMES = {
    "easy": msg_as("the travel agent", "Easy"),
    "normal": msg_as("the travel agent", "Normal"),
    "hard": msg_as("the travel agent", "Hard"),
}
AGENT = msg("The travel agent")
