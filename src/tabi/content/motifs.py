"""The words that a `scene` cell may hold. The pages draw them, in `web/shared/motifs/`."""

_BY_LAYER = """
    alley autumn avenue backdrop caldera cedars city cliff crag crater curtain daimonji falls fireworks
    gallery grove hall island jungle karst mountain mural room shelves shoji signs stadium stage tea terrace
    town viaduct volcano wall waterfall

    balcony boards cobbles counter crossing lake moss paving reef ring rivers sand shore stones tatami wave

    antiques aqueduct bars batak bridge candi candle castle cityhall clocktower cones door fishmonger
    footbridge gadang gate gates greathall greenhouse honai house ivyhouse konbini lanterns lift longhouse
    mandala market museum neon pagoda paifang palace pavilion phoenix prambanan riverdeck rocks sandcone
    shoin silver skytree skyway stairs stilts stonebridge stonelantern stupa suspension teahouse temple tent
    thundergate tower towergate townhall turret veranda wheel woodgate woodpagoda woodtemple

    bike boat bus canoe carriage cart commuter jeep klotok liner raft sail schooner surfer swan train tram
    tube van

    barrels bowl bread buns coffee conveyor crepe croquette cup curry drinks griddle hotpot melon milk natto
    nutmeg octopus onigiri parfait plates sake skewers sushi sweets teapot tempura tray turnip whisk

    auctioneer azalea bamboo blossom buddha cat chef crab crowd deer disciples dog dragon fish flowers fox
    fringe gasp granny hiker kabuki kannon leaf maiko manta maple monk monkey monkeys orangutan ox palm
    panda pine pointer sumo tabby tengu thinker tree tuna turtle volunteer weeping

    arcade bag balloons barrier baseball bath bluefire book bulb bunk calendar cancelled capsule charm chat
    clock cloth coat countdown doorbag drum emptyshelf envelope envelopes fan fax figures figurine flame
    float fortune frozen futon gacha gifts golf graph helmet hundred incense ironing jigsaw kimono knife
    lantern laptop loom loudspeaker manga mask microphone money muted notepad pans parcel phone picnic
    podium pot puppet record restart ricecooker robot rubbish scissors seals shamisen sharing slip sprout
    stamp suit telescope television tissues toddler tub unmuted

    night
"""
MOTIFS = tuple(_BY_LAYER.split())
