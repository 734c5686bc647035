package dev.thisway.build.minecraft.blocks;

import dev.thisway.build.Listing;
import dev.thisway.build.Report;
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

    public void noteIn(Report.Builder report) {
        if (!properties.isEmpty()) {
            report.note("properties that need a rule: " + Listing.of(properties, MOST_SHOWN));
        }
        if (!tags.isEmpty()) {
            report.note("tags that need a rule: " + Listing.of(tags, MOST_SHOWN));
        }
    }
}
