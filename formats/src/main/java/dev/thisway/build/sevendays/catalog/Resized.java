package dev.thisway.build.sevendays.catalog;

import dev.thisway.build.io.Bundled;
import java.util.List;

/** The blocks that had another width in an Alpha release. Where their mirror image stands depends on the release. */
public final class Resized {
    private static final List<List<String>> ROWS = Bundled.words(Resized.class, "resized.txt");

    private Resized() {}

    /** Returns whether a block may have had another width when a {@code .tts} of this version was saved. */
    public static boolean since(int version, String name) {
        for (List<String> row : ROWS) {
            if (row.get(0).equals(name)) {
                return version <= Integer.parseInt(row.get(1));
            }
        }
        return false;
    }
}
