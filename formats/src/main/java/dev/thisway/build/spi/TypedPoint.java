package dev.thisway.build.spi;

import dev.thisway.build.UsageException;
import dev.thisway.space.Vec3;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A point as a user types it in an option. */
public final class TypedPoint {
    private TypedPoint() {}

    /** Reads three numbers with commas between them, which may be spaced as an editor shows them. */
    public static Vec3 parse(String text, String expected) {
        String number = "\\s*([-+]?(?:\\d{1,15}(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d\\d?)?)\\s*";
        Matcher three = Pattern.compile(number + "," + number + "," + number).matcher(text);
        if (!three.matches()) {
            throw new UsageException("expected " + expected + ", such as 10,0,-2.5, got '" + text + "'");
        }
        return new Vec3(
                Double.parseDouble(three.group(1)),
                Double.parseDouble(three.group(2)),
                Double.parseDouble(three.group(3)));
    }
}
