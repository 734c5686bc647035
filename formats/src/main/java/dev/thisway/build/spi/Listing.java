package dev.thisway.build.spi;

import java.util.Collection;
import java.util.Iterator;
import java.util.StringJoiner;

/** Lists that are cut to fit a line. */
public final class Listing {
    private Listing() {}

    /** Returns text such as "a, b and 3 more". */
    public static String of(Collection<?> items, int mostShown) {
        StringJoiner shown = new StringJoiner(", ");
        Iterator<?> each = items.iterator();
        for (int i = 0; i < mostShown && each.hasNext(); i++) {
            shown.add(String.valueOf(each.next()));
        }
        return each.hasNext() ? shown + " and " + (items.size() - mostShown) + " more" : shown.toString();
    }
}
