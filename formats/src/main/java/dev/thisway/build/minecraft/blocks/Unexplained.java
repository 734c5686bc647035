package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.spi.Listing;
import dev.thisway.build.spi.Tally;
import java.util.Set;
import java.util.TreeSet;

/** The names of the properties and tags that a turn could not read, which a user needs in order to write rules. */
public final class Unexplained {
    private static final int MOST_SHOWN = 16;

    private final Set<String> properties = new TreeSet<>();
    private final Set<String> tags = new TreeSet<>();

    void addProperty(String name) {
        properties.add(name);
    }

    public void addTag(String name) {
        tags.add(name);
    }

    public void noteIn(Tally tally) {
        if (!properties.isEmpty()) {
            tally.note("properties that need a rule: " + Listing.of(properties, MOST_SHOWN));
        }
        if (!tags.isEmpty()) {
            tally.note("tags that need a rule: " + Listing.of(tags, MOST_SHOWN));
        }
    }
}
