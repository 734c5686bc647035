package dev.thisway.build;

import java.nio.file.Path;

/**
 * Where a build came from.
 *
 * @param extension of the file that it was read from, or empty
 */
public record Provenance(Title title, String extension) {
    public static Provenance of(Title title, Path file) {
        return new Provenance(title, FileNames.extension(file));
    }

    /** An output may end as its input did, even if that ending was the wrong one. */
    void checkOutputName(Path output) {
        Title other = Title.byEndingOf(output).orElse(title);
        if (other != title && !FileNames.extension(output).equals(extension)) {
            throw new UsageException("cannot write " + output + ": that ending belongs to another game, " + other
                    + "; a build stays in " + title);
        }
    }
}
