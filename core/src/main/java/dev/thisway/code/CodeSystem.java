package dev.thisway.code;

import static dev.thisway.cube.Direction.NEG_Y;
import static dev.thisway.cube.Direction.NEG_Z;
import static dev.thisway.cube.Direction.POS_Z;

import dev.thisway.cube.Compass;
import dev.thisway.cube.Direction;
import dev.thisway.cube.Orientation;
import dev.thisway.engine.Engine;
import dev.thisway.sevendays.AllowedRotations;
import dev.thisway.sevendays.BlockRotation;
import dev.thisway.space.Matrix3;
import dev.thisway.space.Rotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One game's numbering of orientations: {@code FACEDIR.decode(7).to(ROBLOX).exactly()}. */
@SuppressWarnings("ImmutableEnumChecker") // An engine is immutable.
public enum CodeSystem {
    FACEDIR("facedir", Engine.LUANTI, NEG_Z, "0 to 23"),
    FOUR_DIR("4dir", Engine.LUANTI, NEG_Z, "0 to 3"),
    /** Where a node's support is. Its top points away from that. */
    WALLMOUNTED("wallmounted", Engine.LUANTI, NEG_Z, "0 to 7"),
    /** The game's real table, with its four diagonal indices. */
    SEVEN_DAYS("7dtd", Engine.UNITY, POS_Z, "0 to 27"),
    /** A community wiki's table, which differs from the game's at 18 of 24 indices. */
    SEVEN_DAYS_WIKI("7dtd-wiki", WikiTable.ENGINE, POS_Z, "0 to 23"),
    /** The rotation ids of Roblox's files. */
    ROBLOX("roblox", Engine.ROBLOX, NEG_Z, "one of 24 ids from 2 to 35"),
    /** Godot's orthogonal index. */
    GRIDMAP("gridmap", Engine.GODOT, NEG_Z, "0 to 23"),
    /** The byte {@code _r}. Half of its values mirror, and 4 is no rotation. */
    MAGICAVOXEL("magicavoxel", Engine.BLENDER, NEG_Y, "one of 48 bytes from 1 to 121, of which 4 is unturned"),
    /** A forward and an up direction. The value is six times the number of the first, plus that of the second. */
    SPACE_ENGINEERS("space-engineers", Engine.XNA, NEG_Z, "two perpendicular directions, such as Forward,Up");

    private static final Map<CodeSystem, List<Code>> TABLES = new ConcurrentHashMap<>();

    private final String id;
    private final Engine engine;
    private final Direction front;
    private final String range;

    CodeSystem(String id, Engine engine, Direction front, String range) {
        this.id = id;
        this.engine = engine;
        this.front = front;
        this.range = range;
    }

    /** Returns the system that {@link #toString()} names so, in any letter case. */
    public static CodeSystem named(String name) {
        List<String> ids = new ArrayList<>();
        for (CodeSystem system : values()) {
            if (system.id.equalsIgnoreCase(name.strip().replace('_', '-'))) {
                return system;
            }
            ids.add(system.id);
        }
        throw new IllegalArgumentException(
                "expected one of the systems " + String.join(", ", ids) + "; got '" + name + "'");
    }

    /** Returns an engine with the same axes, in whose convention {@link Code#angles()} are given. */
    public Engine engine() {
        return engine;
    }

    /** Returns where east, up and north are in the system's axes. */
    public Compass compass() {
        return engine.compass();
    }

    /** Returns the way that an unturned block faces, by its game's custom. */
    public Direction front() {
        return front;
    }

    /** Returns whether a value can stand for a mirrored block. */
    public boolean holdsMirrors() {
        return this == MAGICAVOXEL;
    }

    /** Returns every code, in order of value. */
    public List<Code> all() {
        return TABLES.computeIfAbsent(this, Tables::of);
    }

    /**
     * Returns the code with a value.
     *
     * @throws IllegalArgumentException if the system has no such value
     */
    public Code decode(int value) {
        Code code = find(value);
        if (code == null) {
            throw noSuch(String.valueOf(value));
        }
        return code;
    }

    /** As {@link #decode}, but a value that the system lacks gives the unturned block, as a viewer would draw it. */
    public Code decodeOrIdentity(int value) {
        Code code = find(value);
        return code != null ? code : encode(Orientation.IDENTITY).exactly();
    }

    private @Nullable Code find(int value) {
        for (Code code : all()) {
            if (code.value() == value) {
                return code;
            }
        }
        return null;
    }

    /** Returns the code of an orientation in this system's axes, or the nearest. */
    public Match encode(Orientation orientation) {
        return Match.nearest(this, Matrix3.from(orientation));
    }

    /** Returns the code of a rotation in this system's axes, or the nearest. */
    public Match encode(Rotation rotation) {
        return Match.nearest(this, rotation.toMatrix());
    }

    /** Reads a value in decimal or as {@code 0x1f}, or a {@linkplain Code#label() label} in any letter case. */
    public Code parse(String text) {
        String wanted = simplified(this == SPACE_ENGINEERS ? EngineersDirection.toNames(text) : text);
        for (Code code : all()) {
            if (simplified(code.label()).equals(wanted)) {
                return code;
            }
        }
        String number = text.strip().toLowerCase(Locale.ROOT);
        try {
            return decode(
                    number.startsWith("0x") ? Integer.parseInt(number.substring(2), 16) : Integer.parseInt(number));
        } catch (NumberFormatException e) {
            throw noSuch(text);
        }
    }

    private static String simplified(String label) {
        return label.toLowerCase(Locale.ROOT).replace(" ", "").replace(",", "").replace("°", "");
    }

    /**
     * Reads codes in the order given, such as {@code 0-3,8}. For Space Engineers they are parted by semicolons. For 7
     * Days to Die the game's names of sets serve too, such as {@code Basic90,Headfirst}.
     */
    public List<Code> parseSet(String text) {
        List<Code> codes = new ArrayList<>();
        for (String item : text.split(this == SPACE_ENGINEERS ? ";" : "[,;]", -1)) {
            int dash = item.indexOf('-', 1);
            if (dash > 0) {
                int first = all().indexOf(parse(item.substring(0, dash)));
                int last = all().indexOf(parse(item.substring(dash + 1)));
                if (first > last) {
                    throw new IllegalArgumentException("a range goes from low to high, got '" + item + "'");
                }
                codes.addAll(all().subList(first, last + 1));
            } else if ((this == SEVEN_DAYS || this == SEVEN_DAYS_WIKI)
                    && item.strip().matches("[a-zA-Z]\\w*")) {
                codes.addAll(allowed(AllowedRotations.parse(item)));
            } else {
                codes.add(parse(item));
            }
        }
        return codes.stream().distinct().toList();
    }

    /** Returns the codes of this system that stand for the members of one of 7 Days to Die's sets. */
    public List<Code> allowed(AllowedRotations set) {
        List<Code> codes = new ArrayList<>();
        for (Code code : all()) {
            Match inGame = code.to(SEVEN_DAYS);
            if (!inGame.isLoss() && set.contains(new BlockRotation(inGame.code().value()))) {
                codes.add(code);
            }
        }
        return List.copyOf(codes);
    }

    private IllegalArgumentException noSuch(String text) {
        return new IllegalArgumentException("a value of " + id + " is " + range + "; got '" + text + "'");
    }

    @Override
    public String toString() {
        return id;
    }
}
