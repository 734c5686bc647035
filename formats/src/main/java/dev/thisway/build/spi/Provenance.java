package dev.thisway.build.spi;

import dev.thisway.build.UsageException;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a build came from.
 *
 * @param endings of the formats that it can be written in
 * @param extension of the file that it was read from, or empty
 */
public record Provenance(List<String> endings, String extension) {
    /** Endings that claim no format, such as those of {@code house}, {@code house.bak} and {@code house-1.2}. */
    private static final String NEUTRAL = "|\\.(bak|backup|copy|new|old|orig|out|part|temp|tmp|turned|v?\\d+)";

    /** That of a folder, whose name may end in anything. */
    public static final Provenance FOLDER = new Provenance(List.of(), "");

    public static Provenance of(GameProfile game, Path file) {
        return new Provenance(game.endings(), FileNames.extension(file));
    }

    /** An output may end as its input did, even if that ending was the wrong one. */
    void checkOutputName(Path output) {
        String ending = FileNames.extension(output);
        boolean isKnown = endings.isEmpty() || endings.contains(ending) || ending.equals(extension);
        if (!isKnown && !ending.matches(NEUTRAL)) {
            throw new UsageException("cannot write " + output + ": this build is not converted to " + ending
                    + "; expected one of " + String.join(" ", endings));
        }
    }
}
