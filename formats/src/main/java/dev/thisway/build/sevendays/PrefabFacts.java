package dev.thisway.build.sevendays;

import dev.thisway.build.BuildOption;
import dev.thisway.build.Facts;
import dev.thisway.build.grid.Blocks;
import dev.thisway.build.sevendays.catalog.BlockKind;
import dev.thisway.build.spi.Listing;
import dev.thisway.build.spi.Tally;
import dev.thisway.sevendays.BlockWord;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a user is told about a prefab and its turn, apart from losses. */
final class PrefabFacts {
    private static final int NAMES_IN_A_NOTE = 3;

    private PrefabFacts() {}

    static Facts describe(String name, Tts tts, Companions companions, PrefabBlockTypes types) {
        Map<String, Long> counts = new HashMap<>();
        Map<String, Long> unlisted = new HashMap<>();
        long total = 0;
        for (Blocks.StateCount<Integer> use : tts.blocks().census()) {
            int id = tts.word().id(use.state());
            if (id != 0) {
                total += use.count();
                counts.merge(companions.names().nameOf(id), (long) use.count(), Long::sum);
            }
            if (types.typeOf(id).kind() == BlockKind.UNLISTED) {
                unlisted.merge(companions.names().nameOf(id), (long) use.count(), Long::sum);
            }
        }
        Facts facts = Facts.NONE
                .with("format", tts.header().format())
                .with("size", tts.header().size());
        return withFront(facts, name, tts.header(), companions)
                .with("blocks", total)
                .with("names", Facts.commonestFirst(counts))
                .with("unlisted", Facts.commonestFirst(unlisted))
                .with("painted", tts.paint().count())
                .with("water", tts.water().count())
                .with("tile entities", tts.tileEntities().count())
                .with("triggers", tts.triggers().count())
                .with("sleeper volumes", listLength(companions, "SleeperVolumeStart"))
                .with("markers", listLength(companions, "POIMarkerStart"))
                .with("stray bytes", tts.strayBytes().length);
    }

    private static int listLength(Companions companions, String name) {
        return companions
                .settings()
                .map(settings -> settings.list(name, "#").size())
                .orElse(0);
    }

    /** Adds the side that world generation turns towards the road, or for a street tile the edges that have one. */
    static Facts withFront(Facts facts, String name, TtsHeader header, Companions companions) {
        if (companions.settings().isEmpty()) {
            return facts;
        }
        PrefabXml xml = companions.settings().get();
        Optional<StreetTile> tile = StreetTile.of(name, xml);
        if (tile.isEmpty()) {
            return facts.with("front", Prefab.COMPASS.nameOf(PrefabXml.heading(xml.front())));
        }
        // The same rotation means opposite edges in Alpha 20 and later, and the file may be meant for either.
        if (header.isBeforeAlpha21()) {
            return facts;
        }
        List<String> roads = tile.get().roads(xml.front()).stream()
                .map(Prefab.COMPASS::nameOf)
                .toList();
        return roads.isEmpty() ? facts : facts.with("roads", String.join(", ", roads));
    }

    static void addNotes(Tts tts, Companions companions, List<BuildOption> options, BlockTurner turner, Tally tally) {
        Optional<GameDirectory> game = BuildOption.last(options, GameDirectory.class);
        if (game.isPresent() && !game.get().note().isEmpty()) {
            tally.note(game.get().note());
        }
        note(tally, "left out as stale, until the prefab editor makes them anew: ", companions.pictures());
        if (tts.word() == BlockWord.ALPHA) {
            note(
                    tally,
                    "added mirror twins, which an Alpha release may lack: ",
                    turner.addedNames().values());
        }
        if (companions.settings().isEmpty()) {
            tally.note("there is no .xml file to turn");
        }
    }

    private static void note(Tally tally, String text, Collection<String> names) {
        if (!names.isEmpty()) {
            tally.note(text + Listing.of(names, NAMES_IN_A_NOTE));
        }
    }
}
