package dev.thisway.text;

import dev.thisway.engine.AngleUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The forms of one engine's text. {@link Dialects} fills each in once; nothing changes it afterwards. */
final class Dialect {
    private final AngleUnit unit;
    private final List<Template> written = new ArrayList<>();
    private final List<Template> read = new ArrayList<>();
    private final List<Template> lists = new ArrayList<>();
    private List<String> labels = List.of("position: ", "rotation: ", "rotation: ", "scale: ");
    private boolean hasLabels;
    private boolean ownsBrackets;
    private boolean matricesScale = true;

    Dialect(AngleUnit unit) {
        this.unit = unit;
    }

    /** Adds forms to write and read. The first that fits is written, so the usual and the fullest come first. */
    Dialect writes(Template.Style style, String... patterns) {
        for (String pattern : patterns) {
            writes(Template.of(pattern).in(style));
        }
        return this;
    }

    Dialect writes(Template template) {
        written.add(template);
        return reads(template);
    }

    Dialect writes(String... patterns) {
        return writes(Template.Style.PLAIN, patterns);
    }

    Dialect reads(String... patterns) {
        for (String pattern : patterns) {
            read.add(Template.of(pattern));
        }
        return this;
    }

    Dialect reads(Template template) {
        read.add(template);
        return this;
    }

    /** Says what numbers without names mean, where their count is that of the slots. The first that fits is taken. */
    Dialect lists(String... patterns) {
        for (String pattern : patterns) {
            lists.add(Template.of(pattern));
        }
        return this;
    }

    /** Sets how the lines of an answer begin, if it has several and its forms do not say what they are. */
    Dialect labels(String position, String euler, String quaternion, String scale) {
        labels = List.of(position, euler, quaternion, scale);
        hasLabels = true;
        return this;
    }

    /** Says that the engine prints vectors as numbers in brackets, so that such angles have its own unit. */
    Dialect printsBrackets() {
        ownsBrackets = true;
        return this;
    }

    /** Says that the engine's matrices hold a position and a rotation, and never a scale. */
    Dialect rigid() {
        matricesScale = false;
        return this;
    }

    /** The unit of angles in the engine's own text. */
    AngleUnit unit() {
        return unit;
    }

    List<Template> written() {
        return written;
    }

    List<Template> readable() {
        return read;
    }

    List<Template> layouts() {
        return lists;
    }

    boolean ownsBrackets() {
        return ownsBrackets;
    }

    boolean hasLabels() {
        return hasLabels;
    }

    /** Returns whether a form with these slots has a matrix that includes a scale. One without a position has not. */
    boolean scalesIn(Collection<String> slots) {
        return matricesScale && slots.contains("m00") && slots.contains("x");
    }

    String labelOf(Group group) {
        return switch (group) {
            case POSITION -> labels.get(0);
            case ANGLES_BY_AXIS, ANGLES_BY_NAME -> labels.get(1);
            case QUATERNION -> labels.get(2);
            case SCALE -> labels.get(3);
            case DIRECTION -> "direction: ";
            case MATRIX -> "basis: ";
            case AXIS_ANGLE -> "axis_angle: ";
        };
    }
}
